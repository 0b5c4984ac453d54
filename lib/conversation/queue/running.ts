import type { Dispatch, Task } from "@/lib/conversation/coordinator/task";
import { traceForStaff } from "@/lib/identity/privacy/for-staff";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { TraceRecord } from "@/lib/platform/trace/span";
import { selectTrace } from "@/lib/platform/trace/store";
import type { Span } from "@/lib/platform/trace/tracer";

export interface RunningTask {
  task: Task;
  span: Span;
  startedAt: Date;
}

interface Watched extends BaseRuntime {
  running: Set<RunningTask>;
}

/** Keeps each task in `runtime.running` until it ends or is given up. */
export function listedWhileRunning({ running, now }: Watched, dispatch: Dispatch): Dispatch {
  return async (task, signal, span) => {
    const entry = { task, span, startedAt: now() };
    const remove = (): void => void running.delete(entry);
    running.add(entry);
    signal.addEventListener("abort", remove, { once: true });
    try {
      return await dispatch(task, signal, span);
    } finally {
      remove();
    }
  };
}

/** For the operator: anyone's trace, masked, even one whose tasks are still running. */
export async function readAnyTrace(runtime: Watched, id: string): Promise<TraceRecord> {
  const running = [...runtime.running].find(({ task }) => task.traceId === id);
  return traceForStaff(running?.span.traceSoFar() ?? (await selectTrace(runtime, id)));
}
