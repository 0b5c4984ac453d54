// The model call that writes a reply from new results. It also gives travel advice when the planning model has not.

import type { Card } from "@/lib/conversation/chat/screen";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import { quoted } from "@/lib/conversation/model/json";
import { digestOf } from "@/lib/platform/cache/digest";
import { orNothing } from "@/lib/platform/model-fault";
import { gatherEvidence } from "../../fact-check/evidence";
import { startChecking } from "../../fact-check/stream";
import { describeSkills } from "../../planner/model/format";
import { MAX_SEARCHES, searchAgain } from "../../reviewer/search-again";
import { briefAfter } from "../../situation/brief";
import { currencyAfter, ratesInPlay } from "../../situation/currency";
import { asWritten, cardInWords, HOW_TO_WRITE, situationInWords } from "../../situation/for-model";
import type { Checked, Plan, Prose } from "../../situation/plan";
import type { Turn } from "../../situation/situation";
import { withinReach } from "../../situation/task-memory";
import { setbacks } from "../template";

export const MAX_TOKENS = 900;

export const INSTRUCTIONS = `You are a travel assistant, SmartVoyage. Answer the user's message, from the new results if there are any: say which suits them and why, or give the fact or total that they asked for. If the results cannot tell whether a wish is met, say so. If nothing was found, say what could be done instead. You may end with one question that moves the trip on.
${HOW_TO_WRITE}`;

const searching = (
  skills: string,
): string => `If other searches would plainly serve the user better (other keywords, a nearby day, another mode, a change of train), write no answer yet, but only this JSON, with at most ${MAX_SEARCHES} searches. Give each all its arguments, and the number of the search that it replaces:
{"steps":[{"skill":"…","<argument>":"…","insteadOf":1}]}
Skills:
${skills}`;

type Say = (sentence: string) => void;

const digestOfResults = (graph: Graph): string => digestOf(graph.results().map(({ asOf: _, ...result }) => result));

/** Repeats a cached plan's prose if the results are the very same, and otherwise has a model write it. */
export async function writeProse(graph: Graph, plan: Plan, turn: Turn, say: Say): Promise<Prose | undefined> {
  if (plan.prose?.about === digestOfResults(graph)) {
    for (const sentence of plan.prose.sentences) say(sentence);
    return plan.prose;
  }
  const isWanting = plan.wishes.length > 0 || graph.results().some(({ items }) => items.length === 0);
  let written = await ask(graph, plan, turn, say, plan.route === "model" && graph.steps().length > 0 && isWanting);
  if (typeof written === "string") {
    await searchAgain(written, graph, turn);
    written = await ask(graph, plan, turn, say, false);
  }
  return typeof written === "object" ? { ...written, about: digestOfResults(graph) } : undefined;
}

/**
 * Asks the model once. Gives the sentences that passed the fact check, or the model's JSON if it asked to search again.
 */
async function ask(
  graph: Graph,
  plan: Plan,
  turn: Turn,
  say: Say,
  maySearch: boolean,
): Promise<Checked | string | undefined> {
  const { registry, models } = turn;
  if (!models) return undefined;
  const steps = graph.steps();
  const fresh = graph
    .results()
    .filter(({ skill }) => !registry.skill(skill).personal)
    .map(
      (result): Card => ({ ...result, messageId: "", args: steps.find(({ id }) => id === result.stepId)?.args ?? {} }),
    );
  const found = fresh.filter(({ items }) => items.length > 0);
  const brief = briefAfter(steps, { ...turn, brief: plan.brief ?? turn.brief });
  // A card that a new one replaces stays only for a message that compares the two.
  const cards = turn.screen.cards.filter(
    (card) =>
      card.messageId === turn.screen.cards[0]?.messageId || withinReach([...found, card], registry).includes(card),
  );
  const memory = { steps: [], earlier: [], currency: currencyAfter(turn, steps, brief) };
  const rates = await ratesInPlay({ ...turn, brief, memory }, found);
  const seen: Turn = { ...turn, brief, screen: { ...turn.screen, cards }, memory, rates };

  const results = steps.flatMap((step, at) => {
    if (registry.skill(step.skill).personal) return [];
    const own = fresh.filter(({ stepId }) => stepId === step.id).map((card) => cardInWords(card, { ...turn, brief }));
    const unrun = JSON.stringify({ search: asWritten(step, registry), state: step.state, missing: step.missing });
    return (own.length > 0 ? own : [unrun]).map((card) => `${at + 1}. ${card}`);
  });
  const told = [...(plan.answer?.sentences ?? []), ...setbacks(graph, turn)];
  const hints = new Set(found.map(({ skill }) => registry.agentOf(skill).presenting).filter(Boolean));
  const content = [
    ...(await situationInWords(seen)),
    results.length > 0 && ["New results:", ...results].join("\n"),
    told.length > 0 && quoted("The reply has already said", told),
    plan.wishes.length > 0 && quoted("Wishes", plan.wishes),
    quoted("Message", turn.text),
  ];
  const searches = { skills: registry.skills.filter(({ personal, tell }) => !personal && !tell) };
  const system = [
    INSTRUCTIONS,
    hints.size > 0 && `Unless the message asks for something else: ${[...hints].join(" ")}`,
    maySearch && searching(describeSkills(searches)),
  ];
  const checking = startChecking(gatherEvidence(seen, await turn.history(), { fresh: found }), turn, say);
  let [soFar, isData] = ["", false];
  const prompt = {
    system: system.filter(Boolean).join("\n"),
    messages: [{ role: "user" as const, content: content.filter(Boolean).join("\n") }],
    maxTokens: MAX_TOKENS,
    onText(delta: string): void {
      soFar += delta;
      isData = /^\s*[{`]/.test(soFar);
      if (!isData) checking.push(delta);
    },
  };
  const role = maySearch ? "reviewer" : "presenter";
  const completion = await models.ask(role, prompt, turn.signal, turn.span).catch(orNothing);
  if (isData) return maySearch ? completion?.text : undefined;
  return checking.end(completion?.isCut === false);
}
