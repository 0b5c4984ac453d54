// The words that adjoin a date and change its day. What cannot be worked out is asked about, never dropped.

import { daysOff } from "@/lib/platform/calendar/holidays";
import { addDays, daysBetween } from "@/lib/platform/time";
import { EN_ORDINAL, toNumber, ZH_COUNT, ZH_SMALL } from "../numerals";
import { anyOf, wordsAfter, wordsBefore } from "../patterns";
import { type DateValue, overlaps, type Span, type Value } from "../span";
import { period } from "./calendar";
import { ANY_WEEKDAY } from "./english-parts";
import { isHoliday } from "./festivals";
import { TIAN } from "./words";

const UNCLEAR: Value = { type: "impossible-date", isUnclear: true };
/** A holiday longer than this many days is counted from its end: 国庆后 is after the week off. */
const LONG_WEEKEND = 3;

const N = `(?:\\d\\d?|${ZH_SMALL}|两)`;
const countAfter = wordsAfter(
  `的?(?:(?:[之以过]?[前后]的?第?|第|头|最后)${N}${TIAN}|[之以]?[前后]${N}(?:周|个?星期|个?礼拜)(?![末一二三四五六日]))`,
);

/** Days counted from a date or inside a period: 春节前三天, 国庆最后一天, 五月头两天. */
export function daysCountedFrom(text: string, span: Span): Span[] {
  const words = span.type === "date" && countAfter(text, span.end);
  if (!words) return [];
  const isBreak = !span.last && (words.includes("最后") || words.includes("头") || isHoliday(text, span));
  const [first, last] = isBreak ? daysOff(span.first) : [span.first, span.last ?? span.first];
  const value = counted(words, span, { type: "date", first, last });
  return [{ ...value, start: span.start, end: span.end + words.length }];
}

function counted(words: string, date: DateValue, { first, last = first }: DateValue): Value {
  const count = toNumber(words) * (words.endsWith("天") ? 1 : 7);
  const length = daysBetween(first, last) + 1;
  const isOutside = /[之以过]|第/.test(words) || count === 1 || count >= length;
  if (words.includes("最后")) return count <= length ? period(addDays(last, 1 - count), last) : UNCLEAR;
  if (words.includes("前") && (!date.last || isOutside)) return period(addDays(date.first, -count));
  if (words.includes("后")) {
    if (!date.last && length <= LONG_WEEKEND) return period(addDays(date.first, count));
    // 国庆后两天 may be the last two days of the break, or the two that follow it.
    return isOutside ? period(addDays(last, count)) : UNCLEAR;
  }
  const day = addDays(date.first, count - 1);
  return words.includes("第") ? period(day) : period(date.first, day);
}

const ZH_SIDE = "(?:[之以过]?[前后]|结束后|前后)";
const ZH_WHICH = `(?:某一?|那一?|任[意何]一?|随便[哪一]|第${N}|最后${N}|[头下上]一|${ZH_COUNT}|几)个?`;
const ZH_DAY_KIND = "(?:周末|工作日|休息日|(?:周|星期|礼拜)[一二三四五六日天])";
const unclearAfter = wordsAfter(
  anyOf(
    `${ZH_SIDE}的?(?:${ZH_WHICH})?${ZH_DAY_KIND}`,
    `${ZH_SIDE}的?(?:某一?|那[一几]?|几|第${N})个?(?:${TIAN}|周|星期|礼拜|月)`,
    `[里中]?的?(?:某一?|任[意何]一?|随便[哪一]|倒数第${N}|第${N}|最后一)个?(?:${ZH_DAY_KIND}|${TIAN}|周|星期|礼拜)`,
  ),
);
const unclearAfterPeriod = wordsAfter(`的?${ZH_DAY_KIND}`);
const unclearAfterHoliday = wordsAfter(`(?:前后|前夕|${ZH_SIDE})(?![往天])`);

const EN_WHICH = `(?:(?:the )?(?:${EN_ORDINAL}|\\d(?:st|nd|rd|th)|last)|an?|some|any|one)`;
const EN_DAY_KIND = `(?:${ANY_WEEKDAY}|weekend|weekday|(?:working|business|work) day)`;
const EN_SIDE = "(?:after|before|following|preceding|prior to)";
const unclearBefore = wordsBefore(
  anyOf(
    `(?:${EN_WHICH} |the )?${EN_DAY_KIND} ${EN_SIDE}`,
    `(?:(?:${EN_WHICH}|the) (?:week|month|night)|(?:a few|some|several) (?:days|weeks)|some ?time|shortly) ${EN_SIDE}`,
  ),
);
const unclearBeforePeriod = wordsBefore(
  `${EN_WHICH} ${EN_DAY_KIND}(?: (?:in|of|during))?|(?:the )?(?:${EN_ORDINAL}|last) (?:day|week|half) of`,
);
const unclearBeforeHoliday = wordsBefore(`(?:(?:just|right) )?${EN_SIDE}`);

/** Makes one unclear date of a date and the date words beside it that no rule has read. */
export function withUnclearDates(text: string, spans: Span[]): Span[] {
  const unclear = spans.flatMap((span): Span[] => {
    if (span.type !== "date") return [];
    const { start, end, last } = span;
    const isFestive = isHoliday(text, span);
    const lead =
      unclearBefore(text, start) ??
      (last && unclearBeforePeriod(text, start)) ??
      (isFestive ? unclearBeforeHoliday(text, start) : undefined) ??
      "";
    const tail =
      unclearAfter(text, end) ??
      (last && unclearAfterPeriod(text, end)) ??
      (isFestive ? unclearAfterHoliday(text, end) : undefined) ??
      "";
    return lead || tail ? [{ ...UNCLEAR, start: start - lead.length, end: end + tail.length }] : [];
  });
  return unclear.reduce((found, phrase) => {
    const touched = found.filter((span) => overlaps(span, phrase));
    const start = Math.min(phrase.start, ...touched.map((span) => span.start));
    const end = Math.max(phrase.end, ...touched.map((span) => span.end));
    return [...found.filter((span) => !touched.includes(span)), { ...phrase, start, end }].sort(
      (a, b) => a.start - b.start,
    );
  }, spans);
}
