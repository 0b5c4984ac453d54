import type { Step } from "@/lib/conversation/coordinator/step";
import type { TurnModels } from "@/lib/conversation/model/models";
import type { Config } from "@/lib/platform/config";
import { ratesInPlay, ratesToPointBy } from "../situation/currency";
import type { Plan } from "../situation/plan";
import type { Reading, Turn } from "../situation/situation";
import { stepsAnswered, stepsRetried } from "./answer";
import { withPreferences } from "./apply-preferences";
import type { PlanCache } from "./cache/plan-cache";
import { planWithModel } from "./model/plan-with-model";
import { startPlanning } from "./model/planning";
import { readMessage } from "./rules";
import { dependsOnShop } from "./rules/frames/enquiry";
import { fitToShop } from "./shop";

export type StartSteps = (steps: Step[]) => void;

export interface PlanningOptions {
  mode: Config["PLANNER"];
  cache?: PlanCache;
  /** Receives each sentence of a model's direct answer as soon as the sentence has passed the fact check. */
  say?(sentence: string): void;
}

/**
 * Plans a message with the first source that can: the exact cache, the rules when sure, the semantic cache, the model,
 * the rules' guess.
 */
export async function planMessage(turn: Turn, { mode, cache, say }: PlanningOptions, start: StartSteps): Promise<Plan> {
  const repeated = await cache?.exact(turn);
  if (repeated) {
    start(repeated.steps);
    return { ...repeated.plan, cached: "exact-cache" };
  }

  const hasShop = dependsOnShop(turn.text, turn) && (await turn.findShop?.());
  const read = await readWithNames({ ...turn, hasShop, rates: await ratesToPointBy(turn) });
  const reading = turn.shop ? await fitToShop(read, turn, turn.shop) : read;
  turn.span.note({ sure: reading.sure, unexplained: reading.unapplied });
  const answered = stepsRetried(turn.text, turn) ?? stepsAnswered(turn.text, reading, turn);
  if (answered) {
    start(answered);
    return { route: "rules", reply: "cards", wishes: [], problems: [] };
  }

  const needsNoModel = mode === "rules" || (mode === "auto" && reading.sure && !(await mayAnswerModel(reading, turn)));
  const planner = needsNoModel ? undefined : turn.models;
  const mayBeKept = turn.models ? planner !== undefined : reading.steps.length > 0;
  const similar = !reading.sure && mayBeKept ? await cache?.similar(turn, reading) : undefined;
  if (similar?.plan.route === "model") {
    start(similar.steps);
    // The reply may quote an unmet wish, so the wishes are taken from this message and not from the cached one.
    const wishes = similar.plan.wishes.length > 0 ? reading.unapplied : [];
    return { ...similar.plan, wishes, cached: "semantic-cache" };
  }

  if (planner) return byModel(turn, planner, reading, start, say);
  start(withPreferences(reading.steps, turn));
  return {
    ...byRules(reading, turn.models !== undefined && !reading.sure),
    ...(similar && { cached: "semantic-cache" }),
  };
}

/**
 * Reads a message by the rules, and again with the tours' names if it may name a tour. A tour's name can be misread as
 * a wish or a trip; any other sure reading is spared the query for the names.
 */
async function readWithNames(turn: Turn): Promise<Reading> {
  const reading = readMessage(turn.text, turn);
  const { sure, steps, chat } = reading;
  const mayName = !sure || chat === "noted" || steps.some(({ skill }) => skill === "tour" || skill === "itinerary");
  const tourNames = mayName ? await turn.findTourNames?.() : undefined;
  const mayGo = chat === "noted" || (!sure && steps.some(({ skill }) => skill === "train" || skill === "flight"));
  const { tour, train, flight } = (mayGo && (await turn.coverage?.())?.sources) || {};
  const goesByTour = Boolean(tour?.length) && !train?.length && !flight?.length;
  return tourNames?.length || goesByTour ? readMessage(turn.text, { ...turn, tourNames, goesByTour }) : reading;
}

/**
 * Whether the message may answer a question that the model asked. The rules cannot read that question, so they leave a
 * bare "yes" or half a request to the model.
 */
async function mayAnswerModel({ steps, chat }: Reading, { models, memory, history }: Turn): Promise<boolean> {
  const isLookUp = steps.length > 0 && steps.every(({ missing }) => missing.length === 0);
  const isAskedByCode = memory.steps.some(({ missing }) => missing.length > 0) || memory.waiting;
  if (!models || !memory.trail || isLookUp || isAskedByCode || chat === "greeting") return false;
  return /[?？]/.test((await history()).at(-1) ?? "");
}

/** Plans with the model. Its reading is final if valid; otherwise the rules' guess runs. */
async function byModel(
  turn: Turn,
  models: TurnModels,
  guess: Reading,
  start: StartSteps,
  say: PlanningOptions["say"],
): Promise<Plan> {
  const planning = startPlanning(turn, (steps) => start(withPreferences(steps, turn)));
  const plan = await planWithModel({ ...turn, rates: await ratesInPlay(turn) }, models, planning, say);
  if (plan) return plan;
  if (turn.signal.aborted) return { route: "model", reply: "cards", wishes: [], problems: [] };
  planning.adopt(guess.steps);
  return { ...byRules(guess, false), fellBack: true };
}

function byRules(
  { steps, sure, wishes, problems, chat, brief, focus, isConsulted }: Reading,
  wantsProse: boolean,
): Plan {
  const plain = steps.length > 0 ? "cards" : "off-topic";
  const written = steps.length > 0 ? "prose" : "advice";
  return {
    route: sure ? "rules" : "guess",
    reply: wantsProse ? written : (chat ?? plain),
    wishes,
    problems,
    brief,
    focus,
    isConsulted,
  };
}
