// A message about one of the ideas on the screen: it plans that trip, or asks something about the place.
import { briefAfter } from "@/agents/situation/brief";
import { NO_MEMORY } from "@/agents/situation/situation";
import { type Card, inFocus } from "@/lib/conversation/chat/screen";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { planIdea } from "@/lib/conversation/coordinator/plan-idea";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, type Day, daysBetween } from "@/lib/platform/time";
import type { Idea } from "@/lib/travel/explore/idea";
import { startOf } from "@/lib/travel/explore/quest";
import type { Term } from "../../../terms/term";
import { has, isDate, isFiller, ranksOf, skillsOf, use } from "../../../terms/term";
import type { Message } from "../../../terms/terms";
import { messageOf } from "../../../terms/terms";
import { stepOf } from "../../bind/steps";
import { factsIn } from "../asked";
import type { Act, Proposal } from "../frame";
import { isQuestion, sentencesOf } from "../frame";
import { screenTerms } from "../screen-terms";
import { bindFacts } from "./bind";
import { idsFor, says } from "./words";

export const RIVALS: Act[] = ["search", "plan", "book", "inspect", "ask", "state", "tour", "route", "guide"];
/** Beyond this, only the usual weather can be told. */
const FORECAST_DAYS = 15;
const THE_BEST = /(?:cheapest|nearest|closest) one|最[便近]宜?的?[那这][个里]|[就去选]最[便近]宜?的/;
/** Chinese asks these with no mark at the end. */
const ASKS = /什么|啥|哪|怎么|多少|几/;
const ASKS_MORE = /tell me|more about|details?|what about|how about|\bwhy\b|为什么|为啥|介绍|说说|讲讲|怎么样|详细/;

export interface Pointer {
  idea: Idea;
  /** The words that point, unless it is the idea in focus that is meant. */
  term?: Term;
}

/** The ideas that are named, by number or by place. */
export function ideasNamed(terms: Term[], { items }: Card): Required<Pointer>[] {
  const ideas = items as Idea[];
  return terms.flatMap((term) => {
    const [rank] = ranksOf(term);
    const having = ideas.filter(
      ({ stops }) => term.role !== "origin" && stops.some(({ place }) => place.id === term.place?.id),
    );
    const idea = rank ? ideas.at(rank > 0 ? rank - 1 : rank) : having.length === 1 ? having[0] : undefined;
    return idea ? { idea, term } : [];
  });
}

/** "The cheapest one", "plan it" and "hotels there". */
export function ideaImplied(terms: Term[], card: Card, skill: Skill, { text, screen }: Message): Pointer | undefined {
  const ideas = card.items as Idea[];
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
  const isAsked = terms.some((term) => skillsOf(term, "cue", "hint").some((other) => other !== skill));
  const isSingledOut =
    ideas.some(({ id }) => screen.focus.length === 1 && screen.focus[0] === id) && !terms.some(({ place }) => place);
  const focused = inFocus(screen).find((shown) => shown.card === card)?.item as Idea | undefined;
  const [idea] = best
    ? ideas.toSorted((a, b) => measure(a) - measure(b))
    : (isAsked && (there || isSingledOut)) || (isTaken && isPlain)
      ? [focused]
      : [];
  return idea && { idea, term: best ?? there };
}

/** "Qingdao sounds good", of a place that was not suggested, takes the days of those that were. */
export function ideaOfOwn(
  terms: Term[],
  [city, other]: Term[],
  { items: [first] }: Card,
  skill: Skill,
): Pointer | undefined {
  if (!city?.place?.id || other || !says(terms, skill, "talk", "take")) return undefined;
  const idea: Idea = { ...(first as Idea), place: city.place, stops: [], parts: [] };
  const isPlain = terms.every((term) => term === city || term.value || isFiller(term) || says([term], skill, "talk"));
  return isPlain && !sentencesOf(terms).some(isQuestion) ? { idea, term: city } : undefined;
}

