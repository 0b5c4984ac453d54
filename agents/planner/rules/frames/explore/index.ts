// Where to go: a question with a start and no destination, a change to it, or the choice of one of its answers.
import { briefAfter, cityAround, factsFor } from "@/agents/situation/brief";
import { isJourney, isOpenEnded, slotsOf } from "@/agents/situation/slots";
import { idOf } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { normalise } from "@/lib/platform/text/normalise";
import { MAX_SEEN } from "@/lib/travel/explore/idea";
import type { Term } from "../../../terms/term";
import { has, isDate, isFiller, isUnknown, mentions, skillsOf, use } from "../../../terms/term";
import type { Message } from "../../../terms/terms";
import { stepOf } from "../../bind/steps";
import type { Act, Frame, Proposal } from "../frame";
import { offers } from "../frame";
import { bindFacts, bindWants } from "./bind";
import { ideaImplied, ideasNamed, RIVALS, readChosen } from "./chosen";
import { isArea, type Places, placesIn } from "./places";
import { asksWhereTo, exploreTerms, idsFor, mayAskWhere, says } from "./words";

/** "Which is cheapest?" weighs the ideas on the screen. */
const WEIGHS =
  /\bwhich\b|\bcompare\b|\bdifference\b|\bhow (?:much|long)\b|\b(?:is|are|does) (?:it|that|they)\b|哪个|哪一个|哪条|区别|多少钱|多久|[含包]/;
/** "Somewhere to stay" is no destination. */
const OF_LODGING = /\bstay\b|\bsleep\b|\bto eat\b|住(?!在)/;
/** Beside where the speaker is, only these point away from it. */
const AWAY = /\b(?:ideas?|somewhere|anywhere)\b|地方/;
/** Nobody wishes for these but of a destination. */
const SCENES = ["beach", "snow", "mountains", "old_town", "scenery", "flowers", "leaves"];

/** A word for another search. "Train" is only how one would go, and so is "flying". */
function isOtherCue(term: Term, skill: Skill): boolean {
  if (term.refusedBy || term.senses.some((sense) => sense.skill === skill)) return false;
  return has(term, "cue") || (!isFiller(term) && skillsOf(term, "hint").some((other) => !isJourney(other)));
}

export const explore: Frame = (message) => {
  const { registry, memory, screen, text } = message;
  const skill = registry.skills.find(isOpenEnded);
  if (!skill) return undefined;
  const open = memory.steps.find((step) => step.skill === skill.id);
  const card = screen.cards.find((one) => one.skill === skill.id);
  if (!open && !card && !mayAskWhere(message)) return undefined;
  const isOnTop = card !== undefined && screen.cards.find(({ items }) => idOf(items[0]))?.messageId === card.messageId;
  // Under later cards, a row is an idea only if it is called one: "the second place".
  const hasRows =
    isOnTop ||
    (card !== undefined &&
      /\b(?:place|city|idea|destination)\b|地方|城市|目的地/i.test(text) &&
      !/\bday\b|天/i.test(text));
  const terms = exploreTerms(message, skill, hasRows);
  if (mentions(terms, "errand")) return undefined;
  const places = placesIn(terms, skill, open?.missing.includes("from") ?? false);

  const named = card && (hasRows || open) ? ideasNamed(terms, card) : [];
  const refusedRows = named.filter(({ term }) => term.refusedBy && !term.place);
  const [chosen, another] = named.filter(({ term }) => !term.refusedBy && !places.refused.includes(term));
  if (another) return undefined;
  const isElsewhere = places.origin !== undefined || places.cities.some((city) => city !== chosen?.term);
  // Whoever gave only a start, and now names a place and a day, is making a journey of their own.
  const isOwnJourney = chosen?.term.place && terms.some(isDate) && Object.keys(card?.args ?? {}).length === 1;
  const pointer =
    chosen ?? (card && isOnTop && named.length === 0 ? ideaImplied(terms, card, skill, message) : undefined);
  if (card && pointer && !isElsewhere && !isOwnJourney) return readChosen(pointer, terms, card, skill, message);
  const isOfOther = terms.some(
    (term) => isOtherCue(term, skill) || has(term, "byRoad") || (has(term, "row") && !term.refusedBy),
  );
  if (isOfOther) return undefined;

  const [city, otherCity] = places.cities;
  if (city && (otherCity || places.origin)) return undefined;
  if (city && open && mentions(terms, "about")) places.areas.push(city);
  else if (city) {
    if (!isCued(terms, skill, text) || city.role === "destination") return undefined;
    // "Beijing, where to go?" asks for its sights, unless it is put as a trip from there.
    const isLimited =
      hasWants(terms, skill) || terms.some(({ value }) => value?.type === "duration" || value?.type === "price");
    if (city.role === "at" || !isLimited) return sightsIn(city, terms, message);
    return { ...propose(terms, { ...places, origin: city }, factsFor(skill, message), skill, message), isGuess: true };
  }

  const wantsOthers = card !== undefined && says(terms, skill, "talk", "others");
  const isAsked =
    asksWhere(terms, places, skill, message) ||
    (wantsOthers && isHinted(terms, skill) && !OF_LODGING.test(normalise(text)));
  if (!isAsked && (!open || (card && WEIGHS.test(normalise(text))))) return undefined;
  const last = open ?? (wantsOthers ? memory.earlier.find((step) => step.skill === skill.id) : undefined);
  const isAnew = !last || (places.origin && isAsked && last.missing.length === 0);
  const before = isAnew
    ? factsFor(skill, message)
    : Object.fromEntries(Object.entries(last.args).filter(([name]) => !last.missing.includes(name)));
  const seen = wantsOthers
    ? [...((before.besides ?? []) as string[]), ...card.items.flatMap((item) => idOf(item) ?? [])]
    : undefined;
  for (const { term } of refusedRows) use(term);
  const refused = refusedRows.map(({ idea }) => idea.place.name);
  const proposal = propose(terms, places, { ...before, besides: seen?.slice(-MAX_SEEN) }, skill, message, refused);
  return isAsked || seen || terms.some((term) => term.used && !isTalk(term, skill)) ? proposal : undefined;
};

