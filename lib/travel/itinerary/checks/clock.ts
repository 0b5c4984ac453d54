// Checks the trip's times: nothing overlaps, and there is time to get to each thing, to board and to eat.

import { addDays, dayOf } from "@/lib/platform/time";
import { airportByCode, distanceKm } from "../../places";
import { type Entry, entriesOf, type Itinerary, type Point } from "../itinerary";
import type { Problem } from "../problem";
import {
  type Faults,
  fault,
  isDuring,
  isVisit,
  minutesBetween,
  type RideEntry,
  type Stop,
  stopsOf,
  townOf,
  waysOf,
} from "./reading";

/** The fastest that anyone gets around in or near a city, door to door. */
const QUICKEST = { minutes: 5, kmPerHour: 60 };
const MEALS = [
  ["lunch", "11:00", "14:30"],
  ["dinner", "17:00", "21:00"],
] as const;

function boardingMinutes({ offer: { kind, details } }: RideEntry): number {
  if (kind === "train") return 30;
  return townOf(details.from.city)?.country === townOf(details.to.city)?.country ? 90 : 150;
}

function pointOf({ ref, offer }: Entry, end: "from" | "to", { sights }: Problem): Point | undefined {
  if (offer?.kind === "flight") return airportByCode(offer.details[end].code ?? "");
  return sights.find(({ id }) => id === ref)?.point;
}

/** Checks that consecutive places have transfers between them that are long enough for the distance. */
function* checkWays(timed: Entry[], problem: Problem): Faults {
  let [last, travelled]: [Entry | undefined, number] = [undefined, 0];
  for (const entry of timed) {
    const isLocal = entry.kind === "transfer" && !entry.own;
    if (isLocal) travelled += minutesBetween(entry.start, entry.end);
    if (isLocal || entry.kind === "meal") continue;
    if (last && (isVisit(last) || isVisit(entry))) {
      const [from, to] = [pointOf(last, "to", problem), pointOf(entry, "from", problem)];
      const km = from && to ? distanceKm(from, to) : 0;
      if (travelled < QUICKEST.minutes + (60 * km) / QUICKEST.kmPerHour) {
        yield fault("transfer", `${travelled} minutes are too few from ${last.title} to ${entry.title}`);
      }
    }
    [last, travelled] = [entry, 0];
  }
}

/**
 * Checks that a meal is planned whenever an hour of its usual time is free of journeys and the ways to and from them.
 */
function* checkMeals(stop: Stop, entries: Entry[]): Faults {
  const { arrival, departure } = stop;
  const here = entries.filter((entry) => isDuring(stop, entry));
  const isFood = (entry: Entry): boolean =>
    entry.kind === "meal" || (isVisit(entry) && minutesBetween(entry.start, entry.end) >= 5 * 60);
  for (let date = dayOf(arrival.end); date <= dayOf(departure.start); date = addDays(date, 1)) {
    const offset = (here.find(({ start }) => dayOf(start) === date)?.end ?? arrival.end).slice(19);
    for (const [name, from, to] of MEALS) {
      const opens = `${date}T${from}:00${offset}`;
      const length = minutesBetween(opens, `${date}T${to}:00${offset}`);
      const shared = (start: number, end: number): number => Math.min(end, length) - Math.max(start, 0);
      const free = minutesBetween(opens, arrival.end) + (arrival.rides.at(-1)?.kind === "flight" ? 150 : 90);
      const gone = minutesBetween(opens, departure.start) - (departure.rides[0]?.kind === "flight" ? 210 : 90);
      const eats = here
        .filter(isFood)
        .some(({ start, end }) => shared(minutesBetween(opens, start), minutesBetween(opens, end)) >= 60);
      if (shared(free, gone) >= 60 && !eats) yield fault("meal", `there is no time for ${name} on ${date}`);
    }
  }
}

export function* checkClock(trip: Itinerary, problem: Problem): Faults {
  const timed = entriesOf(trip).filter(({ kind }) => !["hotel", "car", "insurance"].includes(kind));
  for (const [at, entry] of timed.entries()) {
    const before = timed[at - 1];
    if (!(minutesBetween(entry.start, entry.end) > 0)) yield fault("overlap", `${entry.title} takes no time`);
    if (before && minutesBetween(before.end, entry.start) < 0) {
      yield fault("overlap", `${entry.title} starts before ${before.title} ends`);
    }
  }
  for (const leg of waysOf(trip, problem).flatMap(({ rides }) => rides.slice(0, 1))) {
    const free = timed[timed.indexOf(leg) - 1]?.end ?? problem.now;
    if (minutesBetween(free, leg.start) < boardingMinutes(leg))
      yield fault("boarding", `no time to board ${leg.offer.code}`);
  }
  if (timed[0] && minutesBetween(problem.now, timed[0].start) <= -1) yield fault("dates", `${timed[0].title} is past`);
  const [first, last] = [trip.days[0]?.date ?? "", trip.days.at(-1)?.date ?? ""];
  for (const { date, entries } of trip.days) {
    // Across the date line, an entry's own day may lie outside the trip's.
    const stray = entries.find(({ start }) => dayOf(start) !== date && dayOf(start) >= first && dayOf(start) <= last);
    if (stray) yield fault("dates", `${stray.title} is listed under ${date}`);
  }
  yield* checkWays(timed, problem);
  for (const stop of stopsOf(trip, problem)) yield* checkMeals(stop, timed);
}
