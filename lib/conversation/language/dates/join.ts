import { addDays, daysBetween, weekdayOf } from "@/lib/platform/time";
import { toNumber } from "../numerals";
import { exactly, type Joiner, TO, vocabulary, wordsBefore } from "../patterns";
import type { DateValue, Span } from "../span";
import { add, countFrom, mondayOf, period, type Unit } from "./calendar";

const BESIDE = exactly("[,.(]? (?:of|in|on(?: an?| the)?|的)?");
const UNTIL = exactly(`,? (?:and |up |一直|住|玩|待)?(?:${TO}|untill)(?: on)?`);
const AND = exactly("and|&|和|跟|与|及|、|");
const DIRECTIONS = vocabulary({ "from|after": 1, "before|prior to": -1 });
const lengthBefore = wordsBefore("for|of|stay(?:ing)?|spend(?:ing)?|trip,?|have");
const OF = exactly("的?");

/** How many months ahead "Friday the 13th" is looked for. Beyond that, the weekday is more likely a mistake. */
const MONTHS_TO_AGREE = 3;

const isWeekday = (date: DateValue): boolean => date.loose === "weekday" && !date.last;

/** The day in `date` that falls on a weekday, if there is just one. */
function onWeekday(weekday: DateValue, date: DateValue): DateValue | undefined {
  if (date.last) {
    const { first } = countFrom(weekday, date.first);
    return first <= date.last && daysBetween(date.first, date.last) < 7 ? period(first) : undefined;
  }
  let candidate = date;
  for (let tried = 0; tried < MONTHS_TO_AGREE; tried++) {
    if (weekdayOf(candidate.first) === weekdayOf(weekday.first)) return period(candidate.first);
    if (date.loose === "day-of-month") candidate = countFrom(date, addDays(candidate.first, 1));
  }
  return undefined;
}

/**
 * Two ways to name one day: "Friday next week", 10月1日周五, 明天5号. When a weekday and a day of a named month
 * disagree, the date stands; the reply echoes it with its true weekday.
 */
export const joinSameDay: Joiner = (left, gap, right) => {
  if (left.type !== "date" || right.type !== "date" || !BESIDE.test(gap)) return undefined;
  if (isWeekday(left) === isWeekday(right))
    return left.first === right.first && left.last === right.last ? left : undefined;
  const [weekday, date] = isWeekday(left) ? [left, right] : [right, left];
  const namesMonth = date.loose === "day-of-year" || (!date.loose && date === right);
  return onWeekday(weekday, date) ?? (namesMonth && !date.last ? date : undefined);
};

const wordsOf = (text: string, { start, end }: Span): string => text.slice(start, end);

/** Joins a date with a shift from it: 国庆节那天, 周五次日. */
export function joinShift(text: string): Joiner {
  return (left, gap, right) => {
    if (left.type !== "date" || left.last || right.type !== "date-shift" || !OF.test(gap)) return undefined;
    return /^[a-z\d]/.test(wordsOf(text, right)) ? undefined : period(addDays(left.first, right.days));
  };
}

/** How far, and which way, a span and the words after it point from the date that follows. */
function offset(text: string, span: Span, gap: string): [count: number, unit: Unit] | undefined {
  const words = wordsOf(text, span);
  if (span.type === "date-shift") return gap === "" && /(?:after|before)$/.test(words) ? [span.days, "day"] : undefined;
  if (span.type !== "duration" || span.unit !== "day") return undefined;
  // "For three days from Friday" is a stay.
  if (gap === "from" && lengthBefore(text, span.start)) return undefined;
  const sign = DIRECTIONS.meaningOf(gap);
  if (!sign) return undefined;
  return /months?$/.test(words) ? [sign * toNumber(words), "month"] : [sign * span.count, "day"];
}

/** A day counted from another: "the day after tomorrow", "two weeks from Friday". */
export function joinOffset(text: string): Joiner {
  return (left, gap, right) => {
    const step = offset(text, left, gap);
    if (!step || right.type !== "date") return undefined;
    // "9 days from March 5" is how long a trip is, and when it starts.
    const isOnCalendar = !isWeekday(right) && !/^(?:to|tm|2[a-z])/.test(wordsOf(text, right));
    if (gap === "from" && isOnCalendar && /days?$/.test(wordsOf(text, left))) return undefined;
    return period(add(step[0] > 0 ? (right.last ?? right.first) : right.first, ...step));
  };
}

function range(from: DateValue, to: DateValue): DateValue | undefined {
  // In "3 March to 5 March 2030" the year is for both.
  const sharesYear = from.loose === "day-of-year" && !to.loose;
  const start = sharesYear ? countFrom(from, addDays(add(to.first, -1, "year"), 1)) : from;
  const isSameWeekday = isWeekday(to) && weekdayOf(to.first) === weekdayOf(start.first);
  const end = countFrom(to, addDays(start.first, isSameWeekday ? 1 : 0));
  const last = end.last ?? end.first;
  if (last < start.first) return undefined;
  return start.loose && to.loose ? { ...period(start.first, last), loose: start.loose } : period(start.first, last);
}

const BETWEEN = "between ";
const followsBetween = (text: string, { start }: Span): boolean => text.endsWith(BETWEEN, start);

/**
 * Joins two dates into a range: "Saturday to next Monday", "between 3 May and 9 May", or two days running, 周六和周日.
 */
export function joinRange(text: string): Joiner {
  return (left, gap, right) => {
    if (left.type !== "date" || right.type !== "date") return undefined;
    const isBetween = AND.test(gap) && (followsBetween(text, left) || text.startsWith("之间", right.end));
    if (UNTIL.test(gap) || isBetween) return range(left, right);
    const isNextDay = countFrom(right, left.first).first === addDays(left.last ?? left.first, 1);
    return AND.test(gap) && isNextDay ? range(left, right) : undefined;
  };
}

const AROUND = /\b(?:the )?(week|weekend) of $/;
const LONGEST_LEAD = 32;

/** "The week of 5 April" and "the weekend of 10 April" are the periods around a day. */
export function periodsAround(text: string, span: Span): Span[] {
  if (span.type !== "date" || span.last) return [];
  const lead = AROUND.exec(text.slice(Math.max(0, span.start - LONGEST_LEAD), span.start));
  if (!lead) return [];
  const monday = mondayOf(span.first);
  const days = period(addDays(monday, lead[1] === "weekend" ? 5 : 0), addDays(monday, 6));
  return [{ ...days, start: span.start - lead[0].length, end: span.end }];
}

/** Takes in the words that frame a period: "between", 期间. */
export function withFrame(text: string, span: Span): Span {
  if (span.type !== "date" || !span.last) return span;
  const start = followsBetween(text, span) ? span.start - BETWEEN.length : span.start;
  const isFramed = text.startsWith("之间", span.end) || text.startsWith("期间", span.end);
  return { ...span, start, end: isFramed ? span.end + 2 : span.end };
}
