import type { Emit } from "@/lib/conversation/chat/events";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import { openQuestion } from "@/lib/conversation/coordinator/step";
import type { Text } from "@/lib/platform/locale";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { isReply } from "@/lib/travel/knowledge/api";
import { enquiryTaps } from "../account/enquiring";
import { hasContact } from "../fact-check/claims";
import { briefAfter } from "../situation/brief";
import type { Plan, Prose } from "../situation/plan";
import type { Problem, Turn } from "../situation/situation";
import { watchTaps } from "../situation/watchable";
import { WORDING } from "../situation/wording";
import { afterIdea } from "./after-idea";
import { converting } from "./conversions";
import { isTopic, nextTaps, withoutSteps } from "./no-steps";
import { PROSE_WORDING, trueFigures } from "./prose/mend";
import { writeProse } from "./prose/write";
import { leftOutOfTotal, voiceOf } from "./shop";
import { SHOP_WORDING } from "./shop-wording";
import { alternativesFor, suggestionsFor } from "./suggestions";
import { caveats, findings, ownWords, question, sampleLabel, setbacks } from "./template";
import { aboutTrips } from "./trips";
import { untranslated } from "./untranslated";
import type { Writer } from "./writer";

/** What to say of each thing in a message that cannot be done, given the user's own words for it. */
const PROBLEMS: Record<Problem["kind"], (said: string) => Text> = {
  "unclear-date": WORDING.unclearDate,
  "impossible-date": WORDING.impossibleDate,
  "not-held": () => WORDING.notHeld,
  "what-changes": () => WORDING.whatChanges,
  "hold-stands": () => WORDING.holdStands,
  contact: () => SHOP_WORDING.contact,
  "how-holds-work": () => SHOP_WORDING.howHoldsWork,
  "no-note": () => SHOP_WORDING.noNote,
  "booked-before": () => SHOP_WORDING.bookedBefore,
  "not-sold": (kind) => SHOP_WORDING.notSold(SHOP_WORDING.kinds[kind as OfferKind]),
};

/**
 * Writes the reply and its suggestions: by the template, or in a model's fact-checked words. Gives the prose that a
 * model wrote here, if any, so that it can be cached.
 */
export async function present(
  graph: Graph,
  plan: Plan,
  turn: Turn,
  plain: Writer,
  emit: Emit,
): Promise<Prose | undefined> {
  const writer = await converting(plain, graph, plan, turn, emit);
  const { answer } = plan;
  // The planning model's own answer may already have been streamed while it was planning.
  if (!writer.hasBegun()) for (const sentence of answer?.sentences ?? []) writer.run(sentence);
  writer.lines(plan.problems.map(({ kind, said }) => PROBLEMS[kind](said)[turn.locale]));

  let prose: Prose | undefined;
  const hasSteps = graph.steps().length > 0;
  const voice = turn.shop && !answer ? await voiceOf(graph, plan, turn, turn.shop) : {};
  // A model may know what the documents do not.
  const isSilent = voice.withoutSteps && !voice.findings && hasSteps && !turn.models;
  const isAnswered =
    (isTopic(plan.reply) && !voice.instead) || isSilent
      ? hasPassages(graph, turn)
      : hasSteps || Boolean(answer) || plan.reply === "advice";
  // When the documents say nothing on a known topic, the stock reply for that topic says more than their notice would.
  const isOnlyTopic = !isAnswered && graph.steps().every(({ skill }) => turn.registry.skill(skill).quotes);
  if (hasSteps && !isOnlyTopic) prose = await report(graph, plan, turn, writer, voice.findings);
  else if (turn.signal.aborted) writer.lines([WORDING.stopped[turn.locale]]);
  else if (answer) writer.lines(answer.isWhole ? [] : trueFigures(answer, plan.focus, turn));
  else if (plan.reply === "advice") prose = await advise(graph, plan, turn, writer);

  const isGeneral = [answer, prose].some((said) => said?.isGeneral && said.sentences.length > 0);
  if (isGeneral) writer.lines([PROSE_WORDING.general[turn.locale]]);
  const told = [
    ...(isAnswered || turn.signal.aborted ? [] : [{ ...withoutSteps(plan, turn), ...voice.withoutSteps }]),
    ...aboutTrips(graph, turn),
    ...ownWords(graph, turn),
  ];
  // A search and a hold of the same room would each give its warning.
  const lines = told.flatMap(({ lines }, at) =>
    lines.filter((line) => !line || !told.slice(0, at).some((one) => one.lines.includes(line))),
  );
  writer.lines(lines);
  if (!prose && !answer) {
    writer.lines(untranslated(graph, told, turn));
    writer.lines(leftOutOfTotal(graph, turn));
  }
  writer.lines(writer.remarks());
  if (plan.fellBack && plan.route === "guess" && hasSteps) writer.lines([PROSE_WORDING.guessed[turn.locale]]);
  if (turn.signal.aborted) return undefined;

  const asked = graph.steps().filter(({ insteadOf }) => !insteadOf);
  const hasAlternatives = !openQuestion(asked) && !prose?.isWhole && alternativesFor(graph, turn).length > 0;
  writer.lines(voice.instead?.lines ?? []);
  // The model's own question stands in for the template's.
  const hasAsked = plan.choices && /[?？]\W*$/.test(answer?.sentences.at(-1) ?? "");
  if (!hasAsked)
    writer.lines(hasAlternatives ? [WORDING.tryThese[turn.locale]] : (voice.question?.lines ?? question(asked, turn)));
  const suggestions = [
    ...told.flatMap(({ answers = [] }) => answers),
    ...watchTaps(graph, turn),
    ...(plan.choices ?? []).map((text) => ({ text })),
    ...(hasAsked ? [] : (voice.question?.answers ?? suggestionsFor(graph, turn))),
  ];
  const isEmpty = hasSteps && graph.results().every(({ items }) => items.length === 0) && !openQuestion(asked);
  if (isEmpty && suggestions.length === 0 && !voice.withoutSteps)
    suggestions.push(...(voice.instead?.answers ?? nextTaps(briefAfter(asked, turn), turn)));
  if (voice.instead || isForStaff(graph, plan, turn, isAnswered)) suggestions.push(...(await enquiryTaps(turn)));
  if (suggestions.length > 0) emit({ type: "suggestions", suggestions });
  return prose;
}

