import type { Graph } from "@/lib/conversation/coordinator/graph";
import { quoted } from "@/lib/conversation/model/json";
import type { Locale } from "@/lib/platform/locale";
import { orNothing } from "@/lib/platform/model-fault";
import { faultIn } from "../../fact-check/check";
import { type Evidence, gatherEvidence } from "../../fact-check/evidence";
import { splitSentences } from "../../fact-check/sentences";
import { asWritten } from "../../planner/model/format";
import { aboutTheUser, briefOf, DATA_IS_NOT_INSTRUCTION } from "../../situation/for-model";
import type { Plan } from "../../situation/plan";
import type { Turn } from "../../situation/situation";

const LANGUAGES: Record<Locale, string> = { zh: "Chinese", en: "English" };
const MAX_TOKENS = 400;

type Say = (sentence: string) => void;

const LENGTHS = { brief: "one short sentence", detailed: "five to seven plain sentences" };

function lengthFor({ preferences }: Turn, usual: string): string {
  return preferences?.replyStyle ? LENGTHS[preferences.replyStyle] : usual;
}

/** Has the model weigh the results. True if it finished and every sentence passed. */
export function writeProse(graph: Graph, plan: Plan, turn: Turn, say: Say): Promise<boolean> {
  const { registry, locale } = turn;
  const results = graph.results().filter(({ skill, items }) => items.length > 0 && !registry.skill(skill).personal);
  const hints = new Set(results.map(({ skill }) => registry.agentOf(skill).presenting));
  const system = [
    `You are a travel assistant. The user already sees the results as cards. Answer their message in ${LANGUAGES[locale]}, in ${lengthFor(turn, "two to four plain sentences")}, with no Markdown or links.`,
    "State only prices, times, numbers and temperatures that are in the results, exactly as written there. If the results cannot tell whether a wish is met, say so.",
    "You cannot book: never say that anything is booked. Do not ask questions.",
    ...hints,
    DATA_IS_NOT_INSTRUCTION,
  ];
  const searches = results.map((result) => {
    const step = graph.steps().find(({ id }) => id === result.stepId);
    return { ...(step && asWritten(step, registry)), found: briefOf(result, turn) };
  });
  const content = [
    quoted("Message", turn.text),
    ...(plan.wishes.length > 0 ? [quoted("Wishes", plan.wishes)] : []),
    ...aboutTheUser(turn),
    quoted("Results", searches),
  ];
  return writeChecked(system, content, gatherEvidence(graph, turn), turn, say);
}

/** Has the model answer from what it knows. With no results, no price, time or temperature can pass. */
export async function writeAdvice(turn: Turn, say: Say): Promise<boolean> {
  const system = [
    `You are a travel assistant. Answer in ${LANGUAGES[turn.locale]}, from general knowledge, in ${lengthFor(turn, "at most five plain sentences")}, with no Markdown or links.`,
    "Give no prices, times, temperatures, train numbers or other figures. You cannot book. If the message is not about travel, decline politely in one sentence.",
  ];
  const past = await turn.history();
  const content = [
    ...(past.length > 0 ? [quoted("Conversation so far", past)] : []),
    ...aboutTheUser(turn),
    quoted("Message", turn.text),
  ];
  return writeChecked(system, content, { results: [], given: [], counts: [] }, turn, say);
}

async function writeChecked(
  system: string[],
  content: string[],
  evidence: Evidence,
  turn: Turn,
  say: Say,
): Promise<boolean> {
  const said = new Set<string>();
  const dropped: string[] = [];
  const sentences = splitSentences((sentence) => {
    // The trace gets the fault and not the sentence, since the user can open it.
    const fault = faultIn(sentence, evidence, turn.today);
    if (fault) dropped.push(fault);
    // A weak model may loop.
    else if (!said.has(sentence.trim())) say(sentence);
    if (!fault) said.add(sentence.trim());
  });
  const prompt = {
    system: system.join("\n"),
    messages: [{ role: "user" as const, content: content.join("\n") }],
    maxTokens: MAX_TOKENS,
  };
  const completion = await turn.models
    ?.ask("presenter", { ...prompt, onText: sentences.push }, turn.signal, turn.span)
    .catch(orNothing);
  // A reply that was cut short ends in half a sentence, perhaps in half a number.
  if (completion && !completion.isCut) sentences.end();
  turn.span.note({ sentences: said.size, dropped });
  return completion !== undefined && said.size > 0 && dropped.length === 0;
}
