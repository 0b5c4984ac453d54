// What the pages work out from a trip.

import type { Money } from "@/lib/platform/money";
import { type Day, dayOf } from "@/lib/platform/time";
import { type Entry, entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { Wishes } from "@/lib/travel/itinerary/wishes";

/** The parts of the budget. A part has one colour, in the chart and on the timeline. */
export const PARTS = {
  transport: { kinds: ["train", "flight"], color: "text-cool" },
  stay: { kinds: ["hotel"], color: "text-accent" },
  visits: { kinds: ["sight", "tour"], color: "text-sun" },
  shows: { kinds: ["concert"], color: "text-warm" },
  car: { kinds: ["car"], color: "text-ink" },
  insurance: { kinds: ["insurance"], color: "text-muted" },
} satisfies Record<string, { kinds: Entry["kind"][]; color: string }>;
export type Part = keyof typeof PARTS;

const PART_NAMES = Object.keys(PARTS) as Part[];

export function partOf({ kind, own }: Entry): Part | undefined {
  if (own && kind === "transfer") return "transport";
  return PART_NAMES.find((part) => (PARTS[part].kinds as string[]).includes(kind));
}

export function entriesIn(trip: Itinerary, part: Part): Entry[] {
  return entriesOf(trip).filter((entry) => partOf(entry) === part);
}

export function costOf(entries: Pick<Entry, "cost">[], { currency }: Money): Money {
  return { amount: entries.reduce((sum, { cost }) => sum + cost.amount, 0), currency };
}

export function spendingOf(trip: Itinerary): { part: Part; cost: Money }[] {
  const all = PART_NAMES.map((part) => ({ part, cost: costOf(entriesIn(trip, part), trip.total) }));
  return all.filter(({ cost }) => cost.amount > 0);
}

export function minutesOf({ start, end }: Entry): number {
  return Math.round((Date.parse(end) - Date.parse(start)) / 60_000);
}

/**
 * The cities in a trip's title. The return to the start is left out, and so is a start that is also the first
 * destination.
 */
export function citiesOf({ from, destinations, end }: Wishes): string[] {
  const names = [
    from.name,
    ...destinations.map(({ city }) => city.name),
    ...(end && end.id !== from.id ? [end.name] : []),
  ];
  return names.filter((name, at) => name !== names[at - 1]);
}

/** The entries of a part of the budget that are bought here, without those that the traveller arranges. */
export const boughtIn = (trip: Itinerary, part: Part): Entry[] => entriesIn(trip, part).filter(({ own }) => !own);

export const routeName = (wishes: Wishes): string => citiesOf(wishes).join(" → ");

/**
 * The time to show beside an entry, if any. A hotel that is reached after midnight is stored on the night before, so
 * its start would mislead.
 */
export function clockedAt(trip: Itinerary, { kind, start }: Entry): string | undefined {
  const isUnderWay = (way: Entry): boolean =>
    Date.parse(way.start) < Date.parse(start) && Date.parse(start) < Date.parse(way.end);
  const isReachedLater = kind === "hotel" && entriesIn(trip, "transport").some(isUnderWay);
  return kind === "insurance" || isReachedLater ? undefined : start;
}

/** The hotel for a night after check-in. A stay is an entry only of its first day, so later nights must look it up. */
export function laterNightAt(trip: Itinerary, date: Day): Entry | undefined {
  const isThatDay = (entry: Entry): boolean =>
    trip.days.some((day) => day.date === date && day.entries.includes(entry));
  return entriesIn(trip, "stay").find(
    (stay) => dayOf(stay.start) <= date && date < dayOf(stay.end) && !isThatDay(stay),
  );
}
