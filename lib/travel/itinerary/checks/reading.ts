import { addDays, type Day, instantAt, inZone, toMinutes } from "@/lib/platform/time";
import type { OfferOf } from "../../catalogue/offer";
import { cityOf, findPlace, type Location } from "../../places";
import { keyOf, type Place } from "../../places/place";
import { type Entry, entriesOf, type Itinerary } from "../itinerary";
import type { Fault, Problem } from "../problem";

export type Faults = Generator<Fault>;
export type RideEntry = Entry & { offer: OfferOf<"train" | "flight"> };

export const fault = (rule: string, detail: string): Fault => ({ rule, detail });

export const minutesBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / 60_000;

export function townOf(place: Place): Location | undefined {
  const location = findPlace(keyOf(place));
  return location && cityOf(location);
}

export const isRide = (entry: Entry): entry is RideEntry => ["train", "flight"].includes(entry.offer?.kind ?? "");

export const isVisit = ({ kind }: Entry): boolean => ["sight", "tour", "concert"].includes(kind);

/**
 * The journey from one city of the route to the next. It has no rides if the traveller arranges it, or is there
 * already.
 */
export interface Way {
  rides: RideEntry[];
  own?: Entry;
  start: string;
  end: string;
}

/** The start, each destination, and the end. */
export function townsOf({ wishes }: Problem): (Location | undefined)[] {
  return [wishes.from, ...wishes.destinations.map(({ city }) => city), wishes.end ?? wishes.from].map(townOf);
}

export function waysOf(trip: Itinerary, problem: Problem): Way[] {
  const ways: Way[] = [];
  const entries = entriesOf(trip);
  for (const [at, entry] of entries.entries()) {
    const { start, end } = entry;
    const last = ways.at(-1);
    if (entry.own && entry.kind === "transfer") ways.push({ rides: [], own: entry, start, end });
    else if (isRide(entry) && last && entries[at - 1]?.change)
      Object.assign(last, { rides: [...last.rides, entry], end });
    else if (isRide(entry)) ways.push({ rides: [entry], start, end });
  }
  const { wishes, now } = problem;
  const towns = townsOf(problem);
  const leaving = wishes.legs?.at(-1)?.departAfter ?? wishes.legs?.at(-1)?.departBefore;
  const staying = (town: Location | undefined, other: Location | undefined, day: Day, minute: number): Way[] => {
    if (!town || town.id !== other?.id) return [];
    const instant = inZone(new Date(Math.max(instantAt(day, minute, town.zone).getTime(), Date.parse(now))), town.zone);
    return [{ rides: [], start: instant, end: instant }];
  };
  return [
    ...staying(towns[0], towns[1], wishes.date, toMinutes(wishes.legs?.[0]?.arriveBefore ?? "00:00")),
    ...ways,
    ...staying(
      towns.at(-1),
      towns.at(-2),
      addDays(wishes.date, wishes.days - 1),
      leaving ? Math.max(0, toMinutes(leaving) - 90) : 24 * 60 - 1,
    ),
  ];
}

/** The time in one city, between the journey there and the journey on. */
export interface Stop {
  cityId: string | null;
  arrival: Way;
  departure: Way;
}

export function stopsOf(trip: Itinerary, problem: Problem): Stop[] {
  const [ways, towns] = [waysOf(trip, problem), townsOf(problem)];
  return ways.flatMap((arrival, at) => {
    const departure = ways[at + 1];
    return departure ? [{ cityId: towns[at + 1]?.id ?? null, arrival, departure }] : [];
  });
}

export function isDuring({ arrival, departure }: Stop, { start, end }: Entry): boolean {
  return minutesBetween(arrival.end, start) >= 0 && minutesBetween(end, departure.start) >= 0;
}
