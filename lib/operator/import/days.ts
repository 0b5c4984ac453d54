import { addDays, earlierDay, laterDay } from "@/lib/platform/time";
import type { Draft } from "@/lib/travel/catalogue/product";
import { DAILY, runningDays, weekdayBits } from "@/lib/travel/catalogue/schedule";

/** The days on which an imported product runs. */
export type Days = typeof DAILY;

export function daysIn({ schedule }: Draft): Days {
  // The fields are copied one by one, since every product keeps such an object and a spread one takes several times the
  // memory.
  const { firstDay, lastDay, weekdays, everyWeeks } = { ...DAILY, ...schedule };
  return { firstDay, lastDay, weekdays, everyWeeks };
}

export function isDated({ firstDay, lastDay }: Days): boolean {
  return firstDay === lastDay;
}

export function nameOfDays({ firstDay, lastDay, weekdays }: Days): string {
  return `${firstDay} ${lastDay} ${weekdays}`;
}

export function shareADay(a: Days, b: Days): boolean {
  const firstDay = laterDay(a.firstDay, b.firstDay);
  const lastDay = earlierDay(a.lastDay, b.lastDay);
  if (firstDay > lastDay) return false;
  const both = { ...DAILY, firstDay, lastDay, weekdays: a.weekdays & b.weekdays };
  return !runningDays(both, firstDay, addDays(firstDay, 6)).next().done;
}

/** The weekdays that a schedule's bits stand for, with 1 for Monday. */
export function weekdaysIn(bits: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7].filter((weekday) => bits & weekdayBits([weekday]));
}
