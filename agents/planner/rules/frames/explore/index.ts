// Where to go: a question with a start and no destination, a change to it, or the choice of one of its answers.
import { briefAfter, cityAround, factsFor } from "@/agents/situation/brief";
import { isJourney, isOpenEnded } from "@/agents/situation/slots";
import { type Card, idOf } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { MAX_STEPS, numbered, type Step } from "@/lib/conversation/coordinator/step";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { isOfClimate } from "@/lib/travel/explore/fit";
import { MAX_SEEN } from "@/lib/travel/explore/idea";
import { REGIONS } from "@/lib/travel/explore/regions";
import type { Place } from "@/lib/travel/places/place";
import type { Term } from "../../../terms/term";
import { has, isDate, isFiller, mentions, skillsOf, use } from "../../../terms/term";
import type { Message } from "../../../terms/terms";
import { remembered } from "../../bind/carry";
import { stepOf } from "../../bind/steps";
import type { Act, Frame, Proposal } from "../frame";
import { isQuestion, offers, sentenceOf } from "../frame";
import { asksGuide, GLANCES, hasGlanced } from "../guide";
import { asksWhere, hasWants, isCued, isOtherCue, isStranger, returnsToIdeas } from "./asks";
import { bindFacts, bindWants } from "./bind";
import { ideaImplied, ideaOfOwn, ideasNamed, planBoth, RIVALS, readChosen } from "./chosen";
import { isArea, type Places, placesIn } from "./places";
import { mayChoose, type Rivals, rivalsIn } from "./rivals";
import { exploreTerms, idsFor, isTalk, mayAskWhere, says } from "./words";

/** Questions that compare the ideas on the screen: "which is cheapest?". */
const WEIGHS =
  /\bwhich\b|\bcompare\b|\bdifference\b|\bhow (?:much|long)\b|\b(?:is|are|does) (?:it|that|they)\b|哪个|哪一个|哪条|区别|多少钱|多久|[含包]/;

const BOTH = /(?<![不没][是想能]?两?个?)都去(?!过)|\b(?:do|visit|see|go to) both\b/;
const COMPLAINS = /^(?:太|有点|too\b)/i;

/** Wordings for staying in one's own city, as in "plan two days here". "From here" and 就这里 are not among them. */
const STAYS_PUT = /(?<!\b(?:from|of|near|than) )\bhere\b|在这[里儿边]?(?:玩|待|逛|住)|本地|市内/;

/** "It's so cold here" is a reason to leave. */
const WEATHER_HERE = /\b(?:cold|hot|freezing|wet|rainy|humid|grey|gray) here\b/i;

/** Whether a row is called an idea, as in "the second place". Once later cards are shown, only such a row is one. */
const namesIdea = (text: string): boolean =>
  /\b(?:place|city|idea|destination)\b|地方|城市|目的地/i.test(text) && !/\bday\b|天/i.test(text);

