// A tour that is asked for by name, or asked about before it is on the screen: one search, and then the question.
import { slotsOf } from "@/agents/situation/slots";
import { inFocus, isOffer } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { normalise } from "@/lib/platform/text/normalise";
import type { Term } from "../../terms/term";
import { has, isDate, isFiller, isUnknown, mentions, ranksOf, saidIn, skillsOf, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { bindAll } from "../bind/bind";
import { sceneOf } from "../bind/carry";
import { partyIn } from "../bind/facts";
import { stepOf } from "../bind/steps";
import { allIncluded, childAsked, factsIn, includedIn, SUMS } from "./asked";
import { asksFee, dayOfCanceling } from "./canceling";
import type { Act, Frame } from "./frame";
import { commandsIn, isQuestion, offers, sentencesOf } from "./frame";
import { findMentions } from "./pointing";
import { isFact, screenTerms } from "./screen-terms";
import { proposeSearches } from "./search";
import { tourNamed } from "./tour-name";

/** Facts that a tour's card does not show at a glance. */
const WORTH_TELLING = [
  ...SUMS,
  "total",
  "left",
  "departures",
  "programme",
  "whichDay",
  "meeting",
  "minGroup",
  "cover",
  "excluded",
];
/** Words that are used only of tours, so the message needs no other word for one. */
const OF_TOURS = /团期|班期|[发出成有]团/;

/** "I'll sort the flight myself" asks for no flight. */
const SEES_TO_IT = /\b(?:flights?|trains?|tickets?) (?:myself|ourselves)\b|[机车]票我?们?自己|自己[订买][机车]票/i;

export const tour: Frame = (message) => {
  const { text, screen, registry } = message;
  const skill = registry.skills.find(({ id }) => id === "tour");
  if (!skill || !offers(message, "inspect")) return undefined;
  const name = tourNamed(message, skill);
  const speaksOfTours =
    OF_TOURS.test(text) ||
    message.tokens.some((token) => token.senses.some((sense) => "skill" in sense && sense.skill === skill));
  if (!name && !speaksOfTours && !message.goesByTour && screen.cards.length === 0) return undefined;
  const terms = screenTerms(message, name ? [name] : []);
  const title = name?.title ?? titleMeant(terms, message);
  const isTourWord = (term: Term): boolean => skillsOf(term, "cue", "hint").includes(skill) && !isFiller(term);
  const isOfSome = terms.some(({ place }) => place)
    ? OF_TOURS.test(text) || terms.some(isTourWord) || message.goesByTour
    : OF_TOURS.test(text) && screen.cards.every((card) => card.skill !== skill.id);
  // 冰雪大世界门票 asks about the sight, though a tour has the same name.
  const isOfSight = /门票|admission|entrance/i.test(text) && sentencesOf(terms).flatMap(includedIn).length === 0;
  // 帮我安排三日游 asks for a trip to be planned.
  const isToPlan = !title && /(?:帮我|给我|帮忙)(?:安排|规划)/.test(text) && !text.includes("团");
  if (!(title || isOfSome) || isOfSight || isToPlan) return undefined;

  for (const sentence of sentencesOf(terms))
    if (SEES_TO_IT.test(saidIn(text, sentence)) && !sentence.some(isTourWord) && !isQuestion(sentence))
      for (const term of sentence) Object.assign(term, { senses: [{ kind: "filler" }], used: true });
  const question = takeQuestion(terms, message, Boolean(title));
  if (title) terms.filter(isTourWord).forEach(use);
  const isOfAnother =
    terms.some((term) => !term.used && skillsOf(term, "cue").some((other) => other !== skill)) ||
    mentions(terms, "order") ||
    (mentions(terms, "mine") && screen.orders.length > 0) ||
    commandsIn(terms, "refund", "rebook").length > 0;
  if (isOfAnother || !(title || question)) return undefined;

  // Earlier wishes have no part in a search by name.
  const scene = { ...sceneOf(message), ...(title && { open: [] }) };
  const found = proposeSearches(bindAll([{ skill, terms: terms.filter(({ used }) => !used) }], scene), terms, scene);
  const [search] = found.steps;
  if (!search) return undefined;
  const steps = [
    title ? { ...search, args: byName(title, search.args, skill, terms.some(isDate)) } : search,
    ...(question ? [{ ...stepOf("inspect", question), id: "s2", after: [search.id] }] : []),
  ];
  const outranks: Act[] = ["search", "route", "plan", "ask", "state"];
  return { ...found, act: "tour", steps, outranks: title ? [...outranks, "inspect"] : outranks };
};

/**
 * Marks the words of a question as used, and gives the arguments of `inspect` if the card alone would not answer it.
 */
function takeQuestion(terms: Term[], message: Message, isNamed: boolean): Args | undefined {
  const asksChild = childAsked(terms, message);
  const topics = allIncluded(sentencesOf(terms), message.text);
  for (const term of topics.flat()) Object.assign(term, { senses: [], place: undefined, used: true });
  const party = asksChild ? undefined : partyIn(terms, message);
  const facts = new Set(
    sentencesOf(terms)
      .flatMap((sentence) => factsIn(sentence, true))
      .map((id) => (id === "price" && party ? "total" : id)),
  );
  if (asksChild) facts.add("children");
  const on = asksFee(normalise(message.text)) ? dayOfCanceling(message) : undefined;
  if (on) {
    const isOfFee = (term: Term): boolean =>
      isFact(term) || has(term, "book", "cancel", "refund") || [on, message.today].includes(Object(term.value).first);
    for (const term of terms.filter(isOfFee))
      Object.assign(term, { senses: [{ kind: "filler" }], value: undefined, used: true });
    return { facts: ["terms"], on, ...(party && { count: party.count, children: party.children }) };
  }
  const [day] = terms.filter((term) => has(term, "tripDay")).flatMap(ranksOf);
  for (const term of terms) {
    const isAsking =
      isFact(term) || has(term, "tripDay", "which", "having") || (asksChild && term.value?.type === "party");
    if (isAsking) Object.assign(term, { senses: [{ kind: "filler" }], used: true });
  }
  // The words that are left beside a tour's name are what is asked about: the 洱海 of 昆大丽哪天去洱海.
  const seen =
    facts.has("whichDay") && isNamed ? terms.filter((term) => !term.used && (term.place ?? isUnknown(term))) : [];
  seen.forEach(use);
  const about = [...topics, seen].filter(({ length }) => length > 0).map((run) => saidIn(message.text, run));
  if (!WORTH_TELLING.some((id) => facts.has(id)) && about.length === 0 && !day) return undefined;
  if (day && day < 0) facts.add("programme");
  return {
    facts: facts.size > 0 ? [...facts] : undefined,
    about: about.join(", ").slice(0, 200) || undefined,
    day: day && day > 0 ? day : undefined,
    ...(facts.has("total") && party && { ...party, singles: party.singles || undefined }),
  };
}

/**
 * The arguments of a search by name. The place is dropped, since the name implies it, and so is an earlier day, on
 * which the tour may not leave.
 */
function byName(title: string, args: Args, skill: Skill, isDated: boolean): Args {
  const { topic = "", location, start, end } = slotsOf(skill);
  const dropped = isDated ? [location] : [location, start, end];
  const kept = Object.entries(args).filter(([name]) => !dropped.includes(name));
  return { ...Object.fromEntries(kept), [topic]: title };
}

/** The title of the tour in "does it leave on the 8th?", when that day is not on its card and must be searched for. */
function titleMeant(terms: Term[], message: Message): string | undefined {
  if (!terms.some(isDate) || terms.some((term) => term.place ?? has(term, "departure", "others", "which")))
    return undefined;
  const isPointed = mentions(terms, "it") || /团期|那班/.test(message.text);
  const named = mentions(terms, "row", "name") ? findMentions(terms, message)?.flat() : undefined;
  const [shown, other] = named ?? (isPointed ? inFocus(message.screen) : []);
  return isOffer(shown?.item) && shown.item.kind === "tour" && !other ? shown.item.title : undefined;
}
