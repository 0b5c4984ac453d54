import type { Order } from "@/lib/booking/order";
import type { Emit } from "@/lib/chat/events";
import { type Graph, startGraph } from "@/lib/coordinator/graph";
import type { StepResult } from "@/lib/coordinator/result";
import type { Caller } from "@/lib/coordinator/task";
import type { Runtime } from "@/lib/runtime";
import { listedWhileRunning } from "@/lib/trace/running";
import { keepingLimits } from "./reviewer/limits";
import { specialists, timeAllowed } from "./specialist/specialist";
import type { Turn } from "./turn";

export function ordersIn({ skill, items }: StepResult, { registry }: Turn): Order[] {
  return registry.skill(skill).givesOrders ? (items as Order[]) : [];
}

/** An empty graph for this turn's steps, whose progress goes out as events. */
export function graphFor(runtime: Runtime, turn: Turn, caller: Caller, emit: Emit): Graph {
  const { registry, text, signal, span, models } = turn;
  return startGraph({
    registry,
    dispatch: listedWhileRunning(runtime, keepingLimits(specialists(runtime, registry, models), registry)),
    caller,
    words: text,
    signal,
    span,
    now: runtime.now,
    timeoutMs: (step) => timeAllowed(step, registry, runtime.config),
    onChange: (steps) => emit({ type: "plan", steps }),
    onResult(result) {
      if (!registry.skill(result.skill).personal) emit({ type: "result", result });
      for (const order of ordersIn(result, turn)) emit({ type: "order", order });
    },
  });
}