/** Whether to offer the shop's staff: nothing answered, a search found nothing or failed, or the party is too large. */
function isForStaff(graph: Graph, { reply }: Plan, { registry }: Turn, isAnswered: boolean): boolean {
  const steps = graph.steps();
  if (steps.some(({ skill }) => skill === "enquiry")) return false;
  if (!isAnswered) return !["greeting", "thanks", "dismissal", "noted", "goods"].includes(reply);
  const searches = graph.results().filter(({ skill }) => !registry.skill(skill).personal);
  const isEmpty = searches.length > 0 && searches.every(({ items }) => items.length === 0) && !openQuestion(steps);
  return isEmpty || steps.some(({ state, args }) => state === "failed" || Number(args.count) > MAX_COUNT);
}

function hasPassages(graph: Graph, { registry }: Turn): boolean {
  return graph.results().some(({ skill, items }) => registry.skill(skill).quotes && items.length > 0);
}

async function report(
  graph: Graph,
  plan: Plan,
  turn: Turn,
  writer: Writer,
  listed?: string[],
): Promise<Prose | undefined> {
  // Setbacks are written just before the model's first sentence, since it may search again and so change them.
  let hasBegun = false;
  function begin(): void {
    if (!hasBegun) writer.lines(setbacks(graph, turn));
    hasBegun = true;
  }
  const say = (sentence: string): void => {
    begin();
    writer.run(sentence);
  };
  const prose = wantsProse(graph, plan, turn) ? await writeProse(graph, plan, turn, say) : undefined;
  begin();

  // Prose that lost a sentence may have lost its point, so the true figures follow it.
  if (!prose?.isWhole) {
    const found = findings(graph, { ...turn, brief: plan.brief ?? turn.brief }, listed);
    writer.lines(found);
    const unmet = plan.wishes.filter((wish) => turn.text.includes(wish));
    const remark = found.length > 0 ? WORDING.notApplied : WORDING.leftOut;
    if (unmet.length > 0) writer.lines([remark(unmet)[turn.locale]]);
  }
  writer.lines([...afterIdea(graph, turn), ...caveats(graph, turn), ...sampleLabel(graph, turn)]);
  // With no passage to go on, all that the model says is its own knowledge.
  const isUnsourced = graph
    .results()
    .every(({ skill, items }) => turn.registry.skill(skill).quotes && items.length === 0);
  return prose && { ...prose, isGeneral: prose.isGeneral || (isUnsourced && graph.results().length > 0) };
}

function wantsProse(graph: Graph, plan: Plan, turn: Turn): boolean {
  const { registry, signal } = turn;
  const steps = graph.steps();
  if (signal.aborted || plan.fellBack || steps.some(({ skill }) => registry.skill(skill).givesOrders)) return false;
  const results = graph.results().filter(({ skill }) => !registry.skill(skill).personal && !registry.skill(skill).tell);
  const passages = results.flatMap(({ skill, items }) => (registry.skill(skill).quotes ? items.slice(0, 1) : []));
  // Only code gives the shop's contacts, so a passage that answers with them is quoted as it stands.
  if (passages.some((passage) => isReply(passage) || hasContact(Object(passage).quote ?? ""))) return false;
  if (findings(graph, turn).length > 0) return plan.reply === "prose" || passages.length > 0;
  // A model that planned an empty search may know another way, and any model may know what the documents do not.
  const isUndocumented = results.every(({ skill }) => registry.skill(skill).quotes);
  return (plan.route === "model" || isUndocumented) && results.length > 0 && !openQuestion(steps);
}

async function advise(graph: Graph, plan: Plan, turn: Turn, writer: Writer): Promise<Prose | undefined> {
  const prose = await writeProse(graph, plan, turn, writer.run);
  if (turn.signal.aborted) writer.lines([WORDING.stopped[turn.locale]]);
  else if (!prose || prose.sentences.length + prose.lost.length === 0) writer.lines([WORDING.noAdvice[turn.locale]]);
  else if (!prose.isWhole) writer.lines(trueFigures(prose, plan.focus, turn));
  // With nothing on the screen, all that the model says is general knowledge.
  return prose && { ...prose, isGeneral: prose.isGeneral || turn.screen.cards.length === 0 };
}
