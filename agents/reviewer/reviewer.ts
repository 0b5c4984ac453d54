import { missingArgs } from "@/lib/conversation/coordinator/check";
import { type Graph, MAX_GRAPH_STEPS } from "@/lib/conversation/coordinator/graph";
import { nextStepId, type Step } from "@/lib/conversation/coordinator/step";
import type { Alternative } from "@/lib/travel/result";
import { ROUTE, searchFor } from "../situation/alternatives";
import type { Turn } from "../situation/situation";
import { isSameJourney, slotsOf } from "../situation/slots";

const MAX_ROUNDS = 3;

/**
 * The changes that are tried without asking, since they keep every limit that the user stated. Dropping a limit or
 * moving to another place is only offered.
 */
const TRIED_UNASKED: Alternative["change"][] = ["date", "mode", "via"];

type NewStep = Pick<Step, "skill" | "args"> & Partial<Step>;

/** Tries alternatives for each search that found nothing, until each has something to show or the rounds run out. */
export async function review(graph: Graph, turn: Turn): Promise<void> {
  for (let round = 0; round < MAX_ROUNDS && !turn.signal.aborted; round++) {
    const before = graph.steps().length;
    for (const step of unanswered(graph)) {
      const alternative = alternativesFor(step, graph, turn)[round];
      // If the same journey was also searched by another means of travel, that search's results are enough.
      const twin = graph.steps().find((other) => !other.insteadOf && isSameJourney(step, other, turn.registry));
      if (!alternative || !hasRoom(graph) || (twin && hasItems(twin, graph))) continue;
      // When both means were searched, only a route that combines them is worth trying, and only once.
      const isNews = Object(alternative).skill === ROUTE && graph.steps().every(({ skill }) => skill !== ROUTE);
      if (twin && alternative.change === "mode" && !isNews) continue;
      addStep(graph, { ...searchFor(alternative, step, turn.registry), insteadOf: step.id }, turn);
    }
    if (graph.steps().length === before) break;
    turn.span.note({ rounds: round + 1 });
    await graph.settled();
  }
}

export const hasRoom = (graph: Graph): boolean => graph.steps().length < MAX_GRAPH_STEPS;

export function addStep(graph: Graph, fresh: NewStep, { registry }: Turn): Step {
  const step: Step = {
    id: nextStepId(graph.steps()),
    missing: missingArgs(registry.skill(fresh.skill), fresh),
    after: [],
    state: "submitted",
    ...fresh,
  };
  graph.add([step]);
  return step;
}

/** Whether a step found anything. Sold-out items count, unless a preference narrowed the search to them. */
function hasItems({ id, fromMemory }: Step, graph: Graph): boolean {
  const counts = (item: unknown): boolean => !fromMemory || Object(item).available !== 0;
  return graph.results().some(({ stepId, items }) => stepId === id && items.some(counts));
}

/** The user's own steps that found nothing, and whose latest alternative found nothing either. */
function unanswered(graph: Graph): Step[] {
  const steps = graph.steps();
  return steps.filter((step) => {
    const latest = steps.findLast(({ insteadOf }) => insteadOf === step.id) ?? step;
    return (
      !step.insteadOf && !step.goal && step.state === "completed" && !hasItems(step, graph) && !hasItems(latest, graph)
    );
  });
}

/**
 * The alternatives to try for an empty search, in order. Preferences are dropped first, since they must never hide all
 * results.
 */
function alternativesFor(step: Step, graph: Graph, { registry }: Turn): Alternative[] {
  const args = step.fromMemory?.filter((name) => !registry.skill(step.skill).args[name]?.required) ?? [];
  const alternatives = graph.results().find(({ stepId }) => stepId === step.id)?.alternatives ?? [];
  const { topic, location = "" } = slotsOf(registry.skill(step.skill));
  // Keywords may be dropped too, so that stray words do not hide a city's hotels. The reply says that they were left
  // out.
  const isOfWords = (one: Alternative): boolean =>
    one.change === "limits" &&
    one.args.every((name) => name === topic) &&
    Boolean(registry.skill(step.skill).args[location]?.required);
  const unasked = alternatives
    .filter(({ change }) => !(step.keepsMode && change === "mode"))
    .filter((one) => TRIED_UNASKED.includes(one.change) || isOfWords(one));
  return args.length > 0 ? [{ change: "limits", args }, ...unasked] : unasked;
}