const isCued = (terms: Term[], skill: Skill, text: string): boolean =>
  asksWhereTo(text) || terms.some((term) => !term.refusedBy && skillsOf(term, "cue").includes(skill));

const isHinted = (terms: Term[], skill: Skill): boolean => terms.some((term) => skillsOf(term, "hint").includes(skill));

const hasWants = (terms: Term[], skill: Skill): boolean =>
  ["wishes", "theme", "region", "hours"].some((arg) => says(terms, skill, arg));

/** Whether a message with no destination asks for one: in so many words, or by what it gives in its place. */
function asksWhere(
  terms: Term[],
  { origin, areas }: Places,
  skill: Skill,
  { text, memory, registry, brief }: Message,
): boolean {
  // 第二天去哪玩 is about a trip that is planned.
  if (isCued(terms, skill, text)) return !terms.some(({ value }) => value?.type === "date-shift");
  const plain = normalise(text);
  const hinted = isHinted(terms, skill);
  const strangers = terms.filter(isUnknown).length;
  if (OF_LODGING.test(plain) || mentions(terms, "other") || strangers > (hinted ? terms.length / 4 : 0)) return false;
  const isOfRide = terms.some((term) => has(term, "cue") && says([term], skill, "mode"));
  const searches = memory.steps.flatMap((step) => registry.skills.find(({ id }) => id === step.skill) ?? []);
  const hasLength = terms.some(({ value }) => value?.type === "duration");
  // "Yunnan, six days" may change a search for tours or a car.
  const takesLength = searches.some((one) => one !== skill && slotsOf(one).day && !one.expansion);
  if (areas.length > 0 && (hasLength || (hinted && says(terms, skill, "talk", "firstTime"))))
    return !isOfRide && !takesLength;

  const isFree = !searches.some(({ refer, expansion }) => refer ?? expansion);
  // "A trip from Boston by train" is a search for trains that lacks its end.
  const isWaiting = memory.steps.some((step) => step.skill !== skill.id && step.missing.length > 0);
  const isAway = AWAY.test(plain);
  if (origin && (says(terms, skill, "hours") || isAway)) return true;
  if (origin && (isOfRide || isWaiting)) return false;
  if (origin && hasWants(terms, skill)) return hinted || isFree;
  if (origin) return hinted && !brief.to && !says(terms, skill, "talk", "take") && origin.role === "origin";
  if (!isFree || brief.to || (isOfRide && !says(terms, skill, "hours"))) return false;
  const goes = terms.some((term) => has(term, "to", "travel") || /^(?:想|want|see|看)/i.test(term.said));
  const isScene = SCENES.some((wish) => says(terms, skill, "wishes", wish)) || says(terms, skill, "region");
  return (
    (hinted && hasWants(terms, skill)) ||
    (isAway && goes && strangers === 0) ||
    (isScene && goes && areas.length === 0) ||
    (hasLength && says(terms, skill, "region"))
  );
}

const isTalk = (term: Term, skill: Skill): boolean =>
  idsFor(term, skill, "talk").length > 0 || skillsOf(term, "cue", "hint").includes(skill);

function propose(
  terms: Term[],
  { origin, areas, refused }: Places,
  before: Args,
  skill: Skill,
  message: Message,
  rows: string[] = [],
): Proposal {
  const namesOf = (some: Term[]): string[] => some.flatMap(({ place }) => place?.name ?? []);
  const from = origin?.place ? cityAround(origin.place, message.locale) : before.from;
  const facts = bindFacts(terms, { ...before, from }, skill, message);
  const all = bindWants(terms, facts, skill, message, {
    regions: namesOf(areas),
    refused: [...namesOf(refused), ...rows],
  });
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
  // A word that it cannot read may be the subject of another frame: "where can I go to get a refund?"
  const outranks: Act[] = terms.some(isUnknown) ? ["search", "plan"] : RIVALS;
  return { act: "explore", outranks, terms, steps, brief: briefAfter(steps, message), isGuess };
}

function sightsIn(city: Term, terms: Term[], message: Message): Proposal | undefined {
  if (!offers(message, "sight")) return undefined;
  const steps = [stepOf("sight", { city: city.place })];
  use(city);
  return { act: "search", terms, steps, brief: briefAfter(steps, message), isGuess: true, isQuiet: true };
}

/** For a message that no frame reads, and that gives a start and no destination. */
export function fromStartAlone(message: Message): Proposal | undefined {
  const skill = message.registry.skills.find(isOpenEnded);
  const terms = skill ? exploreTerms(message, skill, false) : [];
  const places = skill && placesIn(terms, skill, false);
  if (!skill || !places?.origin || isArea(places.origin) || places.cities.length > 0) return undefined;
  return propose(terms, places, factsFor(skill, message), skill, message);
}
