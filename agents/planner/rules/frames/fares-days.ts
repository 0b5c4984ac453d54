// The days that a calendar of fares covers, and the day on it that words mean.
import { inFocus, isOffer } from "@/lib/conversation/chat/screen";
import type { Step } from "@/lib/conversation/coordinator/step";
import { dateNear, dayInMonth, endOf, monthOf, period } from "@/lib/conversation/language/dates/calendar";
import { type DateValue, overlaps } from "@/lib/conversation/language/span";
import { findValues } from "@/lib/conversation/language/values";
import { daysOff } from "@/lib/platform/calendar/holidays";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, type Day, dayOf, earlierDay, laterDay } from "@/lib/platform/time";
import { USUAL_CALENDAR_DAYS, type Weekdays } from "@/lib/travel/fares/calendar";
import type { Term } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { namesBothEnds } from "../bind/dates";

/** "Which day is cheapest?" looks this far either way from a day that is known. */
const WEEK = 7;
const ONWARDS = /^(?:after|onwards?|以后|之后|过后|后|起)$/i;
const BEFORE = /^(?:before|by|以前|之前|前)$/i;

export type Range = [first: Day, last: Day];
export type DateTerm = Term & { value: DateValue };

export const datesIn = (terms: Term[]): DateTerm[] =>
  terms.filter((term): term is DateTerm => term.value?.type === "date" && !term.refusedBy);

const about = (day: Day, reach: number): Range => [addDays(day, -reach), addDays(day, reach)];
export const monthFrom = (day: Day): Range => [day, addDays(day, USUAL_CALENDAR_DAYS - 1)];

function rangeOf({ args }: Step, today: Day): Range {
  const [first, last] = monthFrom(laterDay((args.date as Day | undefined) ?? today, today));
  return [first, (args.endDate as Day | undefined) ?? last];
}

/**
 * The day on the calendar that a date means. "The 15th" and "Friday" are those in or nearest its range; "a day later"
 * counts from the row in focus.
 */
export function dayOn(calendar: Step, value: DateValue, message: Message): Day {
  const { today } = message;
  const [first, last] = rangeOf(calendar, today);
  if (value.shift) return addDays(dayInFocus(message) ?? first, value.shift);
  return dateNear(value, first, last).first;
}

function dayInFocus({ screen }: Message): Day | undefined {
  const item = inFocus(screen)[0]?.item;
  return isOffer(item) ? dayOf(item.start) : undefined;
}

/** Resolves "that day" beside an open calendar, as the day of its row in focus or of its cheapest. */
export function anchorDates(terms: Term[], calendar: Step, isCheapest: boolean, message: Message): void {
  const [cheapest] = message.screen.cards.find(({ skill }) => skill === calendar.skill)?.items ?? [];
  const day = isCheapest && isOffer(cheapest) ? dayOf(cheapest.start) : dayInFocus(message);
  const isDated = datesIn(terms).length > 0;
  for (const term of terms) {
    const { value } = term;
    // In "the 8th, the cheapest that day", "that day" is the one just named.
    if (value?.type === "date-shift" && value.days === 0 && isDated)
      Object.assign(term, { value: undefined, senses: [{ kind: "filler" }] });
    else if (value?.type === "date-shift" && day) term.value = { type: "date", first: addDays(day, value.days) };
  }
}

/** The words that make a date one end of a range: "before the 20th", 春节后. */
export function sidesOf(dates: DateTerm[], terms: Term[]): Term[] {
  const beside = dates.flatMap((date) => [-1, 1].flatMap((step) => terms[terms.indexOf(date) + step] ?? []));
  return beside.filter(({ said }) => isSide(said));
}

const isSide = (said: string): boolean => ONWARDS.test(said) || BEFORE.test(said);

export interface Known {
  /** How many days either side of the day were asked for. */
  around?: number;
  only?: "earlier" | "later";
  calendar?: Step;
  /** The day of the open search. */
  day?: Day;
  on?: Weekdays;
  /** How many days the known range is moved by, as in "the week after". */
  leap?: number;
}