export const explore: Frame = (message) => {
  const { registry, memory, screen, text } = message;
  const skill = registry.skills.find(isOpenEnded);
  // Days to spend "here" ask for a trip in the user's own city, and not for ideas.
  if (!skill || /\bdays? (?:out )?here\b|在(?:本地|当地|这[里儿边]?)玩/i.test(text)) return undefined;
  const open = memory.steps.find((step) => step.skill === skill.id);
  const card = screen.cards.find((one) => one.skill === skill.id);
  if (!open && !card && !mayAskWhere(message) && !mayChoose(message)) return undefined;
  const isOnTop = card !== undefined && screen.cards.find(({ items }) => idOf(items[0]))?.messageId === card.messageId;
  const isCurrent =
    card !== undefined && screen.cards.find((one) => ![...GLANCES, "knowledge"].includes(one.skill)) === card;
  const hasRows =
    isOnTop || (card !== undefined && namesIdea(text)) || (isCurrent && /\bplan\b|规划|安排|行程/i.test(text));
  const terms = exploreTerms(message, skill, hasRows);
  if (mentions(terms, "errand") || (STAYS_PUT.test(normalise(text)) && !WEATHER_HERE.test(text))) return undefined;
  // "And Xiamen?" after a forecast or a passage asks for the same there.
  const isSameElsewhere =
    hasGlanced(message) &&
    mentions(terms, "about", "and") &&
    terms.every((term) => term.place ?? isFiller(term)) &&
    !WEIGHS.test(normalise(text));
  const named = card && (hasRows || open || isCurrent) && !isSameElsewhere ? ideasNamed(terms, card) : [];
  const rivals = rivalsIn(terms, message);
  if (rivals) return weigh(rivals, terms, skill, message);
  if (card && isCurrent && !rivals && BOTH.test(normalise(text)) && card.args.region && card.items.length === 2)
    return planBoth(terms, card, skill, message);
  const places = placesIn(terms, skill, open?.missing.includes("from") ?? false);

  // A complaint such as "Harbin is too far" refuses that idea.
  for (const { term } of named) {
    const clause = terms.filter((other) => other.clause === term.clause);
    const complaint = isQuestion(clause) ? undefined : clause.find(({ said }) => COMPLAINS.test(said));
    if (!complaint) continue;
    term.refusedBy = complaint;
    if (term.place) places.refused.push(term);
    places.cities = places.cities.filter((city) => city !== term);
  }
  const [chosen, another] = named.filter(({ term }) => !term.refusedBy && !places.refused.includes(term));
  if (another) return undefined;
  if (card && !places.origin) {
    const implied =
      (isOnTop || (isCurrent && says(terms, skill, "talk", "take"))) && named.length === 0 && !isSameElsewhere
        ? (ideaImplied(terms, card, skill, message) ?? ideaOfOwn(terms, places.cities, card, skill, message))
        : undefined;
    const pointer = chosen ?? implied;
    // A user who gave only a start, and now names a place and a day, wants a journey there and not the idea's trip.
    const isOwnJourney = pointer?.term?.place && terms.some(isDate) && Object.keys(card.args).length === 1;
    if (pointer && !isOwnJourney && places.cities.every((city) => city === pointer.term))
      return readChosen(pointer, terms, card, skill, message);
  }
  for (const { term, idea } of named.filter(({ term }) => term.refusedBy && !term.place)) {
    Object.assign(term, { place: idea.place, senses: [] });
    places.refused.push(term);
  }
  // "Where are flights cheapest?" names a fare, and still asks for places.
  const isOfFares = (one: Skill): boolean => isJourney(one) || one.id === "fares";
  const isOpenFare = (term: Term): boolean =>
    isCued(terms, skill, text) && places.cities.length === 0 && skillsOf(term, "cue").some(isOfFares);
  for (const term of terms.filter(isOpenFare)) {
    const isFlight = skillsOf(term, "cue").some(({ id }) => id === "flight");
    const own = term.senses.filter((sense) => sense.skill === skill);
    term.senses =
      own.length > 0 ? own : isFlight ? [{ kind: "choice", skill, arg: "mode", id: "flight" }] : term.senses;
  }
  if (/地方|\b(?:where|somewhere)\b/i.test(text)) takeWeatherAsReason(terms, places, skill, message);
  const isOfOther = terms.some((term) => isOtherCue(term, skill) || has(term, "byRoad", "row"));
  // After a look at one idea's weather or food, a budget, a party or a wish is still about the ideas.
  const isOfIdeas =
    isCurrent &&
    !asksGuide(message) &&
    (hasWants(terms, skill) || terms.some(({ value }) => value?.type === "price" || value?.type === "party"));
  const last = open ?? (isOfIdeas ? memory.earlier.find((step) => step.skill === skill.id) : undefined);
  // While the user is being asked for the start, a question about a city is no answer.
  if (places.origin && !places.origin.role && !isCued(terms, skill, text) && asksGuide(message)) return undefined;
  return isOfOther ? undefined : seek(terms, places, skill, message, last, card);
};

/**
 * In "it's freezing in Beijing, I want to go somewhere warm", the cold is the reason for asking and no question about
 * the weather, and the city is where the user is.
 */
function takeWeatherAsReason(terms: Term[], places: Places, skill: Skill, message: Message): void {
  const isWeather = (term: Term): boolean => skillsOf(term, "hint").some(({ id }) => id === "weather");
  const reason = terms.find((term) => isWeather(term) && !isQuestion(sentenceOf(term, terms)));
  const sentence = reason ? sentenceOf(reason, terms) : [];
  const rest = terms.filter((term) => !sentence.includes(term));
  const origin = places.origin ?? places.cities.find((city) => sentence.includes(city));
  const without = { ...places, origin, cities: places.cities.filter((city) => city !== origin) };
  if (!reason || !asksWhere(rest, without, skill, message)) return;
  Object.assign(places, without);
  Object.assign(reason, { senses: [{ kind: "filler" }], used: true });
}

