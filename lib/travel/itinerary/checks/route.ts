// Checks that the journeys lead through the cities to the end, each as it was asked for, and that every night has a
// bed.

import { addDays, clockOf, type Day, dayOf, daysBetween } from "@/lib/platform/time";
import { CABINS, TRAIN_SEATS } from "../../catalogue/classes";
import { connects } from "../../journeys";
import { type Entry, entriesOf, type Itinerary } from "../itinerary";
import type { Problem } from "../problem";
import type { LegWishes } from "../wishes";
import { type Faults, fault, minutesBetween, stopsOf, townsOf, type Way, waysOf } from "./reading";

/** Whether a journey runs through this night: it starts by that day, and ends at 04:00 or later on the next. */
export function takesNight({ start, end }: Pick<Entry, "start" | "end">, night: Day): boolean {
  return dayOf(start) <= night && `${dayOf(end)} ${clockOf(end)}` >= `${addDays(night, 1)} 04:00`;
}

function* checkRides({ rides, start, end }: Way, asked: LegWishes, { wishes }: Problem): Faults {
  for (const [at, ride] of rides.entries()) {
    const { kind, seat, code } = ride.offer;
    const modes = asked.mode ? [asked.mode === "flight" ? "flight" : "train"] : wishes.modes;
    if (modes?.length && !modes.includes(kind)) yield fault("mode", `${code} is a ${kind}`);
    if (asked.mode === "high_speed" && !/^[GCD]/i.test(code)) yield fault("mode", `${code} is no high-speed train`);
    const only = wishes.seat && Object.hasOwn(kind === "train" ? TRAIN_SEATS : CABINS, wishes.seat) && wishes.seat;
    if ((only ? seat !== only : seat === "standing") || wishes.notSeats?.includes(seat))
      yield fault("seat", `${code} is in class ${seat}`);
    if (kind === "train" && takesNight(ride, dayOf(ride.start)) && !seat.endsWith("sleeper")) {
      yield fault("bed", `${code} runs through the night with no berth`);
    }
    const before = rides[at - 1];
    if (!before) continue;
    if (!connects(before.offer, ride.offer))
      yield fault("connection", `${code} cannot be caught from ${before.offer.code}`);
    const dawn = `${dayOf(ride.start)}T04:00`;
    if (before.end < dawn && dawn <= ride.start && minutesBetween(before.end, ride.start) > 4 * 60) {
      yield fault("bed", `the night before ${code} is spent waiting`);
    }
  }
  const { departAfter = "00:00", departBefore = "23:59", arriveBefore } = asked;
  const isLate =
    arriveBefore && (dayOf(end) > dayOf(start) || (dayOf(end) === dayOf(start) && clockOf(end) > arriveBefore));
  if (rides.length > 0 && (clockOf(start) < departAfter || clockOf(start) > departBefore || isLate)) {
    yield fault("leg_time", `the journey at ${start} is not at the time asked for`);
  }
}

/**
 * The day that a journey belongs to. One that the traveller arranges with an arrival time counts on the day it arrives.
 */
const dayOfWay = ({ own, start, end }: Way, asked?: LegWishes): Day => dayOf(own && asked?.arriveBefore ? end : start);

function* checkWays(trip: Itinerary, problem: Problem): Faults {
  const { wishes, offers } = problem;
  const [ways, towns] = [waysOf(trip, problem), townsOf(problem)];
  const days = ways.map((way, at) => dayOfWay(way, wishes.legs?.[at]));
  if (ways.length !== towns.length - 1) yield fault("route", "the journeys are not those of the route");
  if (days[0] !== wishes.date || days.at(-1) !== addDays(wishes.date, wishes.days - 1)) {
    yield fault("dates", "it does not begin on the first day and end on the last");
  }
  for (const [at, way] of ways.entries()) {
    const [from, to] = [towns[at]?.id, towns[at + 1]?.id];
    const [first, last] = [way.rides[0]?.offer, way.rides.at(-1)?.offer];
    if (first && (first.details.from.city.id !== from || last?.details.to.city.id !== to)) {
      yield fault("route", `${first.code} does not follow the route`);
    }
    yield* checkRides(way, wishes.legs?.[at] ?? {}, problem);
    const isChosen = from !== to && Boolean(wishes.ownLegs?.includes(at));
    if (isChosen !== (way.own?.own === "chosen")) yield fault("own", `leg ${at + 1} is arranged by the wrong party`);
    const isSold = offers.some(
      ({ details, start }) =>
        "from" in details && details.from.city.id === from && details.to.city.id === to && dayOf(start) === days[at],
    );
    if (way.own?.own === "unsold" && isSold) yield fault("own", `${way.own.title} is on sale`);
    if (way.own && !trip.assumptions.includes("own_times"))
      yield fault("assumption", `the times of ${way.own.title} pass for real`);
  }

  // Nights per city are checked only if they can add up to the trip's length.
  const asked = wishes.destinations.map(({ nights }) => nights);
  const spare = asked.reduce<number>((left, nights) => left - (nights ?? 0), wishes.days - 1);
  for (const [at, nights] of spare === 0 || (spare > 0 && asked.includes(undefined)) ? asked.entries() : []) {
    const [first, last] = [days[at], days[at + 1]];
    if (nights !== undefined && first && last && daysBetween(first, last) !== nights) {
      yield fault("city_days", `stop ${at + 1} does not have ${nights} nights`);
    }
  }
}

export function* checkRoute(trip: Itinerary, problem: Problem): Faults {
  const { wishes } = problem;
  const dates = Array.from({ length: wishes.days }, (_, offset) => addDays(wishes.date, offset));
  if (trip.days.map(({ date }) => date).join() !== dates.join())
    yield fault("dates", "the days are not those asked for");
  yield* checkWays(trip, problem);

  const offers = entriesOf(trip).flatMap(({ offer }) => offer ?? []);
  const stops = stopsOf(trip, problem);
  const has = (kind: "hotel" | "car", cityId: string | null, from: Day, until: Day): boolean =>
    offers.some(
      (offer) =>
        offer.kind === kind &&
        offer.details.city.id === cityId &&
        dayOf(offer.start) <= from &&
        dayOf(offer.end) >= until,
    );
  for (const night of dates.slice(0, -1)) {
    const stop = stops.findLast(({ arrival }) => dayOf(arrival.start) <= night);
    const isOwn = ({ own, kind, start, end }: Entry): boolean =>
      !!own && kind === "hotel" && dayOf(start) <= night && night < dayOf(end);
    const hasBed =
      stop &&
      (takesNight(stop.arrival, night) ||
        entriesOf(trip).some(isOwn) ||
        has("hotel", stop.cityId, night, addDays(night, 1)));
    if (!hasBed) yield fault("bed", `there is no bed on ${night}`);
  }
  for (const { cityId, arrival, departure } of wishes.car ? stops : []) {
    // Whoever lands just before midnight picks the car up on the next day.
    if (!has("car", cityId, addDays(dayOf(arrival.end), 1), dayOf(departure.start)))
      yield fault("car", `no car in ${cityId}`);
  }
  const isInsured = offers.some(
    ({ kind, start, end }) => kind === "insurance" && dates.every((date) => dayOf(start) <= date && date <= dayOf(end)),
  );
  if (wishes.insurance && !isInsured) yield fault("insurance", "no policy covers every day");
}
