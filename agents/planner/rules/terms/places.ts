import type { Situation } from "@/agents/situation/situation";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { airportByCode, isEverydayWord, toPlace } from "@/lib/travel/places";
import type { Location } from "@/lib/travel/places/place";
import type { Setting } from "./place-setting";
import { isCode, isInPosition, isNamed, isPlaceSubject, isSubject } from "./place-setting";
import type { Term } from "./term";
import { has, isCapitalised, isFiller, isUnknown, saidIn, split } from "./term";
import { isOneName, isUnknownName } from "./unknown-places";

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
    const location = airportOf(term, setting) ?? (isMeantAsPlace(term, setting) ? term.places[0] : undefined);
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

/** "What about York?", "No, York." */
function isOffered({ before, after }: Setting): boolean {
  const lead = before.find((term) => !has(term, "pause"));
  return has(lead, "about", "correction", "no") && after.every(isFiller);
}

/** "In Nice" is a town, and "in nice weather" and "to book" are not. */
function isWordMeantAsPlace(term: Term, best: Location, { before: [previous], after: [next] }: Setting): boolean {
  const isModifier = isUnknown(next) || has(next, "cue", "hint");
  if (isModifier || !has(term, "filler")) return false;
  const isLed = has(previous, "from", "to", "at");
  return best.population >= FAMOUS ? isLed || isCapitalised(term) : isLed && isCapitalised(term);
}

/** A capitalised word that is no part of the vocabulary, and no famous place. */
function isNamePart(term: Term | undefined): boolean {
  if (!term || !isCapitalised(term) || !isUnknown(term) || isCode(term)) return false;
  return (term.places[0]?.population ?? 0) < FAMOUS;
}
