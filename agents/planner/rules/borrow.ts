// Fills what a request left unsaid from another one, in the same message or an earlier one.

import type { Locale } from "@/lib/platform/locale";
import { addDays, type Day } from "@/lib/platform/time";
import { cityOf, placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { isJourney, isStay, type Slot, slotsOf } from "../../situation/slots";
import { type Draft, type Filled, get, isSameCity, putArg, whereOf } from "./bind/draft";

/** Fills an argument unless the user gave it, got it wrong, turned that value down, or left it to a pick. */
export function offer(draft: Draft, name: string | undefined, value: unknown): void {
  const arg = name === undefined ? undefined : draft.skill.args[name];
  if (!name || !arg || name in draft.picks) return;
  const isRuledOut = draft.terms.some(({ refusedBy, place, value: said, role }) => {
    if (said?.type === "impossible-date") return arg.kind === "day" && (!role || arg.role === "end");
    if (!refusedBy) return false;
    return arg.kind === "place" ? isSameCity(place, value as Place) : said?.type === "date" && said.first === value;
  });
  if (!isRuledOut) putArg(draft, name, value);
}

function offerTo(draft: Draft, slot: Slot, value: unknown): void {
  offer(draft, slotsOf(draft.skill)[slot], value);
}

/** Whether two requests can be about the same trip. */
export function isRelated(draft: Draft, source: Filled): boolean {
  const [here, there] = [whereOf(draft), whereOf(source)];
  return !here || !there || isSameCity(here, there);
}

export function borrowPlaces(draft: Draft, source: Filled, locale: Locale): void {
  if (draft.hasOwnRoute) return;
  const [from, there] = [get(source, "origin"), whereOf(source)];
  const isSameSkill = draft.skill === source.skill;
  // Someone who lands at an airport wants the weather, or a train, in its city.
  const widen = (place: Place | undefined): Place | undefined => (isSameSkill ? place : cityAround(place, locale));
  offerTo(draft, "location", widen(there));
  const isReversed = isSameCity(get(draft, "origin"), there) || isSameCity(get(draft, "destination"), from);
  if (isReversed) {
    if (isSameCity(get(draft, "destination"), from)) offerTo(draft, "origin", widen(there));
    return;
  }
  offerTo(draft, "destination", widen(there));
  offerTo(draft, "origin", widen(from));
}

function cityAround(place: Place | undefined, locale: Locale): Place | undefined {
  const location = place?.id ? placeById(place.id) : undefined;
  if (!location || !["station", "airport"].includes(location.kind)) return place;
  return toPlace(cityOf(location), locale, place?.said);
}

export function borrowDates(draft: Draft, source: Filled, today: Day): void {
  const start = get(source, "start");
  if (get(draft, "start") || !start || start < today) return;
  offerTo(draft, "start", start);
  const wayBack = source.back && { skill: source.skill, args: source.back };
  const days = source.skill.expansion && (get(source, "day") as number | undefined);
  const end = get(wayBack, "start") ?? get(source, "end") ?? (days ? addDays(start, days - 1) : undefined);
  // The end of a forecast says nothing of how long one stays.
  const isTripEnd =
    wayBack !== undefined || Boolean(source.skill.expansion) || isStay(source.skill) || !isStay(draft.skill);
  if (isTripEnd && get(draft, "start") && !draft.end && !draft.length) offerTo(draft, "end", end);
}

/** Between two ways to make one journey, the party, the hours and the order all still hold. */
export function borrowWishes(draft: Draft, source: Filled): void {
  if (!isJourney(draft.skill) || !isJourney(source.skill)) return;
  for (const [name, value] of Object.entries(source.args)) {
    const [mine, theirs] = [draft.skill.args[name], source.skill.args[name]];
    const isSameChoice =
      mine?.kind === "choice" && theirs?.kind === "choice" && mine.choices[`${value}`] === theirs.choices[`${value}`];
    const isOfWayOut = mine?.kind === "clock" && draft.isReturn;
    if (isSameChoice || (mine && ["number", "clock"].includes(mine.kind) && !isOfWayOut)) offer(draft, name, value);
  }
  if (source.back && !draft.isReturn) draft.back = { ...source.back, ...draft.back };
}
