// What small children and the frail are spared.
import { clockOf, dayOf } from "@/lib/platform/time";
import type { Offer } from "../../catalogue/offer";
import { isHostel } from "../../catalogue/room-types";
import { entriesOf, type Hardship } from "../itinerary";
import { needsCare, type Wishes } from "../wishes";
import type { Journey, Model, Room } from "./model";
import { productOf } from "./revision";

/** To leave or arrive before this, after midnight, costs the night's sleep. */
const MORNING = "05:00";

/** The ways in which an offer is hard on the party. None if the party needs no care, or asked for that class. */
export function roughnessOf(offer: Offer, wishes: Wishes): Hardship[] {
  if (!needsCare(wishes)) return [];
  if (offer.kind === "hotel") return isHostel(offer) ? ["hostel"] : [];
  const { kind, seat, start, end } = offer;
  const isAsked = seat === (wishes.seat ?? wishes.trainSeat);
  const isAtNight =
    clockOf(start) < MORNING || clockOf(end) < MORNING || (kind === "flight" && dayOf(end) > dayOf(start));
  const hard: Hardship[] = !isAsked && (seat === "hard_sleeper" || seat === "hard_seat") ? [seat] : [];
  return isAtNight ? [...hard, "red_eye"] : hard;
}

/** The indexes of the legs and then the stays. Rough choices can be ruled out of each separately. */
export const partsToSpare = ({ legs, cities }: Model): number[] => [...legs, ...cities].map((_, at) => at);

/** The model with the rough choices removed from those parts, except any that the trip being revised already had. */
export function sparing(model: Model, parts: number[]): Model {
  const { legs, cities, problem } = model;
  const earlier = problem.revision?.trip;
  const fareOf = (offer: Offer): string => `${productOf(offer)} ${offer.seat}`;
  const kept =
    earlier && needsCare(earlier.wishes) ? entriesOf(earlier).flatMap(({ offer }) => (offer ? fareOf(offer) : [])) : [];
  const isEasy = ({ rough, rides }: Journey): boolean =>
    rough.length === 0 || rides.every(({ offer }) => kept.includes(fareOf(offer)));
  const isRestful = ({ rough, offer }: Room): boolean => rough.length === 0 || kept.includes(fareOf(offer));
  return {
    ...model,
    legs: legs.map((leg, at) => (parts.includes(at) ? { ...leg, journeys: leg.journeys.filter(isEasy) } : leg)),
    cities: cities.map((city, at) =>
      parts.includes(legs.length + at)
        ? { ...city, roomsFrom: (night) => city.roomsFrom(night)?.filter(isRestful) }
        : city,
    ),
  };
}