/** The arguments known before a new question on where to go. A search that lacks its destination gives its days. */
function knownFor(skill: Skill, message: Message): Args {
  const [step] = message.memory.steps;
  const { date, endDate } = step && (step.missing.includes("to") || step.args.city) ? step.args : ({} as Args);
  // "Which city?" after a question about a country means one there.
  const city = step?.args.city as Place | undefined;
  const region = city && isArea({ place: city }) ? city.name : undefined;
  return { ...factsFor(skill, message), region, ...(endDate ? { date, endDate } : {}) };
}

/** Compares the places by pricing each, unless the question is about their weather or is for the guide. */
function weigh(rivals: Rivals, terms: Term[], skill: Skill, message: Message): Proposal | undefined {
  const { memory, text } = message;
  const rest = terms.filter((term) => !rivals.terms.includes(term) && !rivals.asking.includes(term));
  for (const term of [...rivals.terms, ...rivals.asking]) Object.assign(term, { refusedBy: undefined, used: true });
  for (const term of rest) if (term.refusedBy && rivals.asking.includes(term.refusedBy)) term.refusedBy = undefined;
  const { origin, cities } = placesIn(rest, skill, true);
  const open = memory.steps.find((step) => step.skill === skill.id);
  const before = open ? { ...remembered(open, message)?.args, besides: undefined } : knownFor(skill, message);
  const isOfWeather = rest.some(
    (term) =>
      idsFor(term, skill, "wishes").some(isOfClimate) ||
      skillsOf(term, "cue", "hint").some(({ id }) => id === "weather"),
  );
  if (isOfWeather && !origin && offers(message, "weather")) {
    const { date, endDate } = bindFacts(rest, before, skill, message);
    const steps = numbered(rivals.places.map((city) => stepOf("weather", { city, date, endDate })));
    return { act: "explore", outranks: RIVALS, terms, steps: steps.slice(0, MAX_STEPS), isQuiet: true };
  }
  const isOfGuide = asksGuide(message) && !hasWants(rest, skill) && !origin;
  // "Flights to Tokyo or Osaka" and "which train between them" are searches of journeys.
  const isOfRides = says(rest, skill, "mode") && (rivals.asking.length === 0 || /之间|\bbetween\b/i.test(text));
  if (isOfRides || isOfGuide || cities.length > 0 || rest.some((term) => isOtherCue(term, skill) || has(term, "row")))
    return undefined;
  const region = rivals.places.map(({ name }) => name).join(isHan(text) ? "、" : ", ");
  const proposal = propose(rest, { origin, areas: [], refused: [], cities: [] }, { ...before, region }, skill, message);
  // With no start there is no price yet, but each place can be described.
  const isOpen = proposal.steps[0]?.missing.includes("from") && !says(rest, skill, "sort") && offers(message, "guide");
  const portraits = isOpen ? rivals.places.map((city) => stepOf("guide", { city, topic: "overview" })) : [];
  const steps = numbered([...portraits.slice(0, MAX_STEPS - 1), ...proposal.steps]);
  return { ...proposal, terms, steps, outranks: RIVALS };
}

/** Reads a new question about where to go, or a change to the last one. */
function seek(
  terms: Term[],
  places: Places,
  skill: Skill,
  message: Message,
  open?: Step,
  card?: Card,
): Proposal | undefined {
  const [city, otherCity] = places.cities;
  if (city && (otherCity || places.origin)) return undefined;
  if (city && open && mentions(terms, "about")) places.areas.push(city);
  else if (city) return aboutCity(city, terms, places, skill, message);

  const goesBack = card !== undefined && returnsToIdeas(terms, skill, message);
  const isAsked = goesBack || asksWhere(terms, places, skill, message);
  // "Which of them suits this wish?" is best answered by searching again with the wish.
  const isWished = terms.some((term) => idsFor(term, skill, "wishes").some((wish) => !isOfClimate(wish)));
  if (!isAsked && (!open || (card && WEIGHS.test(normalise(message.text)) && !isWished))) return undefined;
  const last = open ?? (goesBack ? message.memory.earlier.find((step) => step.skill === skill.id) : undefined);
  const isAnew = !last || (places.origin && isAsked && last.missing.length === 0);
  const before = isAnew ? knownFor(skill, message) : (remembered(last, message)?.args ?? {});
  const shown =
    card && says(terms, skill, "talk", "others") ? card.items.flatMap((item) => idOf(item) ?? []) : undefined;
  const besides = shown && [...((before.besides ?? []) as string[]), ...shown].slice(-MAX_SEEN);
  const proposal = propose(terms, places, { ...before, besides }, skill, message);
  return isAsked || besides || terms.some((term) => term.used && !isTalk(term, skill)) ? proposal : undefined;
}

