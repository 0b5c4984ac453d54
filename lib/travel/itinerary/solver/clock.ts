// The solver counts time in whole minutes since 1970.
import { type Day, instantAt, inZone, minutes } from "@/lib/platform/time";

export const HOUR = 60;
export const DAY = 24 * HOUR;

export const minuteOf = (iso: string): number => Math.round(Date.parse(iso) / minutes(1));
export const isoOf = (minute: number, zone: string): string => inZone(new Date(minutes(minute)), zone);

/** Counted back from noon, so that the day's hours are right when the clocks change in the night. */
export function midnightOf(day: Day, zone: string): number {
  return instantAt(day, 12 * HOUR, zone).getTime() / minutes(1) - 12 * HOUR;
}

export function overlap(start: number, end: number, otherStart: number, otherEnd: number): number {
  return Math.max(0, Math.min(end, otherEnd) - Math.max(start, otherStart));
}

export function sum<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((total, item) => total + measure(item), 0);
}

/** The item with the lowest measure; the first, if several tie. */
export function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let [best, lowest]: [T | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const item of items) {
    const value = measure(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}