/** The range that these dates name, or else the one that is known. */
export function rangeFor(
  dates: DateTerm[],
  terms: Term[],
  { around, only, calendar, day, leap }: Known,
  message: Message,
): Range {
  const { today, memory } = message;
  const spoken = calendar ? rangeOf(calendar, today) : about(day ?? today, 0);
  for (const term of (calendar ?? day) ? dates : []) term.value = dateNear(term.value, ...spoken);
  // One date with bounds wins over others, which only give a reason: 寒假 beside "the 20th to the 30th", or "it's on
  // the 21st" beside "by the 20th".
  const bounds = dates.filter((one) => namesBothEnds(one) || sidesOf([one], terms).length > 0);
  const [date, other] =
    bounds.length === 1 && sidesOf(dates, terms).every(({ said }) => !ONWARDS.test(said)) ? bounds : dates;
  if (leap && !date) {
    const [first, last] = calendar ? spoken : about(day ?? today, Math.floor(Math.abs(leap) / 2));
    return [addDays(first, leap), addDays(last, leap)];
  }
  if (date && other) {
    const days = [date.value, dateNear(other.value, date.value.first)].flatMap(({ first, last = first }) => [
      first,
      last,
    ]);
    return [days.reduce(earlierDay), days.reduce(laterDay)];
  }
  if (date) {
    const { value } = date;
    const named = calendar && !value.last ? dayOn(calendar, value, message) : value.first;
    const [side] = around ? [] : sidesOf([date], terms);
    if (side && ONWARDS.test(side.said)) return monthFrom(value.last ? addDays(value.last, 1) : named);
    if (side) {
      const last = addDays(named, /^by$/i.test(side.said) ? 0 : -1);
      return [calendar && spoken[0] <= last ? spoken[0] : addDays(last, -2 * WEEK), last];
    }
    return value.last
      ? [addDays(named, -(around ?? 0)), addDays(value.last, around ?? 0)]
      : about(named, around ?? WEEK);
  }
  const isOpen = calendar && memory.steps.includes(calendar);
  const middle = (isOpen ? dayInFocus(message) : day) ?? addDays(today, around ?? 0);
  if (around)
    return [
      only === "later" ? middle : addDays(middle, -around),
      only === "earlier" ? middle : addDays(middle, around),
    ];
  if (calendar) return rangeOf(calendar, today);
  return day ? about(day, WEEK) : monthFrom(today);
}

const PARTS_OF_MONTH: [RegExp, first: number, last: number][] = [
  [/上旬|月初|(?:the )?(?:start|beginning) of(?: the month)?/, 1, 10],
  [/中旬|月中(?!旬)|(?:the )?middle of(?: the month)?|mid-month/, 11, 20],
  [/下旬|月[底末]|(?:the )?end of(?: the month)?/, 21, 31],
  [/上半个?月|(?:the )?first half of(?: the month)?/, 1, 15],
  [/下半个?月|(?:the )?second half of(?: the month)?/, 16, 31],
];

/**
 * Reads a part of a month as a range: 二月底 is the month's last ten days. With no month named, the calendar's month is
 * meant.
 */
export function withPartOfMonth(message: Message, calendar: Step | undefined): Message {
  for (const [words, first, last] of PARTS_OF_MONTH) {
    const { index: start = -1, 0: said = "" } = words.exec(normalise(message.text)) ?? {};
    if (start < 0) continue;
    const own = { start, end: start + said.length, said };
    const whole = message.tokens.find((token) => overlaps(token, own) && token.said.length > said.length);
    const named = whole?.value?.type === "date" && !whole.value.last ? whole.value.first : undefined;
    const day = whole ? named : calendar && !said.endsWith(" of") && rangeOf(calendar, message.today)[0];
    if (!day) continue;
    const dayAt = (at: number): Day => dayInMonth(monthOf(day), at) ?? endOf(monthOf(day));
    const part = { ...(whole ?? own), senses: [], places: [], value: period(dayAt(first), dayAt(last)) };
    const tokens = [...message.tokens.filter((token) => !overlaps(token, part)), part];
    return { ...message, tokens: tokens.sort((a, b) => a.start - b.start) };
  }
  return message;
}

const SIDE = /^(?:(?:just|right) )?(before|after) (.+)$|^(.+?)([之以过]?[前后])$/;

/** Splits a phrase such as 除夕前 into its date and its side. It is no single day, but it can bound a calendar. */
export function withSides(message: Message): Message {
  const dated = message.tokens.flatMap(({ value }, at) => (value?.type === "date" ? at : []));
  const isOtherEnd =
    dated.length === 1 && [-1, 1].some((step) => isSide(message.tokens[(dated[0] ?? 0) + step]?.said ?? ""));
  const isDated = dated.length > 0 && !isOtherEnd;
  const tokens = message.tokens.flatMap((token): Message["tokens"] => {
    const match = token.value?.type === "impossible-date" && SIDE.exec(normalise(token.said));
    const [side = "", day = ""] = match ? [match[1] ?? match[4], match[2] ?? match[3]] : [];
    const [value] = findValues(day, message.today);
    if (value?.type !== "date" || value.end - value.start < day.length) return [token];
    const word = { ...token, value: undefined, senses: [{ kind: "filler" as const }] };
    // "After" a holiday means after its days off.
    const [, last] = ONWARDS.test(side) && !isOtherEnd ? daysOff(value.first) : [];
    if (last) value.last = last;
    // If other days are named, the phrase only gives the reason.
    return isDated
      ? [word]
      : [
          { ...token, value },
          { ...word, said: side },
        ];
  });
  return { ...message, tokens };
}

/**
 * The nights between the way out and the way back. A trip of five days has four, while "a week" and "back after five
 * days" count in full.
 */
export function nightsIn({ value, said }: Term, { text }: Message): number | undefined {
  if (value?.type !== "duration") return value?.type === "number" ? value.count : undefined;
  const isApart =
    value.unit === "night" ||
    /week|fortnight|周|星期|礼拜/i.test(said) ||
    /天[以之]?后|days? later|back (?:after|in)/i.test(text);
  return isApart ? value.count : value.count - 1;
}
