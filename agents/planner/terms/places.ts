// Decides which words of a message are meant as places: "Reading" may be a town or a verb.
import type { Situation } from "@/agents/situation/situation";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { airportByCode, cityOf, isEverydayWord, placesNamed, toPlace } from "@/lib/travel/places";
import type { Location } from "@/lib/travel/places/place";
import { slotsOf } from "../../situation/slots";
import type { Term } from "./term";
import { has, isCapitalised, isDate, isFiller, isUnknown, saidIn, skillsOf, split } from "./term";

/** A city of this many people is known by its name alone. */
const FAMOUS = 200_000;

/** Gives the terms with their places set. The words of a name that the gazetteer lacks become one term. */
export function markPlaces(text: string, terms: Term[], situation: Situation): Term[] {
  const content = terms.filter((term) => !isFiller(term) && !term.value);
  const isAsked = isPlaceAsked(situation);
  const settingOf = (first: number, count: number): Setting => ({
    before: terms.slice(Math.max(0, first - 3), first).reverse(),
    after: terms.slice(first + count, first + count + 3),
    isAnswer: isAsked && content.length <= count,
  });

  for (const [index, term] of terms.entries()) {
    const setting = settingOf(index, 1);
    const location =
      ownAirport(term, terms, situation) ??
      airportOf(term, setting) ??
      (isMeantAsPlace(term, setting) ? nearest(term, situation) : undefined);
    if (!location) continue;
    Object.assign(term, { place: toPlace(location, situation.locale, term.said), senses: [], value: undefined });
  }

  let first = 0;
  return split(terms, (previous, term) => !isOneName(previous, term)).flatMap((run) => {
    const setting = settingOf(first, run.length);
    first += run.length;
    const [head] = run;
    const said = saidIn(text, run);
    if (!head || !isUnknownName(run, said, setting)) return run;
    return [{ ...head, end: head.start + said.length, said, places: [], place: { id: null, name: said, said } }];
  });
}

/**
 * Of the places that share a name, prefers one in a city of the trip: there is a Hongqiao in Shanghai, and one in
 * Tianjin.
 */
function nearest({ places }: Term, { brief }: Situation): Location | undefined {
  const ends = [brief.from?.id, brief.to?.id];
  return places.find((place) => ends.includes(cityOf(place).id)) ?? places[0];
}

/**
 * In a talk about flights, reads a short name such as "Capital" or 大兴 as an airport of the trip's origin or
 * destination.
 */
function ownAirport(term: Term, terms: Term[], { brief, memory }: Situation): Location | undefined {
  const isOfFlights =
    memory.steps.at(-1)?.skill === "flight" &&
    terms.every((word) => skillsOf(word, "cue").every(({ id }) => id === "flight"));
  if (!isOfFlights || !isUnknown(term)) return undefined;
  const names = [brief.from, brief.to].flatMap((city) =>
    city ? [term.said, `${city.name}${isHan(term.said) ? "" : " "}${term.said}`] : [],
  );
  return names
    .flatMap((name) =>
      isHan(name) ? [`${name}机场`, `${name}国际机场`] : [`${name} airport`, `${name} international airport`],
    )
    .flatMap(placesNamed)
    .find(
      (place) =>
        place.kind === "airport" &&
        [brief.from?.id, brief.to?.id].includes(cityOf(place).id) &&
        !term.places.includes(cityOf(place)),
    );
}

function isPlaceAsked({ memory, registry, brief }: Situation): boolean {
  if (memory.steps.length === 0) return Boolean(brief.from) !== Boolean(brief.to);
  return memory.steps.some(({ skill, missing }) => {
    const args = registry.skills.find(({ id }) => id === skill)?.args;
    return missing.some((name) => args?.[name]?.kind === "place");
  });
}

function airportOf(term: Term, setting: Setting): Location | undefined {
  if (!isCode(term) || term.value) return undefined;
  const isUpperCase = term.said === term.said.toUpperCase();
  const isRoute = has(setting.before[0], "from") || setting.before[1]?.place || has(setting.after[0], "to", "dash");
  const isPlausible = isUpperCase ? term.senses.length === 0 : isUnknown(term) && !isNamed(term) && isRoute;
  const isPlaced = isInPosition(setting) || (isUpperCase && isPlaceSubject(setting));
  return isPlausible && isPlaced ? airportByCode(normalise(term.said)) : undefined;
}

function isMeantAsPlace(term: Term, setting: Setting): boolean {
  const [best] = term.places;
  if (!best || term.value || has(term, "cue", "keyword", "wish", "other")) return false;
  const isFamous = best.population >= FAMOUS || !["city", "county"].includes(best.kind);
  const isEveryday = term.senses.length > 0 || isEverydayWord(normalise(term.said));
  const [[previous], [next]] = [setting.before, setting.after];
  const isPlaced = isInPosition(setting);
  if (isHan(term.said)) {
    if (term.senses.length > 0) return false;
    return !isEveryday || isPlaced || isSubject(setting);
  }
  // A country used as an adjective, as in "a UK licence", is no destination.
  if (best.kind === "country" && !isPlaced && isUnknown(next)) return false;
  // "Bryan Adams" and "Alaska Airlines" are names of other things.
  const isInLongerName = isCapitalised(term) && (isNamePart(next) || (isNamePart(previous) && !isFamous));
  if (isInLongerName && !(isFamous && isPlaced && !has(next, "wish", "other"))) return false;
  if (!isEveryday) return isFamous || isPlaced || isCapitalised(term) || isSubject(setting);
  if (term.senses.length > 0) return isPlaced && isWordMeantAsPlace(term, best, setting);
  const isMidSentence = previous !== undefined && !has(previous, "pause");
  if (isCapitalised(term))
    return isPlaced || isOffered(setting) || isPlaceSubject(setting) || (isFamous && isMidSentence);
  return isPlaced && !isUnknown(next) && (isFamous || !has(previous, "to") || isNamed(setting.before[1]));
}

