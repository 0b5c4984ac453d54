import { addDays, type Day, weekdayOf } from "@/lib/platform/time";
import { toNumber } from "../numerals";
import type { Parts } from "../patterns";
import type { DateValue, Value } from "../span";
import { dayInMonth, endOf, type Month, mondayOf, period, rankedWeekday, remainder, startOf, yearOf } from "./calendar";
import { away, isMonth, namedMonth, namedYear } from "./read-days";
import { PORTIONS, type Portion, toShift, WEEKDAYS } from "./words";

export function readWeekend({ shift }: Parts, today: Day): Value {
  const saturday = addDays(mondayOf(today), 7 * (toShift(shift) ?? 0) + 5);
  const weekend = remainder(saturday, addDays(saturday, 1), today);
  return shift || weekdayOf(today) === 7 ? weekend : { ...weekend, loose: "weekday" };
}

/** The days of each part of a week, counted from Monday as 0. */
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

/** The days of each part of a month; 31 stands for the last. */
const IN_MONTH: Record<Portion, [number, number]> = {
  start: [1, 1],
  middle: [15, 15],
  end: [31, 31],
  "first-third": [1, 10],
  "middle-third": [11, 20],
  "last-third": [21, 31],
};

export function readMonth(parts: Parts, today: Day): Value | undefined {
  if (parts.month && !isMonth(parts.month)) return undefined;
  const part = PORTIONS.meaningOf(parts.portion);
  const [first, last] = part ? IN_MONTH[part] : [1, 31];
  const day = (month: Month, number: number): Day => dayInMonth(month, number) ?? endOf(month);
  let month = namedMonth(parts, today);
  const isOpen = !parts.year && !parts.yearShift && !parts.monthShift;
  if (isOpen && day(month, last) < today) month += parts.month ? 12 : 1;
  return remainder(day(month, first), day(month, last), today);
}

/** The days of each part of a year. */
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

/** Reads "the first Friday of next month", "the last weekend in May", 五月第二周. */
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

/** Reads a period of some days, weeks or months starting today, or ending yesterday: 未来五天, "the past week". */
export function readStretch(parts: Parts, today: Day): Value {
  const edge = away(parts, today);
  return parts.past ? period(edge, addDays(today, -1)) : period(today, addDays(edge, -1));
}

export const readFewDays = (_: Parts, today: Day): Value => readStretch({ count: "few" }, today);
