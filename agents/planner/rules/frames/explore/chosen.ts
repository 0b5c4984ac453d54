// A message about one of the ideas on the screen: it plans that trip, or asks something about the place.
import { briefAfter } from "@/agents/situation/brief";
import { NO_MEMORY } from "@/agents/situation/situation";
import { type Card, inFocus } from "@/lib/conversation/chat/screen";
import type { Stop } from "@/lib/conversation/coordinator/args";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { planIdea } from "@/lib/conversation/coordinator/plan-idea";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { mayBeQuestion } from "@/lib/conversation/language/words/questions";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, type Day, daysBetween } from "@/lib/platform/time";
import { startOf } from "@/lib/travel/explore/criteria";
import type { Idea } from "@/lib/travel/explore/idea";
import type { Term } from "../../../terms/term";
import { has, isFiller, mentions, ranksOf, saidIn, skillsOf, use } from "../../../terms/term";
import type { Message } from "../../../terms/terms";
import { messageOf } from "../../../terms/terms";
import { stepOf } from "../../bind/steps";
import { factsIn } from "../asked";
import type { Act, Proposal } from "../frame";
import { isQuestion, sentencesOf } from "../frame";
import { asksGuide, hasGlanced } from "../guide";
import { screenTerms } from "../screen-terms";
import { bindFacts } from "./bind";
import { idsFor, isTalk, says } from "./words";

export const RIVALS: Act[] = ["search", "plan", "book", "inspect", "ask", "state", "tour", "route", "guide"];
const THE_BEST =
  /(?:cheape(?:st|r)|neare(?:st|r)|close(?:st|r)) one|便宜的?那个|最[便近]宜?的?[那这][个里]|[就去选]最[便近]宜?的/;
const COVERS = /\b(?:includ|cover)\w*\b.*\?|^(?:is|are|does)\b.*\binclud|[含包].{0,6}[吗么]|[含包]不[含包]/i;
const WHY = /^\W*why (?:that|this|there|it)\b|为(?:什么|啥)(?:推荐|选|是)/i;
const ASKS_FOR_PLAN = /排|规划|攻略|\b(?:plan|itinerary|day by day)\b/i;
const COMPARES_DAYS = /\b(?:which|what) (?:day|date)s? (?:is|are) .*cheap|\bcheape(?:st|r) (?:day|date)|哪天.{0,4}便宜/;
const ASKS_MORE = /tell me|more about|details?|what about|how about|\bwhy\b|为什么|为啥|介绍|说说|讲讲|怎么样|详细/;

const hasQuestion = (terms: Term[], text: string): boolean =>
  sentencesOf(terms).some((sentence) => mayBeQuestion(normalise(saidIn(text, sentence))));

export interface Pointer {
  idea: Idea;
  /** The words that point at the idea. Absent if the idea in focus is meant. */
  term?: Term;
}

/** The ideas that are named, by number or by place. */
export function ideasNamed(terms: Term[], card: Card): Required<Pointer>[] {
  const ideas = itemsFrom([card], "explore");
  return terms.flatMap((term) => {
    const [rank] = ranksOf(term);
    const having = ideas.filter(
      ({ stops }) => term.role !== "origin" && stops.some(({ place }) => place.id === term.place?.id),
    );
    const idea = rank ? ideas.at(rank > 0 ? rank - 1 : rank) : having.length === 1 ? having[0] : undefined;
    return idea ? { idea, term } : [];
  });
}

/**
 * Whether the message asks to price the same place another way: "would it be cheaper a week later?", 三个人5000够吗.
 */
function isTried(terms: Term[], text: string): boolean {
  return hasQuestion(terms, text) && terms.some((term) => term.value && !has(term, "row")) && !ASKS_FOR_PLAN.test(text);
}

