// Trips before they are priced, likeliest first: single cities, and routes through a country.

import type { Locale } from "@/lib/platform/locale";
import { addDays, type Day } from "@/lib/platform/time";
import { AIRPORT_MINUTES } from "../catalogue/connection-times";
import { DAY_MINUTES } from "../catalogue/period";
import { type Circuit, circuits, destinations, monthOf } from "../destinations/destinations";
import { distanceKm, findPlace } from "../places";
import { idOf, isWanted, type Stop } from "./candidate";
import { type ExploreCriteria, startOf, USUAL_LENGTHS, worthwhile } from "./criteria";
import { fitOf, reasonOf } from "./fit";
import type { Leg } from "./market";
import type { Mention } from "./mentions";
import { isAffordable } from "./price";
import type { Reach, Reachable } from "./reach";
import { WORDING } from "./wording";

export interface Outline {
  stops: [Stop, ...Stop[]];
  date: Day;
  days: number;
  met: string[];
  score: number;
  /** A function, since only the few outlines that are priced need the words. */
  reason(locale: Locale): string;
  usualHigh?: number;
  sources: string[];
}

/** The fewest days for a route through a named country or province, and through a wider region. */
const [ROUTE_DAYS, WIDE_ROUTE_DAYS] = [6, 9];
/** A route is offered if the trip has at least this share of the route's usual days. */
const HURRY = 0.75;
/** The share of a trip that may be spent on the way. */
const MOST_ON_THE_WAY = 0.45;
/** The minutes taken off a trip's length, since it begins in the morning and ends in the evening. */
const NIGHT_MINUTES = 9 * 60;
/** Beyond this the fastest way is taken to be by air, which costs time at both airports. */
const FLOWN_KM = 500;

export function legsOf({ stops, date }: Outline, { from }: ExploreCriteria): Leg[] {
  const cities = [from, ...stops.map(({ city }) => city)];
  let day = date;
  return cities.map((city, at) => {
    // The last day of the last stop is the day of the journey home.
    day = addDays(day, (stops[at - 1]?.days ?? 0) - Number(at === stops.length));
    return { from: city, to: cities[at + 1] ?? from, date: day };
  });
}

/** A rough lower bound on a trip's cost, in minor units of the fare's currency. */
function floorOf({ fare, room }: Reach, days: number, { party: { count, children = [] } }: ExploreCriteria): number {
  const nights = room?.currency === fare?.currency ? (room?.amount ?? 0) * (days - 1) : 0;
  return 2 * (fare?.amount ?? 0) * (count - children.length) + nights * Math.ceil(count / 3);
}

function cityOutlines(
  days: number,
  criteria: ExploreCriteria,
  { cities, hasRooms }: Reachable,
  mentions: Mention[],
): Outline[] {
  const { sort, hours } = criteria.query;
  const date = startOf(criteria, days);
  const ranked = [...cities.values()].flatMap((reach) => {
    const { city, minutes, fare } = reach;
    const said = mentions.filter(({ cityId }) => cityId === city.id);
    const onTheWay = minutes + (distanceKm(criteria.from, city) > FLOWN_KM ? AIRPORT_MINUTES : 0);
    const isInTime = 2 * onTheWay <= MOST_ON_THE_WAY * (days * DAY_MINUTES - NIGHT_MINUTES);
    const fit =
      (isInTime || criteria.area?.isCity) && isWanted(city, criteria) ? fitOf(city, date, criteria, said) : undefined;
    if (!fit) return [];
    const share = (hours ? minutes : onTheWay) / Math.max(worthwhile(days), (hours ?? 0) * 60);
    const floor = floorOf(reach, days, criteria);
    const isAbroad = city.country !== criteria.from.country;
    // A short trip to high altitude is marked down, since thin air takes days to get used to.
    const isRushed = days < USUAL_LENGTHS[1] && destinations().get(city.id)?.isHigh;
    const drawbacks =
      (isRushed ? 2 : 0) +
      share +
      4 * Math.max(0, share - 1) +
      (isAbroad ? 6 / days : 0) +
      (days > 1 && !hasRooms(city) ? 3 : 0);
    const outline: Outline = {
      stops: [{ city, days }],
      date,
      days,
      met: fit.met,
      score: fit.score - drawbacks,
      reason: (locale) => reasonOf(fit, date, criteria, locale) || WORDING.inReach[locale],
      usualHigh: fit.high,
      sources: fit.mention ? [fit.mention.source] : [],
    };
    const isDear = fare !== undefined && !isAffordable({ ...fare, amount: floor }, criteria);
    const byPrice = isDear || sort === "cheapest";
    // With no stored fare, the nearer is taken to be the cheaper.
    const order = byPrice ? (fare ? floor : minutes) : sort === "nearest" ? minutes : -outline.score;
    return { outline, keys: [-fit.met.length, Number(isDear), order] };
  });
  const compare = (a: number[], b: number[]): number => a.map((key, at) => key - (b[at] ?? 0)).find(Boolean) ?? 0;
  return ranked.sort((a, b) => compare(a.keys, b.keys)).map(({ outline }) => outline);
}