/**
 * Reads "Beijing, where to go?" as asking for its sights, unless it is worded as a trip from there. Either is a guess.
 */
function aboutCity(city: Term, terms: Term[], places: Places, skill: Skill, message: Message): Proposal | undefined {
  if (!isCued(terms, skill, message.text) || city.role === "destination") return undefined;
  const isLimited =
    hasWants(terms, skill) || terms.some(({ value }) => value?.type === "duration" || value?.type === "price");
  if (isLimited && city.role !== "at")
    return { ...propose(terms, { ...places, origin: city }, factsFor(skill, message), skill, message), isGuess: true };
  if (!offers(message, "sight")) return undefined;
  const steps = [stepOf("sight", { city: city.place })];
  use(city);
  return { act: "search", terms, steps, brief: briefAfter(steps, message), isGuess: true, isQuiet: true };
}

function propose(
  terms: Term[],
  { origin, areas, refused }: Places,
  before: Args,
  skill: Skill,
  message: Message,
): Proposal {
  const namesOf = (some: Term[]): string[] => some.flatMap(({ place }) => place?.name ?? []);
  const from = origin?.place ? cityAround(origin.place, message.locale) : before.from;
  const facts = bindFacts(terms, { ...before, from }, skill, message);
  const all = bindWants(terms, facts, skill, message, {
    regions: namesOf(areas),
    refused: namesOf(refused),
  });
  // "Near Hangzhou" gives the region with the start.
  if (origin && /^(?:near|around)$/i.test(terms[terms.indexOf(origin) - 1]?.said ?? ""))
    all.region ??= REGIONS.nearby.label[message.locale];
  for (const term of terms) {
    // "Flying from London" says how one gets to the country, and rules out no train within it.
    const isFlying = skillsOf(term, "hint").some(({ id }) => id === "flight");
    if (isFlying && !term.refusedBy && areas.length === 0) all.mode ??= "flight";
    if (isFlying && term.refusedBy) all.mode = "train";
    if (term === origin || areas.includes(term) || refused.includes(term) || isFlying || isTalk(term, skill)) use(term);
  }
  const isValid = ([name, value]: [string, unknown]): boolean =>
    skill.args[name]?.schema.safeParse(value).success ?? false;
  const given = Object.keys(skill.args).flatMap((name): [string, unknown][] =>
    all[name] === undefined ? [] : [[name, all[name]]],
  );
  const args = Object.fromEntries(given.filter(isValid));
  const steps = [{ ...stepOf(skill.id, args), missing: missingArgs(skill, { args }) }];
  const isGuess = origin?.place?.id === null || !given.every(isValid) || terms.some(({ isLoose }) => isLoose);
  // A word that this frame cannot read may be another frame's subject: "where can I go to get a refund?".
  const outranks: Act[] = terms.some((term) => isStranger(term, skill)) ? ["search", "plan"] : RIVALS;
  return { act: "explore", outranks, terms, steps, brief: briefAfter(steps, message), isGuess };
}

/** Proposes ideas for a message that no frame reads, and that gives a start and no destination. */
export function fromStartAlone(message: Message): Proposal | undefined {
  const skill = message.registry.skills.find(isOpenEnded);
  const terms = skill ? exploreTerms(message, skill, false) : [];
  const places = skill && placesIn(terms, skill, false);
  if (!skill || !places?.origin || isArea(places.origin) || places.cities.length > 0) return undefined;
  return propose(terms, places, factsFor(skill, message), skill, message);
}
