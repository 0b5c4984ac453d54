import type { Text } from "@/lib/platform/locale";
import { Day } from "@/lib/platform/time";
import { isDateSerial, serialToText } from "../file/serial";
import { refusal } from "../refusal";
import { type Column, plain, type Reader } from "./reader";

export const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = `(?<month>${MONTHS.join("|")})[a-z]*\\.?`;
const DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th)?";
const YEAR_LAST = /^(?<first>\d{1,2})(?<mark>[-/.]) ?(?<second>\d{1,2})[-/.] ?(?<year>\d{4})(?!\d)/;
const SPELLINGS = [
  /^(?<year>\d{4}) ?[-/.年] ?(?<month>\d{1,2}) ?[-/.月] ?(?<day>\d{1,2})(?!\d) ?[日号]?/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  new RegExp(`^${DAY}[-. ]*${MONTH}[-, ]*(?<year>\\d{4}|\\d\\d)(?![\\d:])`),
  new RegExp(`^${MONTH}[- ]?${DAY}[-, ]+(?<year>\\d{4})(?!\\d)`),
  YEAR_LAST,
];
const WEEKDAY = /\(?(?:(?:周|星期)[一二三四五六日天]|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?)\)?,?/;

export const EITHER_WAY: Text = {
  zh: "分不清哪个是月、哪个是日；请写成 2027-05-01",
  en: "the day and the month could be either way round; write it as 2027-05-01",
};

/** Whether a column puts the day before the month, if any of its cells shows it. */
function isDayFirst({ texts }: Column): boolean | undefined {
  const dates = texts.map((text) => YEAR_LAST.exec(text)?.groups).filter((parts) => parts !== undefined);
  const dayFirst = dates.some(({ first, mark }) => Number(first) > 12 || mark === ".");
  const monthFirst = dates.some(({ second }) => Number(second) > 12);
  return dayFirst === monthFirst ? undefined : dayFirst;
}

function monthAndDay({ month = "", day = "", first, second }: Record<string, string>, dayFirst?: boolean): number[] {
  if (!first || !second) return [MONTHS.indexOf(month) + 1 || Number(month), Number(day)];
  const [a, b] = [Number(first), Number(second)];
  if (a > 12 || b > 12 || a === b) return [Math.min(a, b), Math.max(a, b)];
  if (dayFirst !== undefined) return dayFirst ? [b, a] : [a, b];
  throw refusal(EITHER_WAY);
}

export function dayOf(year: number, month: number, day: number): Day {
  const written = [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");
  if (written.startsWith("2") && Day.safeParse(written).success) return written;
  throw refusal({ zh: "没有这个日期", en: "there is no such date" });
}

/** Splits off the date that a text starts with, if it does. */
export function dateSplitter(column: Column): (text: string) => { day?: Day; rest: string } {
  const dayFirst = isDayFirst(column);
  return (given) => {
    const serial = Number(given.replace(",", "."));
    const text = isDateSerial(serial) ? serialToText(serial) : given.replace(WEEKDAY, "").trim();
    const match = SPELLINGS.map((spelling) => spelling.exec(text)).find(Boolean);
    if (!match?.groups) return { rest: given };
    const [month = 0, dayOfMonth = 0] = monthAndDay(match.groups, dayFirst);
    const day = dayOf(Number(match.groups.year?.padStart(4, "20")), month, dayOfMonth);
    return { day, rest: text.slice(match[0].length).replace(/^[t, ]+/, "") };
  };
}

export function startsWithDate(text: string): boolean {
  return SPELLINGS.some((spelling) => spelling.test(text));
}

/** Whether what follows a date is nothing more than its time. */
export function isOneDate(rest: string): boolean {
  return /^(?:\d{1,2}:\d\d(?::[\d.]+)?(?: ?[ap]m)?)?$/.test(rest);
}

export const date: Reader<Day> = (column) => {
  const split = dateSplitter(column);
  return (cell) => {
    const { day, rest } = split(plain(cell));
    if (day && isOneDate(rest)) return day;
    throw refusal({
      zh: "不是一个带年份的日期；请写成 2027-05-01",
      en: "not one date with its year; write it as 2027-05-01",
    });
  };
};
