import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, dayOf, daysBetween } from "@/lib/platform/time";
import type { Criteria } from "../../catalogue/criteria";
import type { OfferKind } from "../../catalogue/offer";
import type { OfferQuery } from "../../catalogue/query";
import { cityOf } from "../../places";
import type { Alternative } from "../../result";
import { brokenLimits, costOfDropping, LIMIT_NAMES } from "../limits";
import type { Quoted } from "../live";
import { otherPlaces } from "./places";
import { createProbe, firstThat, type Probe, without } from "./probe";

const MAX_ALTERNATIVES = 4;
const MAX_TRIES = 4;
const OTHER_MODE: Partial<Record<OfferKind, OfferKind>> = { train: "flight", flight: "train" };
/** The shifts, in days, by which a stay is moved when looking for another date, in the order tried. */
const SHIFTS = [1, -1, 2, -2, 3, 7];

/**
 * Suggests the closest searches that do find something; each is run to make sure. `withChange` looks for journeys with
 * a change, and is called only when nothing runs direct.
 */
export async function findAlternatives(
  runtime: BaseRuntime,
  query: OfferQuery,
  criteria: Criteria,
  locale: Locale,
  live: Quoted[],
  withChange: () => Promise<Alternative[]>,
): Promise<Alternative[]> {
  const probe = createProbe(runtime, query, criteria, locale, live);
  const places = await otherPlaces(probe);
  const sameCity = places.filter((change) => staysInCity(change, criteria));
  const sameRoute = [...(await fewerLimits(probe, query)), ...sameCity, ...(await nearestDate(probe, query))];
  const found = [
    ...sameRoute,
    ...(await otherMode(probe, query)),
    ...(sameRoute.length > 0 ? [] : await withChange()),
    ...places.filter((change) => !sameCity.includes(change)),
  ];
  return found.length > 0 ? found.slice(0, MAX_ALTERNATIVES) : fewerWishes(probe, query);
}

/** Whether the alternative only widens a named station or airport to its whole city. */
function staysInCity(change: Alternative, criteria: Criteria): boolean {
  if (change.change !== "place") return false;
  const named = criteria[change.arg];
  return named !== undefined && cityOf(named).id === change.place.id;
}

/**
 * Suggests the fewest limits to drop, judged by those that the near misses break. Shrinking the party counts as worse
 * than dropping any other limit.
 */
async function fewerLimits(probe: Probe, query: OfferQuery): Promise<Alternative[]> {
  const stated = LIMIT_NAMES.filter((name) => query[name] !== undefined);
  if (stated.length === 0) return [];
  const misses = await probe.offers(without(stated));
  const sets = new Map(misses.map((offer) => brokenLimits(offer, query)).map((names) => [names.join(), names]));
  const fewest = [...sets.values()]
    .filter((names) => names.length > 0)
    .sort((a, b) => costOfDropping(a) - costOfDropping(b));
  const args = await firstThat(fewest.slice(0, MAX_TRIES), (names) => probe.finds(without(names)));
  return args ? [{ change: "limits", args }] : [];
}

/** The last resort: suggests dropping the keywords or the artist, and then the limits and dates as well. */
async function fewerWishes(probe: Probe, query: OfferQuery): Promise<Alternative[]> {
  const wishes = (["query", "artist"] as const).filter((name) => query[name]);
  const days = (["date", "endDate"] as const).filter((name) => query[name] && !probe.criteria.stay);
  const limits = LIMIT_NAMES.filter((name) => query[name] !== undefined);
  if (wishes.length === 0) return [];
  const sets = [...wishes.map((name) => [name]), [...wishes, ...limits], [...wishes, ...limits, ...days]];
  const args = await firstThat(sets, (names) => probe.finds(without(names)));
  return args ? [{ change: "limits", args }] : [];
}

/** A new date moves the end date with it, so that a stay or a range keeps its length. */
async function nearestDate(probe: Probe, { date, endDate }: OfferQuery): Promise<Alternative[]> {
  if (!date) return [];
  const days = probe.criteria.stay ? SHIFTS.map((shift) => addDays(date, shift)) : await departureDays(probe, date);
  const nearest = await firstThat(days, (day) =>
    probe.finds({ date: day, endDate: endDate && addDays(endDate, daysBetween(date, day)) }),
  );
  return nearest ? [{ change: "date", date: nearest }] : [];
}

/**
 * The days worth trying: each product's next departure after `date`, and its first in the days just before. The nearest
 * come first, and of two equally near the later.
 */
async function departureDays(probe: Probe, date: Day): Promise<Day[]> {
  const later = await probe.offers({ date: addDays(date, 1), endDate: addDays(date, 366) });
  const gap = Math.min(7, ...later.map(({ start }) => daysBetween(date, dayOf(start))));
  const earlier = gap > 1 ? await probe.offers({ date: addDays(date, -gap), endDate: addDays(date, -1) }) : [];
  const distance = (day: Day): number => Math.abs(daysBetween(date, day));
  const days = new Set([...later, ...earlier].map(({ start }) => dayOf(start)));
  return [...days].sort((a, b) => distance(a) - distance(b)).slice(0, MAX_TRIES);
}

/** Suggests flights for trains, or the reverse. Classes, types and numbers belong to one mode, so they are dropped. */
async function otherMode(probe: Probe, query: OfferQuery): Promise<Alternative[]> {
  const kind = OTHER_MODE[query.kind];
  if (!kind || !query.from || !query.to) return [];
  const works = await probe.finds({ kind, ...without(["seat", "trainType", "airline", "code", "exclude"]) });
  return works ? [{ change: "mode", skill: kind }] : [];
}
