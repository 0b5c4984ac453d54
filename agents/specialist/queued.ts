// Both ends of the task queue: an app sends a task, and a worker gives it to a specialist.
import { hostname } from "node:os";
import { inTime } from "@/lib/conversation/coordinator/deadline";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Dispatch } from "@/lib/conversation/coordinator/task";
import type { TurnModels } from "@/lib/conversation/model/models";
import type { Assigned, JobResult } from "@/lib/conversation/queue/job";
import { startTrace } from "@/lib/platform/trace/tracer";
import { INTERNAL_FAULT } from "@/lib/protocols/mcp/run-tool";
import type { Runtime } from "@/lib/runtime";
import { specialists } from "./specialist";

const WORKER = `${hostname()}:${process.pid}`;

/** Gives each task to a worker if its agent has one, and else runs it in this process. */
export function queuedOrHere(runtime: Runtime, registry: Registry, models?: TurnModels): Dispatch {
  const { queues } = runtime;
  const here = specialists(runtime, registry, models);
  if (!queues) return here;
  return async (task, signal, span) => {
    const isRemote = registry.agentOf(task.skill).dispatch;
    const result = isRemote ? undefined : await queues.run({ task, modelCalls: models?.calls() ?? 0 }, signal);
    if (signal.aborted) return { state: "canceled" };
    if (result === "failed") return { state: "failed", reason: INTERNAL_FAULT[task.caller.locale] };
    // A canceled job was an earlier attempt's, which withdrew it or ran out of time.
    if (!result || result.outcome.state === "canceled") return here(task, signal, span);
    span.adopt(result.spans);
    models?.count(result.modelCalls);
    return result.outcome;
  };
}

/**
 * Runs a queued task on a worker. A job may be delivered twice, which does no harm: a write has its task's id as its
 * idempotency key.
 */
export async function workOn(
  runtime: Runtime,
  registry: Registry,
  { task, modelCalls }: Assigned,
  withdrawn: AbortSignal,
): Promise<JobResult> {
  const timeLeft = Date.parse(task.deadline) - runtime.now().getTime();
  if (timeLeft <= 0) return { outcome: { state: "canceled" }, spans: [], modelCalls: 0 };
  const models = runtime.models?.forTurn();
  models?.count(modelCalls);
  const trace = startTrace("task", runtime.now(), task.traceId);
  trace.root.note({ worker: WORKER });
  const dispatch = specialists(runtime, registry, models);
  const outcome = await inTime((signal) => dispatch(task, signal, trace.root), timeLeft, withdrawn, task.caller.locale);
  // Throwing makes the queue try again, which suits a fault such as a restarting database. A refusal by a provider or
  // by the stock is an answer, and is not tried again.
  if (outcome.state === "failed" && outcome.isUnexpected) throw new Error(INTERNAL_FAULT.en);
  return { outcome, spans: trace.finish().spans, modelCalls: models ? models.calls() - modelCalls : 0 };
}
