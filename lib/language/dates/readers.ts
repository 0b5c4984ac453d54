import { addDays, type Day, weekdayOf } from "../../time";
import { toNumber, toYear } from "../numerals";
import type { Parts } from "../patterns";
import type { DateValue, Value } from "../span";
import {
  add,
  dayInMonth,
  endOf,
  type Month,
  mondayOf,
  monthIn,
  monthOf,
  nextInMonths,
  nextWeekday,
  period,
  rankedWeekday,
  remainder,
  startOf,
  yearOf,
} from "./calendar";
import { MONTHS, NEAR_DAYS, PORTIONS, type Portion, toShift, UNITS, WEEKDAYS } from "./words";

const IMPOSSIBLE: Value = { type: "impossible-date" };
/** What "a few days" and 这几天 stand for. */
const FEW = 3;

const toMonthNumber = (month: string): number => MONTHS.meaningOf(month) ?? toNumber(month);
const toCount = (count = ""): number => (/few|several|几/.test(count) ? FEW : toNumber(count));

export function namedYear({ year, yearShift }: Parts, today: Day): number | undefined {
  if (year) return toYear(year);
  return yearShift ? yearOf(today) + (toShift(yearShift) ?? 0) : undefined;
}

/** The month that the words name. With no year it is the next of that name, counting this one. */
function namedMonth(parts: Parts, today: Day): Month {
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

/** A `day`, or a run up to `lastDay`, with whatever was said of its month and year. */
export function readDate(parts: Parts, today: Day): Value | undefined {
  const month = parts.month ? toMonthNumber(parts.month) : 1;
  const date = month >= 1 && month <= 12 ? oneDay(parts, toNumber(parts.day), today) : undefined;
  if (!date) return parts.month || parts.monthShift ? IMPOSSIBLE : undefined;
  if (!parts.lastDay) return date;
  const lastDay = toNumber(parts.lastDay);
  const crossesMonths = lastDay < toNumber(parts.day);
  const last = dayInMonth(monthOf(date.first) + (crossesMonths ? 1 : 0), lastDay);
  if (last) return { ...date, ...period(date.first, last) };
  return lastDay <= 31 ? IMPOSSIBLE : undefined;
}

/** As `readDate`, where the month stands beside the last day: "28 to 3 March" is left to be read as two dates. */
export function readDateBeforeMonth(parts: Parts, today: Day): Value | undefined {
  const backwards = parts.lastDay && toNumber(parts.lastDay) <= toNumber(parts.day);
  return backwards || toNumber(parts.day) > 39 ? undefined : readDate(parts, today);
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

export function readWeekend({ shift }: Parts, today: Day): Value {
  const saturday = addDays(mondayOf(today), 7 * (toShift(shift) ?? 0) + 5);
  const weekend = remainder(saturday, addDays(saturday, 1), today);
  return shift || weekdayOf(today) === 7 ? weekend : { ...weekend, loose: "weekday" };
}

/** Days of a week, counted from Monday as 0. */
const IN_WEEK: Record<Portion, [number, number]> = {
  start: [0, 1],
  middle: [2, 3],
  end: [4, 6],
  "first-third": [0, 2],
  "middle-third": [1, 3],
  "last-third": [3, 6],
};

export function readWeek({ shift, portion }: Parts, today: Day): Value {
  const monday = addDays(mondayOf(today), 7 * (toShift(shift) ?? 0));
  const part = PORTIONS.meaningOf(portion);
  const [first, last] = part ? IN_WEEK[part] : [0, 6];
  return remainder(addDays(monday, first), addDays(monday, last), today);
}

/** Days of a month; 31 stands for the last. */
const IN_MONTH: Record<Portion, [number, number]> = {
  start: [1, 1],
  middle: [15, 15],
  end: [31, 31],
  "first-third": [1, 10],
  "middle-third": [11, 20],
  "last-third": [21, 31],
};

export function readMonth(parts: Parts, today: Day): Value | undefined {
  if (parts.month && !(toMonthNumber(parts.month) >= 1 && toMonthNumber(parts.month) <= 12)) return undefined;
  const part = PORTIONS.meaningOf(parts.portion);
  const [first, last] = part ? IN_MONTH[part] : [1, 31];
  const day = (month: Month, number: number): Day => dayInMonth(month, number) ?? endOf(month);
  let month = namedMonth(parts, today);
  const isOpen = !parts.year && !parts.yearShift && !parts.monthShift;
  if (isOpen && day(month, last) < today) month += parts.month ? 12 : 1;
  return remainder(day(month, first), day(month, last), today);
}

/** Days of a year. */
const IN_YEAR: Record<Portion, [string, string]> = {
  start: ["01-01", "01-01"],
  middle: ["06-30", "06-30"],
  end: ["12-31", "12-31"],
  "first-third": ["01-01", "04-30"],
  "middle-third": ["05-01", "08-31"],
  "last-third": ["09-01", "12-31"],
};

export function readYear(parts: Parts, today: Day): Value {
  const part = PORTIONS.meaningOf(parts.portion);
  const [first, last] = part ? IN_YEAR[part] : ["01-01", "12-31"];
  const year = namedYear(parts, today) ?? yearOf(today) + (`${yearOf(today)}-${last}` < today ? 1 : 0);
  return remainder(`${year}-${first}`, `${year}-${last}`, today);
}

/** "The first Friday of next month", "the last weekend in May", 五月第二周. */
export function readRanked(parts: Parts, today: Day): Value {
  const rank = /last|最后/.test(parts.rank ?? "") ? -1 : toNumber(parts.rank);
  const inMonth = (month: Month): DateValue => {
    if (parts.wholeDay) return period(rank < 0 ? endOf(month) : addDays(startOf(month), rank - 1));
    // A week belongs to the month that holds its Thursday.
    if (parts.week) return periodOf(mondayOf(rankedWeekday(month, rank, 4)), 7);
    if (parts.weekend) return periodOf(rankedWeekday(month, rank, 6), 2);
    return period(rankedWeekday(month, rank, WEEKDAYS.meaningOf(parts.weekday) ?? 1));
  };
  const month = namedMonth(parts, today);
  const { first, last = first } = inMonth(month);
  const isOpen = parts.month && !parts.year && !parts.yearShift;
  return isOpen && last < today ? inMonth(month + 12) : remainder(first, last, today);
}

const periodOf = (first: Day, days: number): DateValue => period(first, addDays(first, days - 1));

function away({ count, unit, past }: Parts, today: Day): Day {
  const step = UNITS.meaningOf(unit) ?? { unit: "day", size: 1 };
  const sign = past ? -1 : 1;
  if (count !== "半") return add(today, sign * toCount(count) * step.size, step.unit);
  return step.unit === "year" ? add(today, sign * 6, "month") : addDays(today, sign * 15);
}

/** The day that is `count` units from today: 三天后, "two weeks ago". */
export const readOffset = (parts: Parts, today: Day): Value => period(away(parts, today));

/** So many units starting today, or ending yesterday: 未来五天, "the past week". */
export function readStretch(parts: Parts, today: Day): Value {
  const edge = away(parts, today);
  return parts.past ? period(edge, addDays(today, -1)) : period(today, addDays(edge, -1));
}
