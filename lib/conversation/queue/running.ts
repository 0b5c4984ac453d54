import type { Dispatch, Task } from "@/lib/conversation/coordinator/task";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Runtime } from "@/lib/runtime";

export interface RunningTask {
  task: Task;
  span: Span;
  startedAt: Date;
}

/** Keeps each task in `runtime.running` until it ends or is given up. */
export function listedWhileRunning({ running, now }: Runtime, dispatch: Dispatch): Dispatch {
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
