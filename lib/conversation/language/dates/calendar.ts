import { addDays, type Day, daysBetween, laterDay, weekdayOf } from "@/lib/platform/time";
import type { DateValue } from "../span";

export type Unit = "day" | "week" | "month" | "year";

/** Months are counted from year 0, so that they add up across years. */
export type Month = number;

export const yearOf = (day: Day): number => Number(day.slice(0, 4));
const dayOfMonth = (day: Day): number => Number(day.slice(8));
export const monthIn = (year: number, month: number): Month => year * 12 + month - 1;
export const monthOf = (day: Day): Month => monthIn(yearOf(day), Number(day.slice(5, 7)));

const toDay = (month: Month, day: number): Day =>
  new Date(Date.UTC(2000, month - 24_000, day)).toISOString().slice(0, 10);

export const startOf = (month: Month): Day => toDay(month, 1);
export const endOf = (month: Month): Day => toDay(month + 1, 0);

/** The given day of a month, or undefined if the month has no such day. */
export function dayInMonth(month: Month, day: number): Day | undefined {
  const found = toDay(month, day);
  return monthOf(found) === month ? found : undefined;
}

/** Enough tries to get from one 29 February to the next. */
const TRIES = 9;

/** The first such day on or after the anchor, trying `month` and then every `step` months. */
export function nextInMonths(month: Month, step: number, day: number, anchor: Day): Day | undefined {
  for (let tried = 0; tried < TRIES; tried++) {
    const found = dayInMonth(month + tried * step, day);
    if (found && found >= anchor) return found;
  }
  return undefined;
}

export const mondayOf = (day: Day): Day => addDays(day, 1 - weekdayOf(day));

/** The first such weekday on or after the anchor. */
export const nextWeekday = (weekday: number, anchor: Day): Day =>
  addDays(anchor, (weekday - weekdayOf(anchor) + 7) % 7);

/** The nth such weekday of a month, such as its second Sunday. A rank of -1 is the last. */
export function rankedWeekday(month: Month, rank: number, weekday: number): Day {
  const from = rank < 0 ? addDays(endOf(month), -6) : addDays(startOf(month), 7 * (rank - 1));
  return nextWeekday(weekday, from);
}

/** Adds days, weeks, months or years. A month after 31 January is the last day of February. */
export function add(day: Day, count: number, unit: Unit): Day {
  if (unit === "day" || unit === "week") return addDays(day, unit === "day" ? count : 7 * count);
  const month = monthOf(day) + (unit === "month" ? count : 12 * count);
  return dayInMonth(month, dayOfMonth(day)) ?? endOf(month);
}

export function period(first: Day, last: Day = first): DateValue {
  return last > first ? { type: "date", first, last } : { type: "date", first };
}

/** The rest of a period. One that is under way starts today, since nobody travels in the past. */
export function remainder(first: Day, last: Day, today: Day): DateValue {
  return period(first < today && today <= last ? today : first, last);
}

function nextMatch({ first, loose }: DateValue, anchor: Day): Day | undefined {
  if (loose === "weekday") return nextWeekday(weekdayOf(first), anchor);
  if (loose === "day-of-month") return nextInMonths(monthOf(anchor), 1, dayOfMonth(first), anchor);
  return nextInMonths(monthIn(yearOf(anchor), 1) + (monthOf(first) % 12), 12, dayOfMonth(first), anchor);
}

/** Moves a loose date to its first match on or after the anchor: "back on Sunday", said after a start date. */
export function countFrom(value: DateValue, anchor: Day): DateValue {
  const first = value.loose && nextMatch(value, anchor);
  if (!first) return value;
  return value.last
    ? { ...value, first, last: addDays(first, daysBetween(value.first, value.last)) }
    : { ...value, first };
}

/** A bare day this near to the days under discussion may lie in the month before or after theirs. */
const NEAR_DAYS = { weekday: 3, "day-of-month": 7 };

/**
 * Places a bare "the 15th" or "Friday" by the days under discussion: among them, or else near them, or else in their
 * month.
 */
export function dateNear(value: DateValue, first: Day, last: Day = first): DateValue {
  if (!value.loose || value.loose === "day-of-year") return value;
  const from = (day: Day): DateValue => countFrom(value, laterDay(day, value.first));
  const reach = NEAR_DAYS[value.loose];
  const [inside, near] = [from(first), from(addDays(first, -reach))];
  if (inside.first <= last) return inside;
  return near.first <= addDays(last, reach) ? near : from(startOf(monthOf(first)));
}
