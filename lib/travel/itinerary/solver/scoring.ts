// What makes one valid trip better than another, in points. A good sight of two hours is worth about 80.

import { clockOf, dayOf, daysBetween, toMinutes } from "@/lib/platform/time";
import type { Style } from "../itinerary";
import type { SightOption } from "../problem";
import { type Pace, paceOf } from "../wishes";
import { HOUR, minuteOf, overlap, sum } from "./clock";
import { centreOf, travelMinutes } from "./geography";
import { isOvernight } from "./journeys";
import type { CityDay, Journey, Model, Ride, Room, Visit } from "./model";
import { type Continuity, continuityOf } from "./revision";
import type { Drawbacks } from "./skeleton";
import { isShow } from "./visits";

/**
 * For each style: the points for one yuan a person and for an hour of daylight in a city, the weights of hardship and
 * luxury, and a shift along PACES.
 */
const STYLES: Record<Style, { yuan: number; hour: number; hardship: number; luxury: number; pace: number }> = {
  cheapest: { yuan: 0.7, hour: 20, hardship: 1, luxury: 0, pace: 0 },
  comfortable: { yuan: 0.09, hour: 14, hardship: 2, luxury: 1, pace: -1 },
  most_to_see: { yuan: 0.2, hour: 45, hardship: 1.3, luxury: 0.55, pace: 1 },
};

/** The most visits and minutes of visiting in a day, and when it begins and ends. */
const PACES = [
  { visits: 2, minutes: 4.5 * HOUR, setOut: 9.5 * HOUR, endBy: 20 * HOUR },
  { visits: 2, minutes: 5.5 * HOUR, setOut: 9.5 * HOUR, endBy: 21 * HOUR },
  { visits: 3, minutes: 6.5 * HOUR, setOut: 9 * HOUR, endBy: 21.5 * HOUR },
  { visits: 3, minutes: 7.5 * HOUR, setOut: 8.5 * HOUR, endBy: 21.5 * HOUR },
  { visits: 4, minutes: 9 * HOUR, setOut: 8 * HOUR, endBy: 22 * HOUR },
  { visits: 5, minutes: 10 * HOUR, setOut: 8 * HOUR, endBy: 22 * HOUR },
  { visits: 6, minutes: 11 * HOUR, setOut: 7.5 * HOUR, endBy: 22.5 * HOUR },
] as const;
const PACE_STEPS: Record<Pace, number> = { relaxed: 1, normal: 3, packed: 5 };

/** Points for each hour in a class, compared with second class or economy. */
const SEAT_COMFORT: Record<string, number> = {
  hard_seat: -8,
  soft_sleeper: 3,
  premium_economy: 6,
  first: 9,
  business: 14,
};
/** The penalty for each change, and for each rough choice that cannot be avoided for a party that needs care. */
const POINTS = { change: 35, rough: 400 };
const FAME = { landmark: 1.5, notable: 0.4 };
const DAYLIGHT = { from: 9 * HOUR, to: 18.5 * HOUR };
const USUAL = { rating: 4.2, yuanADay: 300 };

export interface Scoring extends Drawbacks {
  /** Points for one minor unit of the party's money. */
  thrift: number;
  pace: (typeof PACES)[number];
  continuity: Continuity;
  merit(visit: Visit, day: CityDay): number;
}

/** What counts against a journey that takes long, goes at a bad time or gives no proper night. */
export function hardshipOf(journey: Journey): number {
  const { rides, start, end, boardBy, departs } = journey;
  if (rides.length === 0) return 0;
  const atGate = toMinutes(clockOf(start)) - (departs - boardBy);
  const arrival = toMinutes(clockOf(end));
  const late = arrival < 6 * HOUR ? Math.min(arrival + 2.5 * HOUR, 9 * HOUR - arrival) : arrival - 21.5 * HOUR;
  const unsocial = (Math.max(0, 8 * HOUR - atGate) + Math.max(0, late)) / HOUR;
  const nights = daysBetween(dayOf(start), journey.firstNight);
  const hours = (journey.outAt - boardBy) / HOUR;
  const seat = sum(rides, (ride) => Math.min(0, seatComfortOf(ride)));
  const night = rides.some(({ offer }) => offer.kind === "flight") ? 70 : 40;
  return (
    4 * hours + 8 * Math.max(0, hours - 15) + 26 * unsocial + nights * night - seat + POINTS.change * (rides.length - 1)
  );
}

