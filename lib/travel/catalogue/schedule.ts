import type { products } from "@/db/schema/inventory";
import { addDays, type Day, daysBetween, laterDay, weekdayOf } from "@/lib/platform/time";

type Schedule = Pick<typeof products.$inferSelect, "firstDay" | "lastDay" | "weekdays" | "everyWeeks">;

export const DAILY: Schedule = { firstDay: "2000-01-03", lastDay: "9999-12-31", weekdays: 0b1111111, everyWeeks: 1 };

/** Packs weekdays, from 1 for Monday to 7 for Sunday, into the bits of one number. */
export function weekdayBits(weekdays: readonly number[]): number {
  return weekdays.reduce((bits, weekday) => bits | (1 << (weekday - 1)), 0);
}

export function weekdaysBetween(first: Day, last: Day): number {
  const length = Math.min(7, daysBetween(first, last) + 1);
  return weekdayBits(Array.from({ length }, (_, offset) => weekdayOf(addDays(first, offset))));
}

/** The days from `first` to `last` on which a product runs, in order. */
export function* runningDays(schedule: Schedule, first: Day, last: Day): Generator<Day> {
  const { firstDay, lastDay, weekdays, everyWeeks } = schedule;
  const firstWeekday = weekdayOf(firstDay) - 1;
  const end = Math.min(daysBetween(firstDay, last), daysBetween(firstDay, lastDay));
  for (let offset = daysBetween(firstDay, laterDay(first, firstDay)); offset <= end; offset++) {
    const isWeekday = weekdays & (1 << ((firstWeekday + offset) % 7));
    if (isWeekday && Math.floor(offset / 7) % everyWeeks === 0) yield addDays(firstDay, offset);
  }
}

export function runsOn(schedule: Schedule, day: Day): boolean {
  return !runningDays(schedule, day, day).next().done;
}
