import { addDays, type Day, daysBetween } from "@/lib/platform/time";
import { toNumber, toYear } from "../numerals";
import type { Parts, Reader } from "../patterns";
import type { DateValue, Value } from "../span";
import {
  add,
  dayInMonth,
  type Month,
  mondayOf,
  monthIn,
  monthOf,
  nextInMonths,
  nextWeekday,
  period,
  yearOf,
} from "./calendar";
import { MONTHS, NEAR_DAYS, toShift, UNITS, WEEKDAYS } from "./words";

const IMPOSSIBLE: Value = { type: "impossible-date" };
/** The number of days that "a few days" and 这几天 stand for. */
const FEW = 3;

const toMonthNumber = (month: string): number => MONTHS.meaningOf(month) ?? toNumber(month);
export const isMonth = (month: string): boolean => toMonthNumber(month) >= 1 && toMonthNumber(month) <= 12;
const toCount = (count = ""): number => (/few|several|几/.test(count) ? FEW : toNumber(count));

export function namedYear({ year, yearShift }: Parts, today: Day): number | undefined {
  if (year) return toYear(year);
  return yearShift ? yearOf(today) + (toShift(yearShift) ?? 0) : undefined;
}

/** The month that the words name. With no year it is the next of that name, counting this one. */
export function namedMonth(parts: Parts, today: Day): Month {
  const now = monthOf(today);
  if (!parts.month) return now + (toShift(parts.monthShift) ?? 0);
  const year = namedYear(parts, today);
  const month = monthIn(year ?? yearOf(today), toMonthNumber(parts.month));
  if (year) return month;
  const shift = toShift(parts.monthShift) ?? 0;
  if (shift < 0) return month < now ? month : month - 12;
  return month >= now + shift ? month : month + 12;
}

function oneDay(parts: Parts, day: number, today: Day): DateValue | undefined {
  const month = namedMonth(parts, today);
  if (parts.year || parts.yearShift || parts.monthShift) {
    const first = dayInMonth(month, day);
    return first ? period(first) : undefined;
  }
  const first = nextInMonths(month, parts.month ? 12 : 1, day, today);
  return first ? { ...period(first), loose: parts.month ? "day-of-year" : "day-of-month" } : undefined;
}

/** Reads a `day`, or a range up to `lastDay`, with whatever was said of its month and year. */
export function readDate(parts: Parts, today: Day): Value | undefined {
  const date = isMonth(parts.month ?? "1") ? oneDay(parts, toNumber(parts.day), today) : undefined;
  if (!date) return parts.month || parts.monthShift ? IMPOSSIBLE : undefined;
  if (!parts.lastDay) return date;
  const lastDay = toNumber(parts.lastDay);
  const crossesMonths = lastDay < toNumber(parts.day);
  const last = dayInMonth(monthOf(date.first) + (crossesMonths ? 1 : 0), lastDay);
  if (last) return { ...date, ...period(date.first, last) };
  return lastDay <= 31 ? IMPOSSIBLE : undefined;
}

/**
 * Reads a date whose month stands after its days. "28 to 3 March" spans two months, so it is left to be read as two
 * dates.
 */
export function readDateBeforeMonth(parts: Parts, today: Day): Value | undefined {
  const backwards = parts.lastDay && toNumber(parts.lastDay) <= toNumber(parts.day);
  return backwards ? undefined : readDate(parts, today);
}

export function readNearDay({ near, further = "" }: Parts, today: Day): Value {
  const days = NEAR_DAYS.meaningOf(near) ?? 0;
  return period(addDays(today, days + Math.sign(days) * further.length));
}

/** A weekday in the week that `shift` names, or else the next of that name. */
export function readWeekday({ weekday, shift }: Parts, today: Day): Value {
  const number = WEEKDAYS.meaningOf(weekday) ?? 1;
  const weeks = toShift(shift);
  if (weeks === undefined) return { ...period(nextWeekday(number, today)), loose: "weekday" };
  return period(addDays(mondayOf(today), 7 * weeks + number - 1));
}

/** A reader of the first such weekday on or after so many days from today. */
export function weekdayFrom(days: number): (parts: Parts, today: Day) => Value {
  return ({ weekday }, today) => period(nextWeekday(WEEKDAYS.meaningOf(weekday) ?? 1, addDays(today, days)));
}

/** Today moved by `count` units. */
export function away({ count, unit, past }: Parts, today: Day): Day {
  const step = UNITS.meaningOf(unit) ?? { unit: "day", size: 1 };
  const sign = past ? -1 : 1;
  if (count !== "半") return add(today, sign * toCount(count) * step.size, step.unit);
  return step.unit === "year" ? add(today, sign * 6, "month") : addDays(today, sign * 15);
}

/** The day that is `count` units from today: 三天后, "two weeks ago". */
export function readOffset(parts: Parts, today: Day): Value {
  const date = period(away(parts, today));
  const days = daysBetween(today, date.first);
  return parts.onward ? { ...date, daysOn: days, ...(parts.onward === "later" && { shift: days }) } : date;
}

/** Words that move a planned day by `count` units: 推迟两天, "a week earlier". */
export function readShift(parts: Parts, today: Day): Value {
  const days = daysBetween(today, away(parts, today));
  return { type: "date-shift", days, shift: days };
}

/** A reader of words that always mean the same days, counted from today. */
export function fromToday(first: number, last = first): (parts: Parts, today: Day) => DateValue {
  return (_, today) => period(addDays(today, first), addDays(today, last));
}

/** A reader of words that count from another date in the conversation. */
export function shiftBy(days: number): Reader {
  return () => ({ type: "date-shift", days });
}