/** The idea that is meant without being named: "the cheapest one", "plan it", "hotels there". */
export function ideaImplied(terms: Term[], card: Card, skill: Skill, message: Message): Pointer | undefined {
  const { text, screen } = message;
  if (says(terms, skill, "talk", "others") && !mentions(terms, "there")) return undefined;
  const ideas = itemsFrom([card], "explore");
  const best = THE_BEST.test(normalise(text))
    ? terms.find((term) => idsFor(term, skill, "sort").length > 0)
    : undefined;
  const measure = (idea: Idea): number =>
    best && idsFor(best, skill, "sort").includes("nearest") ? (idea.minutes ?? 0) : idea.total.amount;
  const there = terms.find((term) => has(term, "there"));
  const isTaken =
    terms.some((term) => idsFor(term, skill, "talk").includes("take")) && !terms.some(({ place }) => place);
  const isPlain = terms.every(
    (term) =>
      isFiller(term) ||
      term.value ||
      idsFor(term, skill, "talk").includes("take") ||
      skillsOf(term, "hint").includes(skill),
  );
  const isAsked =
    asksGuide(message) || terms.some((term) => skillsOf(term, "cue", "hint").some((other) => other !== skill));
  const isPlanned = ASKS_FOR_PLAN.test(text) && !says(terms, skill, "sort") && !terms.some(({ place }) => place);
  const isOfWeather =
    terms.some((term) => skillsOf(term, "cue").some(({ id }) => id === "weather")) &&
    !terms.some(({ place }) => place) &&
    !says(terms, skill, "wishes") &&
    !/\bwhich\b|哪/i.test(text);
  const isSingledOut =
    ideas.some(({ id }) => screen.focus.length === 1 && screen.focus[0] === id) && !terms.some(({ place }) => place);
  const shown = inFocus(screen).find((one) => one.card === card);
  const focused =
    ideas.find((one) => one === shown?.item) ?? ideas.find(({ place }) => place.id === message.brief.to?.id);
  const [idea] = best
    ? ideas.toSorted((a, b) => measure(a) - measure(b))
    : (isAsked && (there || isSingledOut || ideas.length === 1)) ||
        isOfWeather ||
        COVERS.test(text) ||
        WHY.test(text) ||
        (isTaken && (isPlain || isPlanned)) ||
        (isSingledOut && isTried(terms, text))
      ? [focused]
      : [];
  return idea && { idea, term: best ?? there };
}

/**
 * Makes an idea of a place that was not suggested, as in "Qingdao sounds good". It takes the days of the suggested
 * ones.
 */
export function ideaOfOwn(
  terms: Term[],
  [city, other]: Term[],
  card: Card,
  skill: Skill,
  message: Message,
): Pointer | undefined {
  const isTaken = says(terms, skill, "talk", "take") || (city?.role === "destination" && hasGlanced(message));
  const [first] = itemsFrom([card], "explore");
  if (!first || !city?.place?.id || other || !isTaken) return undefined;
  const idea: Idea = { ...first, place: city.place, stops: [], parts: [] };
  const isPlain = terms.every((term) => term === city || term.value || isFiller(term) || says([term], skill, "talk"));
  return isPlain && !sentencesOf(terms).some(isQuestion) ? { idea, term: city } : undefined;
}

/** Reads a message about one idea: answers about it, searches in its city, or plans its trip. */
export function readChosen(
  pointer: Pointer,
  terms: Term[],
  card: Card,
  skill: Skill,
  message: Message,
): Proposal | undefined {
  const { text } = message;
  const { idea } = pointer;
  const inspect = (args: object): Proposal => {
    terms.forEach(use);
    const steps = [stepOf("inspect", { items: [idea.id], ...args })];
    return { act: "inspect", terms, outranks: RIVALS, focus: [idea.id], steps };
  };
  if (COVERS.test(text)) return inspect({ facts: ["cover"] });
  const others = terms.filter((term) => term !== pointer.term);
  const asksMore = ASKS_MORE.test(normalise(text));
  const isAsking = asksMore || hasQuestion(terms, text);
  // "The second, by train" asks for no search for trains.
  const isMeans = (term: Term): boolean =>
    !isAsking && /^(?:by|坐|乘)$/i.test(terms[terms.indexOf(term) - 1]?.said ?? "");
  const cued = others
    .filter((term) => !isMeans(term))
    .flatMap((term) => (isAsking && !isFiller(term) ? skillsOf(term, "cue", "hint") : skillsOf(term, "cue")))
    .filter((one) => one !== skill);
  const there = askThere(pointer, card, message);
  if (cued.some(({ id }) => id === "weather") || COMPARES_DAYS.test(normalise(text))) return there;
  const isForPlan = ASKS_FOR_PLAN.test(text) && says(others, skill, "talk", "take");
  if (isForPlan && cued.every(({ expansion, refer }) => expansion ?? !refer))
    return plan(pointer, terms, card, skill, message);
  if (there.rest && asksGuide(there.rest) && !/tell me|\bwhy\b|为什么/i.test(text)) return there;
  if (cued.length === 0 && isTried(others, text) && !idea.stops[1])
    return priceAgain(pointer, terms, card, skill, message);

  const facts = sentencesOf(screenTerms(message)).flatMap((sentence) =>
    factsIn(sentence, isAsking || terms.length < 6),
  );
  const hasValues = others.some(({ value }) => value);
  // A question about a row by its number is left to the `inspect` frame.
  if (facts.length > 0 && !hasValues)
    return has(pointer.term, "row") ? undefined : inspect({ facts: [...new Set(facts)] });
  if (cued.length > 0) return askThere(pointer, card, message);

  const isTaken = says(others, skill, "talk", "take");
  const isPlain = others.every((term) => isFiller(term) || term.value || isTalk(term, skill));
  if (isAsking && !isTaken && !hasValues && (isPlain || asksMore)) return inspect({});
  const isChosen = isPlain || (!isAsking && (isTaken || hasValues || says(others, skill, "mode")));
  return isChosen ? plan(pointer, terms, card, skill, message) : { ...askThere(pointer, card, message), isGuess: true };
}

