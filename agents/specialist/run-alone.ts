import type { StepRequest } from "@/lib/conversation/chat/message";
import { type Graph, startGraph } from "@/lib/conversation/coordinator/graph";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Caller } from "@/lib/conversation/coordinator/task";
import type { ToolContext } from "@/lib/conversation/coordinator/tool";
import { AppError } from "@/lib/platform/errors";
import { DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { startTrace } from "@/lib/platform/trace/tracer";
import type { Runtime } from "@/lib/runtime";
import type { Found } from "@/lib/travel/result";
import { planRequest } from "../planner/request";
import { keepingLimits } from "../reviewer/limits";
import { NOTHING_YET } from "../situation/situation";
import { queuedOrHere } from "./queued";
import { timeAllowed } from "./specialist";

export async function runAlone(
  runtime: Runtime,
  registry: Registry,
  { goal, ...request }: StepRequest & { goal?: string },
  caller: Caller,
  signal: AbortSignal,
): Promise<Graph> {
  const today = dayIn(runtime.now(), caller.timeZone);
  const { steps } = planRequest(request, { registry, today, locale: caller.locale, ...NOTHING_YET });
  const graph = startGraph({
    registry,
    dispatch: keepingLimits(queuedOrHere(runtime, registry, runtime.models?.forTurn()), registry),
    caller,
    words: goal ?? "",
    signal,
    span: startTrace("task", runtime.now()).root,
    now: runtime.now,
    timeoutMs: (step) => timeAllowed(step, registry, runtime.config),
    onChange: () => {},
    onResult: () => {},
  });
  graph.add(steps.map((step) => (goal ? { ...step, goal, missing: [] } : step)));
  await graph.settled();
  return graph;
}

/**
 * Runs a skill outside any turn, for the tool of a skill that expands into steps, such as `plan_trip`. Throws an
 * `AppError` if the step gives no result.
 */
export type RunSkill = (request: StepRequest, context: ToolContext) => Promise<Found>;

export function skillRunner(registryOf: (runtime: Runtime) => Promise<Registry>): RunSkill {
  return async (request, { runtime: given, locale, signal, actor }) => {
    // Every tool is handed the whole runtime, though its type shows only what a search needs.
    const runtime = given as Runtime;
    // The skill's parts only search, so an unknown caller will do.
    const caller = { userId: actor?.userId ?? "", mayHold: false, locale, timeZone: DEFAULT_ZONE };
    const graph = await runAlone(runtime, await registryOf(runtime), request, caller, signal);
    const [[step], [result]] = [graph.steps(), graph.results()];
    if (result) return result;
    const [field] = step?.missing ?? [];
    throw new AppError(field ? "invalid_request" : "unavailable", step?.reason ?? `${field ?? "A result"} is missing`, {
      field,
    });
  };
}