/**
 * Outlines trips to single cities. With no length given, it takes the shortest usual length that makes the way to the
 * best place worthwhile.
 */
export function outlineCities(criteria: ExploreCriteria, reach: Reachable, mentions: Mention[]): Outline[] {
  let outlines: Outline[] = [];
  for (const days of criteria.days ? [criteria.days] : USUAL_LENGTHS) {
    outlines = cityOutlines(days, criteria, reach, mentions).filter((outline) => isFresh(outline, criteria));
    const best = reach.cities.get(outlines[0]?.stops[0].city.id ?? "");
    if (best && best.minutes <= worthwhile(days)) break;
  }
  if (criteria.rivals.length === 0) return outlines;
  // When several places were named, the best outline of each comes before any second best.
  const bests = criteria.rivals.flatMap((rival) => outlines.find(({ stops }) => rival.has(stops[0].city)) ?? []);
  return [...new Set([...bests, ...outlines])];
}

export function isFresh(
  { stops, met }: Pick<Outline, "stops" | "met">,
  { query, wishes, area }: ExploreCriteria,
): boolean {
  return !query.besides?.includes(idOf(stops)) && (met.length > 0 || wishes.length === 0 || Boolean(area?.isCity));
}

/** Shares the days among a route's cities, each day going to the city that is furthest short of its usual share. */
function shareDays(circuit: Circuit, days: number): Stop[] {
  const stops = circuit.map(({ city, days: deserved }) => ({ city, deserved, days: 1 }));
  for (let left = days - stops.length; left > 0; left--) {
    const next = stops.reduce((a, b) => (b.days / b.deserved < a.days / a.deserved ? b : a));
    next.days++;
  }
  return stops.map(({ city, days }) => ({ city, days }));
}

export function outlineRoutes(criteria: ExploreCriteria, { cities, hasRooms }: Reachable): Outline[] {
  const { days, area, query, from } = criteria;
  if (
    !area ||
    area.isCity ||
    criteria.rivals.length > 0 ||
    !days ||
    days < (findPlace(query.region ?? "") ? ROUTE_DAYS : WIDE_ROUTE_DAYS)
  )
    return [];
  const date = startOf(criteria, days);
  const outlines = circuits().flatMap((whole, at): Outline | [] => {
    if (!whole.every(({ city }) => city.id === from.id || area.has(city))) return [];
    const open = whole.filter(
      ({ city }) => isWanted(city, criteria) && hasRooms(city) && fitOf(city, date, criteria, []),
    );
    const deserved = open.reduce((sum, stop) => sum + stop.days, 0);
    const [head, ...rest] = open.length > 1 ? shareDays(open, days) : [];
    if (!head || rest.length === 0 || deserved * HURRY > days) return [];
    if (![head, rest.at(-1)].every((stop) => cities.has(stop?.city.id ?? ""))) return [];
    const stops: Outline["stops"] = [head, ...rest];
    const fits = stops.flatMap(({ city }) => fitOf(city, date, criteria, []) ?? []);
    const highs = stops.flatMap(({ city }) => destinations().get(city.id)?.highs[monthOf(date) - 1] ?? []);
    const met = criteria.wishes.filter((wish) => fits.some((fit) => fit.met.includes(wish)));
    const appeal = fits.reduce((sum, { score }) => sum + score, 0) / fits.length;
    return {
      stops,
      date,
      days,
      met,
      // The table's order outweighs the season: a first visit goes to the capital even in winter.
      score: appeal / 10 - at / 5 - Math.max(0, days - deserved) / 5 - (whole.length - open.length) / 2,
      reason: (locale) =>
        WORDING.clauses([
          ...fits.flatMap(({ draws }) => draws[0]?.words[locale] ?? []),
          WORDING.climates(monthOf(date), Math.min(...highs), Math.max(...highs))[locale],
        ])[locale],
      sources: [],
    };
  });
  return outlines
    .filter(
      (outline, at) =>
        isFresh(outline, criteria) && outlines.findIndex(({ stops }) => idOf(stops) === idOf(outline.stops)) === at,
    )
    .sort((a, b) => b.met.length - a.met.length || b.score - a.score);
}
