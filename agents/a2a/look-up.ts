import { TaskState } from "@a2a-js/sdk";
import type { Update, Work } from "@/lib/a2a/executor";
import { textPart } from "@/lib/a2a/parts";
import { type Graph, startGraph } from "@/lib/coordinator/graph";
import type { Registry } from "@/lib/coordinator/registry";
import { redactDocuments } from "@/lib/privacy/redact";
import { dayIn } from "@/lib/time";
import { startTrace } from "@/lib/trace/tracer";
import { planRequest } from "../planner/planner";
import { NO_MEMORY } from "../planner/reading";
import { keepingLimits } from "../reviewer/limits";
import { queuedOrHere } from "../specialist/queued";
import { timeAllowed } from "../specialist/specialist";
import { artifactOf } from "./artifact";
import type { Asked, SkillCall } from "./request";

/**
 * Runs one search for a caller that has a planner of its own: with no second try, no reply in words and no thread.
 * Gives nothing when there is something to ask, which takes a turn.
 */
export async function lookUp(
  work: Work,
  call: SkillCall,
  asked: Asked,
  registry: Registry,
): Promise<Update[] | undefined> {
  const graph = await run(work, call, asked, registry);
  const steps = graph.steps();
  if (steps.some(({ state }) => state === "input-required")) return undefined;
  const failed = steps.find(({ state }) => state !== "completed");
  if (failed) return [{ kind: "status", state: TaskState.TASK_STATE_FAILED, parts: [textPart(failed.reason ?? "")] }];
  return [
    ...graph.results().map((result) => artifactOf(result, registry, asked.locale)),
    { kind: "status", state: TaskState.TASK_STATE_COMPLETED },
  ];
}

async function run(
  { runtime, actor, signal }: Work,
  call: SkillCall,
  { locale, timeZone }: Asked,
  registry: Registry,
): Promise<Graph> {
  const { door: _, ...caller } = actor;
  const goal = call.goal && redactDocuments(call.goal);
  const { steps } = planRequest(call, { registry, today: dayIn(runtime.now(), timeZone), locale, memory: NO_MEMORY });
  const graph = startGraph({
    registry,
    dispatch: keepingLimits(queuedOrHere(runtime, registry, runtime.models?.forTurn()), registry),
    caller: { ...caller, locale, timeZone },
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
