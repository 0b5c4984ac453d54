import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Entry } from "../planner/cache/plan-cache";
import { type PlanningOptions, planMessage } from "../planner/planner";
import { present } from "../presenter/presenter";
import { createWriter } from "../presenter/writer";
import { consultShop } from "../reviewer/consult";
import { gapOf } from "../reviewer/gap";
import { review } from "../reviewer/reviewer";
import type { Plan } from "../situation/plan";
import type { Turn } from "../situation/situation";
import type { Attempt } from "./attempt";

/** Plans, runs, reviews and presents. A plan that is `given`, by a button or an earlier attempt, needs no planner. */
export async function answer(
  turn: Turn,
  graph: Graph,
  { emit, journal }: Pick<Attempt, "emit" | "journal">,
  { given, ...options }: PlanningOptions & { given?: Entry },
): Promise<Plan> {
  const steps: Step[] = [];
  journal.steps = steps;
  function start(added: Step[]): void {
    graph.add(added);
    steps.push(...added);
  }

  const writer = createWriter((delta) => emit({ type: "text", delta }));
  const planning = { ...options, say: writer.run };

  if (given) start(given.steps);
  const plan =
    given?.plan ??
    (await turn.span.within("plan", "planner", (span) => planMessage({ ...turn, span }, planning, start)));
  journal.plan = plan;
  await graph.settled();
  const shown = await turn.span.within("review", "reviewer", async (span) => {
    await review(graph, { ...turn, span });
    return turn.shop ? consultShop(graph, plan, { ...turn, span }, turn.shop) : { graph, plan };
  });
  const gap = gapOf(shown.graph, shown.plan, turn);
  if (gap) turn.span.note({ gap: gap.reason, gapKey: gap.key });
  const prose = await turn.span.within("present", "presenter", (span) =>
    present(shown.graph, shown.plan, { ...turn, span }, writer, emit),
  );

  const { cached: _, ...own } = plan;
  if (!given && isRepeatable(plan, graph, turn))
    await options.cache?.keep({ steps, plan: { ...own, prose: prose?.isWhole ? prose : undefined } });
  // The user's next "it" means the item that the reply led with, which need not be a card's first row.
  const leads = prose?.leads ?? (steps.length === 0 && !plan.focus ? plan.answer?.leads : undefined);
  return leads?.length ? { ...plan, focus: leads } : plan;
}

export function isWhole(graph: Graph, { signal }: Turn): boolean {
  return !signal.aborted && graph.steps().every(({ state }) => state !== "failed" && state !== "canceled");
}

/** Whether running the plan again, with no model, would give this answer. */
function isRepeatable({ route, fellBack, answer }: Plan, graph: Graph, turn: Turn): boolean {
  const steps = graph.steps();
  if (!isWhole(graph, turn) || fellBack || answer?.isWhole === false || (route === "guess" && turn.models))
    return false;
  if (steps.length === 0) return route === "model";
  return steps.every(({ skill, goal }) => !goal && !turn.registry.skill(skill).personal);
}