/** Whether the name is offered by itself: "What about York?", "No, York." */
function isOffered({ before, after }: Setting): boolean {
  const lead = before.find((term) => !has(term, "pause"));
  return has(lead, "about", "correction", "no") && after.every(isFiller);
}

/**
 * Whether a word of the vocabulary is meant as a place. "In Nice" is a town; "in nice weather" and "to book" are not.
 */
function isWordMeantAsPlace(term: Term, best: Location, { before: [previous], after: [next] }: Setting): boolean {
  const isModifier = isUnknown(next) || has(next, "cue", "hint");
  if (isModifier || !has(term, "filler")) return false;
  // A country needs its capital letter, so that "for us" is not the US.
  if (best.kind === "country") return isCapitalised(term);
  const isLed = has(previous, "from", "to", "at");
  return best.population >= FAMOUS ? isLed || isCapitalised(term) : isLed && isCapitalised(term);
}

/** A capitalised word that is no part of the vocabulary, and no famous place. */
function isNamePart(term: Term | undefined): boolean {
  if (!term || !isCapitalised(term) || !isUnknown(term) || isCode(term)) return false;
  return (term.places[0]?.population ?? 0) < FAMOUS;
}

/** The words on each side of a name, nearest first, and what the conversation is waiting for. */
interface Setting {
  before: Term[];
  after: Term[];
  /** A place was asked for, and the message holds little but this name. */
  isAnswer: boolean;
}

const isNamed = (term: Term | undefined): boolean => Boolean(term?.place ?? (term?.places.length && !isFiller(term)));

/** Whether a preposition, a route or a question leaves room for a place here. */
function isInPosition({ before: [previous, earlier], after: [next, later], isAnswer }: Setting): boolean {
  const followsDash = has(previous, "dash") && isNamed(earlier);
  const startsRoute = has(next, "to", "dash") && (isNamed(later) || (isCode(later) && !isFiller(later)));
  const isLed = has(previous, "from", "to", "at", "back") || (has(previous, "loose") && has(earlier, "to", "at"));
  return isAnswer || isLed || followsDash || startsRoute || has(next, "departs");
}

/** The skills whose cue follows the name, which could then be their subject: 瓦坎达明天的天气, "Reading weather". */
function skillsAfter({ after }: Setting): Skill[] {
  const cue = after.find((term) => has(term, "cue", "hint") || !(isFiller(term) || isDate(term)));
  return cue && !has(after[0], "pause") ? skillsOf(cue, "cue", "hint") : [];
}

const takesWords = (skill: Skill): boolean => Boolean(slotsOf(skill).topic ?? slotsOf(skill).name);

/** Whether the name stands before the cue of a skill that takes a place. */
function isSubject(setting: Setting): boolean {
  return skillsAfter(setting).some((skill) => slotsOf(skill).location);
}

/**
 * Whether the name stands before the cue of a skill that takes a place, and could not be that skill's keyword instead.
 */
function isPlaceSubject(setting: Setting): boolean {
  return isSubject(setting) && !skillsAfter(setting).some(takesWords);
}

const isCode = (term: Term | undefined): boolean => /^[a-z]{3}$/.test(normalise(term?.said ?? ""));

const MAX_NAME = { characters: 8, words: 4 };
const CHINESE_ENDINGS = "市县区镇乡村州岛山湖城国堡港站";

function isOneName(previous: Term, term: Term): boolean {
  return isUnknown(previous) && isUnknown(term) && isHan(previous.said) === isHan(term.said);
}

/** Whether unknown words stand where only a place could. */
function isUnknownName(run: Term[], said: string, setting: Setting): boolean {
  if (!run.every((term) => isUnknown(term) && !has(term, "wish", "other"))) return false;
  return isHan(said) ? isChineseName(run, said, setting) : isEnglishName(run, setting);
}

function isInRoute({ before: [previous, earlier], after: [next, later] }: Setting): boolean {
  return Boolean((has(previous, "to", "dash") && earlier?.place) || (has(next, "to", "dash") && later?.place));
}

function isChineseName(run: Term[], said: string, setting: Setting): boolean {
  if (said.length < 2 || said.length > MAX_NAME.characters) return false;
  const [[previous], [next, later]] = [setting.before, setting.after];
  const isFramed = has(previous, "from", "to") && (has(next, "to", "departs", "cue") || has(later, "cue"));
  // The segmenter has no word for a rare or made-up name, and cuts it into single characters.
  const isNameLike = run.every((term) => term.said.length === 1) || CHINESE_ENDINGS.includes(said.slice(-1));
  return isInRoute(setting) || isFramed || (isNameLike && (isInPosition(setting) || isPlaceSubject(setting)));
}

function isEnglishName(run: Term[], setting: Setting): boolean {
  const [[previous, earlier], [next]] = [setting.before, setting.after];
  const namesSubject = next !== undefined && skillsOf(next, "cue", "hint").some(takesWords);
  if (run.length > MAX_NAME.words || namesSubject) return false;
  if (run.every(isCapitalised)) {
    if (!has(previous, "loose")) return isInPosition(setting) || isPlaceSubject(setting);
    const cued = setting.before.flatMap((term) => skillsOf(term, "cue"));
    return setting.isAnswer || cued.some((skill) => slotsOf(skill).location && !takesWords(skill));
  }
  const endsPhrase = !next || has(next, "pause", "to") || isDate(next);
  const followsCue = has(previous, "at") && !has(previous, "loose") && has(earlier, "cue");
  return endsPhrase && (followsCue || (isInRoute(setting) && run.length === 1 && has(previous, "from", "to")));
}
