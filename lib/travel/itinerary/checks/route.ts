// The journeys lead through the cities and home again, and every night has a bed.

import { addDays, clockOf, type Day, dayOf } from "@/lib/platform/time";
import { CABINS, TRAIN_SEATS } from "../../catalogue/classes";
import { entriesOf, type Itinerary } from "../itinerary";
import type { Problem } from "../problem";
import { type Faults, fault, type LegEntry, legsOf, stopsOf, townOf } from "./reading";

/** Whether one is on board from the evening of that day until 04:00 or later. */
function takesNight({ start, end }: LegEntry, night: Day): boolean {
  return dayOf(start) <= night && `${dayOf(end)} ${clockOf(end)}` >= `${addDays(night, 1)} 04:00`;
}

function* checkLegs(trip: Itinerary, { wishes }: Problem): Faults {
  const legs = legsOf(trip);
  const towns = [wishes.from, ...wishes.destinations.map(({ city }) => city), wishes.from].map(
    (one) => townOf(one)?.id,
  );
  const followsRoute = legs.every(
    ({ offer: { details } }, at) => details.from.city.id === towns[at] && details.to.city.id === towns[at + 1],
  );
  if (legs.length !== towns.length - 1 || !followsRoute) yield fault("route", "the journeys do not follow the route");
  const [first, last] = [legs[0], legs.at(-1)].map((leg) => leg && dayOf(leg.start));
  if (first !== wishes.date || last !== addDays(wishes.date, wishes.days - 1)) {
    yield fault("dates", "it does not leave on the first day and return on the last");
  }
  for (const leg of legs) {
    const { kind, seat, code } = leg.offer;
    if (wishes.modes?.length && !wishes.modes.includes(kind)) yield fault("mode", `${code} is a ${kind}`);
    const asked = wishes.seat && Object.hasOwn(kind === "train" ? TRAIN_SEATS : CABINS, wishes.seat) && wishes.seat;
    if (asked ? seat !== asked : seat === "standing") yield fault("seat", `${code} is in class ${seat}`);
    if (kind === "train" && takesNight(leg, dayOf(leg.start)) && !seat.endsWith("sleeper")) {
      yield fault("bed", `${code} runs through the night with no berth`);
    }
  }
}

export function* checkRoute(trip: Itinerary, problem: Problem): Faults {
  const { wishes } = problem;
  const dates = Array.from({ length: wishes.days }, (_, offset) => addDays(wishes.date, offset));
  if (trip.days.map(({ date }) => date).join() !== dates.join())
    yield fault("dates", "the days are not those asked for");
  yield* checkLegs(trip, problem);

  const offers = entriesOf(trip).flatMap(({ offer }) => offer ?? []);
  const stops = stopsOf(trip);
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
    const hasBed = stop && (takesNight(stop.arrival, night) || has("hotel", stop.cityId, night, addDays(night, 1)));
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