export function readChosen(
  { idea, term: pointer }: Pointer,
  terms: Term[],
  card: Card,
  skill: Skill,
  message: Message,
): Proposal | undefined {
  const { text, today, registry } = message;
  const own = { terms, outranks: RIVALS, focus: [idea.id] };
  const inspect = (args: object): Proposal => {
    terms.forEach(use);
    return { ...own, act: "inspect", steps: [stepOf("inspect", { items: [idea.id], ...args })] };
  };
  const others = terms.filter((term) => term !== pointer);
  const isAsking = sentencesOf(terms).some(isQuestion) || ASKS_MORE.test(normalise(text)) || ASKS.test(text);
  const isMeans = (term: Term): boolean =>
    !isAsking && /^(?:by|坐|乘)$/i.test(terms[terms.indexOf(term) - 1]?.said ?? "");
  const cued = others
    .flatMap((term) =>
      isMeans(term) ? [] : skillsOf(term, "cue", ...(isAsking && !isFiller(term) ? (["hint"] as const) : [])),
    )
    .filter((one) => one !== skill);
  const isOfWeather = cued.some(({ id }) => id === "weather") && !terms.some(isDate);
  if (isOfWeather && daysBetween(today, idea.date) > FORECAST_DAYS)
    return inspect({ about: message.locale === "zh" ? "天气" : "weather" });

  const facts = sentencesOf(screenTerms(message)).flatMap((sentence) =>
    factsIn(sentence, isAsking || terms.length < 6),
  );
  const isOfRow = facts.length > 0 && !terms.some(({ value }) => value) && !isOfWeather;
  // By its number, a row is asked about as any other is.
  if (isOfRow && !has(pointer, "row")) return inspect({ facts: [...new Set(facts)] });
  if (isOfRow) return undefined;

  const isTaken = others.some((term) => idsFor(term, skill, "talk").includes("take"));
  const isOwn = (term: Term): boolean =>
    idsFor(term, skill, "talk").length > 0 || skillsOf(term, "hint").includes(skill);
  const isPlain = others.every((term) => isFiller(term) || term.value || isOwn(term));
  const hasValues = others.some(({ value }) => value);
  if (cued.length === 0 && isAsking && !isTaken && !hasValues && (isPlain || ASKS_MORE.test(normalise(text))))
    return inspect({});
  if (
    cued.length > 0 ||
    (!isPlain && (isAsking || !(isTaken || hasValues || others.some((term) => idsFor(term, skill, "mode").length > 0))))
  ) {
    const { place: to, date, endDate } = idea;
    const brief = editBrief(message.brief, { to, date, endDate });
    const screen = { ...message.screen, cards: message.screen.cards.filter((other) => other !== card), focus: [] };
    const named =
      pointer && !pointer.place
        ? `${text.slice(0, pointer.start).replace(/\bthe $/i, "")}${has(pointer, "there") && /^[a-z]/i.test(pointer.said) ? "in " : ""}${to.name}${text.slice(pointer.end)}`
        : text;
    const rest = messageOf(named, { ...message, brief, screen, memory: NO_MEMORY });
    return { ...own, act: "explore", terms: [], steps: [], chat: "unclear", rest, isGuess: cued.length === 0 };
  }

  const length = daysBetween(idea.date, idea.endDate) + 1;
  const asked = bindFacts(others, { ...card.args, date: idea.date, endDate: undefined, days: length }, skill, message);
  const [first, last] = [asked.date as Day, asked.endDate as Day | undefined];
  const days = (asked.days as number | undefined) ?? daysBetween(first, last ?? first) + 1;
  const date = startOf({ first, last: last ?? first, today }, days);
  for (const term of others) {
    const [mode] = term.refusedBy ? [] : idsFor(term, skill, "mode");
    if (mode) asked.mode = mode;
    if (mode || isOwn(term)) use(term);
  }
  if (pointer) use(pointer);
  // A route of another length shares its days out afresh.
  const next = planIdea({ ...idea, date, endDate: addDays(date, days - 1) }, asked);
  if (days !== length && next.args.onward) next.args.onward = idea.stops.slice(1).map(({ place }) => place);
  if (!registry.skills.some(({ id }) => id === next.skill)) return undefined;
  const steps = [stepOf(next.skill, next.args)];
  return { ...own, act: "plan", steps, brief: briefAfter(steps, message) };
}