const seatComfortOf = ({ offer: { seat, start, end } }: Ride): number =>
  ((SEAT_COMFORT[seat] ?? 0) * (minuteOf(end) - minuteOf(start))) / HOUR;

export const luxuryOfJourney = ({ rides }: Journey): number => sum(rides, (ride) => Math.max(0, seatComfortOf(ride)));

/** A perfect score comes from a handful of reviews, so it counts as a usual one. */
const trusted = (rating = 4): number => (rating >= 5 ? USUAL.rating : rating);

export function luxuryOfRoom({ offer: { details }, grade }: Room): number {
  return details.nights * (36 * (grade - 1) + 40 * (trusted(details.rating) - 4));
}

export function appealOf({ rating, fame }: Pick<SightOption, "rating" | "fame">): number {
  return Math.max(0.2, trusted(rating) - 3.5) + (fame ? FAME[fame] : 0);
}

function meritOf(visit: Visit, { wet }: CityDay): number {
  const { sight, ticket, minutes, interests } = visit;
  if (isShow(visit)) return 0;
  const worth = sight ? appealOf(sight) * (40 + 18 * Math.min(minutes / HOUR, 4)) : 130;
  const weather = !wet ? 1 : sight?.indoor ? 1.25 : sight?.indoor === false || ticket ? 0.55 : 0.85;
  return (worth + (25 + worth / 2) * Math.min(interests.length, 2)) * weather;
}

export function scoringOf(style: Style, model: Model, lowest: number): Scoring {
  const { cities, legs, policies, problem } = model;
  const { wishes } = problem;
  const weights = STYLES[style];
  const continuity = continuityOf(problem);
  // In another currency, "a yuan" is estimated from what the cheapest trip costs in it.
  const yuan = model.currency === "CNY" ? 100 * wishes.people : Math.max(1, lowest / (wishes.days * USUAL.yuanADay));
  const daylight = (at: number, from: number, to: number): number =>
    sum(cities[at]?.days ?? [], ({ midnight }) => overlap(from, to, midnight + DAYLIGHT.from, midnight + DAYLIGHT.to));

  function journey(one: Journey, leg: number): number {
    const [before, after] = [cities[leg - 1], cities[leg]];
    const leaves = one.boardBy - (before ? travelMinutes(centreOf(before.place), one.from) : 0);
    const isThere = one.outAt + (after ? travelMinutes(one.to, centreOf(after.place)) : 0);
    const lost = (daylight(leg - 1, leaves, Infinity) + daylight(leg, -Infinity, isThere)) / HOUR;
    const isHomeLate = leg === legs.length - 1 && isOvernight(one);
    const overrun = isHomeLate ? 150 + (20 * Math.max(0, one.arrives - one.departs - 14 * HOUR)) / HOUR : 0;
    const comfort = weights.luxury * luxuryOfJourney(one) - weights.hardship * (hardshipOf(one) + overrun);
    const kept = sum(one.rides, ({ offer }) => continuity.toOffer(offer)) / (one.rides.length || 1);
    return weights.hour * lost - comfort + POINTS.rough * one.rough.length - kept;
  }

  const known = new Map<Journey, number>();
  return {
    thrift: weights.yuan / yuan,
    pace: PACES[PACE_STEPS[paceOf(wishes)] + weights.pace] ?? PACES[3],
    continuity,
    journey(one, leg) {
      if (!known.has(one)) known.set(one, journey(one, leg));
      return known.get(one) ?? 0;
    },
    room(room, { place }) {
      const commute = room.offer.details.nights * travelMinutes(room.site, centreOf(place));
      return 0.8 * commute - weights.luxury * luxuryOfRoom(room) - continuity.toOffer(room.offer);
    },
    extra({ offer, count }) {
      // Policies are listed best first, and one car for everyone is better than two.
      const rank = offer.kind === "insurance" ? policies.findIndex((policy) => policy.offer === offer) : count;
      return 30 * rank - continuity.toOffer(offer);
    },
    merit: (visit, day) => meritOf(visit, day) + continuity.toVisit(visit, day),
  };
}