/** Leaves the message to the other frames, as if it had named the place and the idea's days were the trip's. */
function askThere({ idea, term }: Pointer, card: Card, message: Message): Proposal {
  const { text } = message;
  const { place: to, date, endDate } = idea;
  const brief = editBrief(message.brief, { to, date, endDate });
  const screen = { ...message.screen, cards: message.screen.cards.filter((other) => other !== card), focus: [] };
  const lead = has(term, "there") && !isHan(term?.said ?? "") ? "in " : "";
  const named =
    term && !term.place
      ? text.slice(0, term.start).replace(/\bthe $/i, "") + lead + to.name + text.slice(term.end)
      : text;
  const rest = messageOf(named, { ...message, brief, screen, memory: NO_MEMORY });
  return { act: "explore", outranks: RIVALS, focus: [idea.id], terms: [], steps: [], chat: "unclear", rest };
}

/** Prices the idea again by itself, for the days or the party that the message gives. */
function priceAgain({ idea }: Pointer, terms: Term[], card: Card, skill: Skill, message: Message): Proposal {
  const days = daysBetween(idea.date, idea.endDate) + 1;
  const before = {
    ...card.args,
    region: idea.place.name,
    date: idea.date,
    endDate: undefined,
    days,
    besides: undefined,
  };
  const steps = [stepOf(skill.id, bindFacts(terms, before, skill, message))];
  return { act: "explore", outranks: RIVALS, terms, steps, brief: briefAfter(steps, message), isQuiet: true };
}

/** Plans one trip through both of the places that were compared, sharing the days between them. */
export function planBoth(terms: Term[], card: Card, skill: Skill, message: Message): Proposal | undefined {
  const ideas = itemsFrom([card], "explore");
  const stops = ideas.flatMap(({ stops }) => stops);
  const proposal = ideas[0] && plan({ idea: { ...ideas[0], stops } }, terms, card, skill, message);
  return proposal && { ...proposal, isQuiet: true, isGuess: true };
}

/** Plans the idea's trip, with any other days, party, budget or mode that the message gives. */
function plan(
  { idea, term: pointer }: Pointer,
  terms: Term[],
  card: Card,
  skill: Skill,
  message: Message,
): Proposal | undefined {
  const others = terms.filter((term) => term !== pointer);
  const length = daysBetween(idea.date, idea.endDate) + 1;
  const asked = bindFacts(others, { ...card.args, date: idea.date, endDate: undefined, days: length }, skill, message);
  const [first, last = first] = [asked.date as Day, asked.endDate as Day | undefined];
  const days = (asked.days as number | undefined) ?? daysBetween(first, last) + 1;
  const date = startOf({ first, last, today: message.today }, days);
  for (const term of terms) {
    const [mode] = term.refusedBy ? [] : idsFor(term, skill, "mode");
    if (mode) asked.mode = mode;
    if (mode || term === pointer || isTalk(term, skill)) use(term);
  }
  const next = planIdea({ ...idea, date, endDate: addDays(date, days - 1) }, asked);
  // A route of another length shares its days out afresh.
  if (days !== idea.stops.reduce((sum, stop) => sum + stop.days, 0))
    next.args.onward = (next.args.onward as Stop[] | undefined)?.map(({ days: _, ...stop }) => stop);
  const steps = [stepOf(next.skill, next.args)];
  const isValid = message.registry.skills.some(
    ({ id, args }) => id === next.skill && (args.days?.schema.safeParse(days).success ?? true),
  );
  return isValid ? { act: "plan", outranks: RIVALS, terms, steps, brief: briefAfter(steps, message) } : undefined;
}
