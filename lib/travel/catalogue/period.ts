// What a period means for each kind: how many days are paid for, which take stock, and when it starts and ends.
import { addDays, type Day, daysBetween, instantAt, inZone, minutes, toMinutes } from "@/lib/platform/time";
import { KINDS } from "./kinds";
import type { Stay } from "./kinds/kind";
import type { OfferKind } from "./offer";
import type { Period } from "./offer-id";
import type { Product } from "./product";

export const DAY_MINUTES = 1440;

export function lengthOfStay(stay: Stay, { date, endDate = date }: Period): number {
  return Math.max(1, daysBetween(date, endDate) + Number(stay.includesLastDay));
}

/** The days whose stock a booking takes. */
export function stockDays(kind: OfferKind, period: Period): Day[] {
  const { stay } = KINDS[kind];
  const length = stay?.takesStockDaily ? lengthOfStay(stay, period) : 1;
  return Array.from({ length }, (_, offset) => addDays(period.date, offset));
}

export function hasLeft(product: Product, date: Day, now: Date): boolean {
  // A quick way out for a day well ahead: no zone is a whole day from UTC, and a zone's offset is slow to look up.
  if (Date.parse(date) + minutes(product.startMinute - DAY_MINUTES) > now.getTime()) return false;
  return instantAt(date, product.startMinute, product.zone) <= now;
}

export function timesOf(product: Product, { date, endDate, time }: Period): { start: string; end: string } {
  const startMinute = time ? toMinutes(time) : product.startMinute;
  const start = instantAt(date, startMinute, product.zone);
  const end = endDate
    ? instantAt(endDate, closingMinute(startMinute + product.minutes, date === endDate), product.endZone)
    : arrivalOf(product, date, start);
  return { start: inZone(start, product.zone), end: inZone(end, product.endZone) };
}

/**
 * When a departure arrives. A timetable keeps its written times when the clocks change, so the journey is then an hour
 * longer or shorter.
 */
export function arrivalOf(product: Pick<Product, "minutes" | "endMinute" | "endZone">, date: Day, start: Date): Date {
  const written = product.endMinute === null ? undefined : instantAt(date, product.endMinute, product.endZone);
  // On a short hop the written time may then fall before the start, in which case the usual length is used.
  return written && written > start ? written : new Date(start.getTime() + minutes(product.minutes));
}

/**
 * The minute of the day at which a stay ends. It is the same however long the stay is, but never past midnight for one
 * that ends on the day it began.
 */
function closingMinute(firstEnd: number, isSameDay: boolean): number {
  return isSameDay ? Math.min(firstEnd, DAY_MINUTES - 1) : firstEnd % DAY_MINUTES;
}
