// Reads opening hours from a listing's free text. Only what is unambiguous is read, and the rest stays unknown.
import { normalise } from "@/lib/platform/text/normalise";

export interface Hours {
  /** Minutes past midnight. */
  opens?: number;
  closes?: number;
  /** Weekdays, 1 for Monday. */
  closedOn?: number[];
}

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const DAYS = [
  "m|mo|mon|monday",
  "tu|tue|tuesday",
  "w|we|wed|wednesday",
  "th|thu|thur|thursday",
  "f|fr|fri|friday",
  "sa|sat|saturday",
  "su|sun|sunday",
].map((names, at) => `\\b(?:${names})s?\\b|(?:周|星期)${at === 6 ? "[日天]" : "一二三四五六".charAt(at)}`);
const DAY = `(?:${DAYS.join("|")})`;
const TO = "\\s*(?:[-~—至到]|to)\\s*";
const DAY_LIST = `${DAY}(?:(?:${TO}|[ ,、&]+|\\s*(?:and|和)\\s*)${DAY})*`;
const CLOSED = new RegExp(
  `(?:closed(?: on)?|except) (${DAY_LIST})|每?(${DAY_LIST}) ?(?:闭馆|休馆|休息|关闭|闭园|不开放)`,
);
const TIME = "(\\d{1,2}(?::\\d\\d)? ?[ap]m|\\d{1,2}:\\d\\d|noon)";
const OPEN = new RegExp(`^(${DAY_LIST})?[ :,]*${TIME}${TO}${TIME}[ ,]*(${DAY_LIST})?$`);
const NO_NEWS = /\b(?:open|daily|every day)\b|每[天日]|开放|\(?last (?:entry|admission)[^,;)]*\)?|[(),;.。]/g;

function daysIn(list: string): number[] {
  const numberOf = (day: string): number => DAYS.findIndex((names) => new RegExp(names).test(day)) + 1;
  return [...list.matchAll(new RegExp(`(${DAY})(?:${TO}(${DAY}))?`, "g"))].flatMap(([, from = "", to = from]) => {
    const [first, last] = [numberOf(from), numberOf(to)];
    return WEEK.filter((day) => (first <= last ? day >= first && day <= last : day >= first || day <= last));
  });
}

function minuteOf(time: string): number {
  const [hour = 12, minute = 0] = time.match(/\d+/g)?.map(Number) ?? [];
  return 60 * (/[ap]m/.test(time) ? (hour % 12) + (time.endsWith("pm") ? 12 : 0) : hour) + minute;
}

export function readHours(written = ""): Hours {
  const text = normalise(written);
  const closed = CLOSED.exec(text);
  const shut = daysIn(closed?.[1] ?? closed?.[2] ?? "");
  const rest = text.replace(CLOSED, " ").replace(NO_NEWS, " ").trim();
  const [, before, from, to, after] = OPEN.exec(rest) ?? [];
  const open = daysIn(before ?? after ?? "");
  const closedOn = WEEK.filter((day) => shut.includes(day) || (open.length > 0 && !open.includes(day)));
  const days = closedOn.length > 0 ? { closedOn } : {};
  if (/^(?:24 ?(?:hours|hrs?|h|小时)|24\/7|全天)$/.test(rest)) return { opens: 0, closes: 24 * 60, ...days };
  const [opens, closes] = from && to ? [minuteOf(from), minuteOf(to)] : [0, 0];
  return opens < closes && closes <= 24 * 60 ? { opens, closes, ...days } : days;
}
