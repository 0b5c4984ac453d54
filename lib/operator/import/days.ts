import { addDays, earlierDay, laterDay } from "@/lib/platform/time";
import type { Draft } from "@/lib/travel/catalogue/product";
import { DAILY, runningDays } from "@/lib/travel/catalogue/schedule";

/** The days on which an imported product runs. */
export type Days = typeof DAILY;

export function daysIn({ schedule }: Draft): Days {
  // One is kept for every product, and a spread object takes several times the room.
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
