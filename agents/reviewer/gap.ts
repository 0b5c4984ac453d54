// What a turn left unanswered, and why.
import type { Graph } from "@/lib/conversation/coordinator/graph";
import { openQuestion, type Step } from "@/lib/conversation/coordinator/step";
import { digestOf } from "@/lib/platform/cache/digest";
import { squashed } from "@/lib/platform/text/normalise";
import { SEARCH_KEY } from "@/lib/travel/knowledge/answers";
import type { GapReason } from "@/lib/travel/knowledge/api";
import { gistOf, topicsIn } from "@/lib/travel/knowledge/question";
import type { Place } from "@/lib/travel/places/place";
import type { StepResult } from "@/lib/travel/result";
import type { Plan } from "../situation/plan";
import { isSilent } from "../situation/shop";
import type { Turn } from "../situation/situation";

export interface Gap {
  reason: GapReason;
  /** A digest that is the same for the same question or search, however worded. It does not reveal the words. */
  key: string;
}

const ANSWERS = ["cards", "prose", "advice", "greeting", "thanks", "help", "dismissal", "noted", "goods", "tours"];

export function gapOf(graph: Graph, plan: Plan, { text, registry, signal }: Turn): Gap | undefined {
  const results = graph.results();
  const ofKind = (quotes: boolean): StepResult[] =>
    results.filter(({ skill }) => !registry.skill(skill).personal && Boolean(registry.skill(skill).quotes) === quotes);
  const [searches, quoted] = [ofKind(false), ofKind(true)];
  const unanswered = quoted.find(({ skill, items }) => skill === "knowledge" && items.length === 0);
  const isQuoted = quoted.some(({ items }) => items.length > 0);
  const stepOf = ({ stepId }: StepResult): Step | undefined => graph.steps().find(({ id }) => id === stepId);
  const ofWords = (words: string, reason: GapReason): Gap => ({
    reason,
    key: digestOf(gistOf(words) || squashed(words)),
  });
  if (signal.aborted) return undefined;
  if (isQuoted) return unanswered && ofWords(`${stepOf(unanswered)?.args.query}`, "undocumented");

  const unsold = plan.problems.flatMap(({ kind, said }) => (kind === "not-sold" ? said : []));
  if (unsold.length > 0) return { reason: "not-sold", key: SEARCH_KEY + digestOf(unsold) };
  for (const result of searches) {
    const step = stepOf(result);
    if (step && !step.insteadOf && (result.lack || (result.items.length === 0 && !result.unpriced)))
      return ofSearch(step, result.lack ?? "no-match");
  }
  if (results.some(({ skill }) => skill === "inspect") && (results.some(isSilent) || plan.reply === "unanswered"))
    return ofWords(text, "undocumented");
  const steps = graph.steps();
  const isOnlyAsked = steps.every(({ skill, state }) => registry.skill(skill).quotes && state === "completed");
  if (!isOnlyAsked || openQuestion(steps) || plan.answer || (steps.length === 0 && ANSWERS.includes(plan.reply)))
    return undefined;
  const isLost = ["off-topic", "unclear", "unanswered"].includes(plan.reply) && topicsIn(text).length === 0;
  return ofWords(text, isLost ? "not-understood" : "undocumented");
}

/** The gap of an empty search. A product that is not sold at all counts as one gap, whatever the day. */
function ofSearch({ skill, args }: Step, reason: GapReason): Gap {
  const places = [args.from, args.to, args.city].map((place) => (place as Place)?.id ?? (place as Place)?.name);
  const day = reason === "not-sold" || reason === "paused" ? undefined : args.date;
  const words = reason === "no-match" || !places.some(Boolean) ? (args.query ?? args.artist) : undefined;
  return { reason, key: SEARCH_KEY + digestOf([skill, reason, places, day, words]) };
}
