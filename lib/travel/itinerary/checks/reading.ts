import type { OfferOf } from "../../catalogue/offer";
import { cityOf, findPlace, type Location } from "../../places";
import { keyOf, type Place } from "../../places/place";
import { type Entry, entriesOf, type Itinerary } from "../itinerary";
import type { Fault } from "../problem";

export type Faults = Generator<Fault>;
export type LegEntry = Entry & { offer: OfferOf<"train" | "flight"> };

export const fault = (rule: string, detail: string): Fault => ({ rule, detail });

export const minutesBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / 60_000;

export function townOf(place: Place): Location | undefined {
  const location = findPlace(keyOf(place));
  return location && cityOf(location);
}

export function legsOf(trip: Itinerary): LegEntry[] {
  return entriesOf(trip).filter((entry): entry is LegEntry => ["train", "flight"].includes(entry.offer?.kind ?? ""));
}

export const isVisit = ({ kind }: Entry): boolean => ["sight", "tour", "concert"].includes(kind);

/** The time in one city, between the journey there and the journey on. */
export interface Stop {
  cityId: string | null;
  arrival: LegEntry;
  departure: LegEntry;
}

export function stopsOf(trip: Itinerary): Stop[] {
  const legs = legsOf(trip);
  return legs.flatMap((arrival, at) => {
    const departure = legs[at + 1];
    return departure ? [{ cityId: arrival.offer.details.to.city.id, arrival, departure }] : [];
  });
}

export function isDuring({ arrival, departure }: Stop, { start, end }: Entry): boolean {
  return minutesBetween(arrival.end, start) >= 0 && minutesBetween(end, departure.start) >= 0;
}
