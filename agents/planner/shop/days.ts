// The nights of a stay, and the days on which a tour may leave, as a message sets or changes them.

import { countFrom, dateNear, dayInMonth, endOf, monthOf, startOf } from "@/lib/conversation/language/dates/calendar";
import { toNumber } from "@/lib/conversation/language/numerals";
import type { DateValue } from "@/lib/conversation/language/span";
import { findValues } from "@/lib/conversation/language/values";
import { daysOff } from "@/lib/platform/calendar/holidays";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, type Day, daysBetween } from "@/lib/platform/time";
import { LONG_HOLIDAY, namesBothEnds } from "../rules/bind/dates";
import { monthsNamed } from "../rules/frames/departures";
import { anySays, type Clause, termsOfAll } from "./clauses";

export interface Days {
  date?: Day;
  endDate?: Day;
  /** The length of a stay whose first day is not known yet. */
  nights?: number;
  /** The rough date of a stay whose first day is not known yet. It gives "the 1st to the 4th" a month. */
  around?: Day;
}

interface Said extends DateValue {
  words: string;
  /** The words of the clause before and after the date. */
  before: string;
  after: string;
  /** The date is only rough: next week, 过年. */
  isRough: boolean;
}

const NO_DAY = /^(?:今年|明年|this year|next year)$/;
const FESTIVAL = /节|过年|元旦|国庆|五一|清明|端午|中秋|new year|festival|christmas|easter|valentine/;
const CORRECTS =
  /^(?:哦|噢|啊)?不对|^不是|错了|改成|改到|换成|还是|\b(?:sorry|i mean|actually|make (?:it|that)|instead|scratch that)\b/;
const WEEKEND_DAYS = 2;

/** The most exact of the dates that stand after any correction. */
function datesIn(clauses: Clause[], known: Days): Said[] {
  const each = clauses.map(({ plain, terms }) =>
    terms.flatMap(({ value, said, refusedBy }): Said | [] => {
      const words = normalise(said);
      const at = plain.indexOf(words);
      const [before, after] = [plain.slice(0, at), plain.slice(at + words.length)];
      const isRefused =
        (refusedBy && /(?:不是|不要|not|of) ?(?:the )?$/.test(before)) ||
        /^.{0,4}(?:不行|太贵|没空|有事|没放假|不方便|来不及|要上[班课学])/.test(after);
      const shift = value?.type === "date" || value?.type === "date-shift" ? value.shift : undefined;
      const date = shift && known.date ? { type: "date" as const, first: addDays(known.date, shift) } : value;
      if (date?.type !== "date" || isRefused || NO_DAY.test(words)) return [];
      const isLong = date.last && daysBetween(date.first, date.last) > WEEKEND_DAYS;
      const isRough = isLong
        ? !namesBothEnds({ said }) && !/\d[号日]/.test(words)
        : FESTIVAL.test(words) && !/\d/.test(words);
      return { ...date, words, before, after, isRough };
    }),
  );
  const corrected = clauses.findLastIndex(({ plain }, at) => CORRECTS.test(plain) && each.slice(at).flat().length > 0);
  const all = each.slice(Math.max(0, corrected)).flat();
  // "From the 3rd to the 8th" moves a booking, where only the second day is wanted.
  const moved = all.filter(({ before }) =>
    /(?:[改换挪调推延][到成为]|\b(?:move|change|switch|shift|push)\b.* to(?: the)? )$/.test(before),
  );
  const wanted = moved[0] ? all.slice(all.indexOf(moved[0])) : all;
  const exact = wanted.filter(({ isRough }) => !isRough);
  const [rough] = wanted.filter(({ isRough }) => isRough);
  const anchor = rough ? { date: rough.first, endDate: rough.last } : { ...known, date: known.date ?? known.around };
  const near = (date: Said): Said => ({ ...date, ...(anchor.date && dateNear(date, anchor.date, anchor.endDate)) });
  return exact.length > 0 ? exact.map((date, at) => (at === 0 ? near(date) : date)) : wanted;
}

const LEAVES = {
  before:
    /(?:住到|延到|待到|续到|退房(?:时间|日期)?[改换]?[到成是]?|\b(?:until|till|til|through|out|leave|leaving)(?: on)?(?: the)? )$/,
  after: /^(?:早上|上午|中午|下午|一早)?[再就]?(?:走|退|离店|离开|回)|^ check[ -]?out/,
};
const ONE_NIGHT = /\b(?:just|only|for) (?:just )?the (?:first |one )?night\b|(?:只|就)住?(?:第一|头一|那一?)晚/;
/** A correction that gives only the day of the month: 打错了，是二十五. */
const BARE_DAY = /^(?:应该)?是(\d\d?|[一二三十]{1,2}[一二三四五六七八九]?)$/;
const FEWER_NIGHTS =
  /少[住订]|\bnights? (?:less|fewer|shorter)\b|\b(?:drop (?:a|one|two)|(?:one|two) (?:less|fewer)) nights?\b/;

/**
 * The stay as the message sets it, or undefined if it is unchanged. It has no `date` if the message says only roughly
 * when.
 */
export function stayIn(clauses: Clause[], known: Days): Days | undefined {
  const [first, second] = datesIn(clauses, known);
  const length = termsOfAll(clauses.filter(({ plain }) => !/哪.?[两几天晚]|[晚天]还是/.test(plain)))
    .filter(({ refusedBy }) => !refusedBy)
    .map(({ value }) => value)
    .filter((value) => value?.type === "duration")
    .filter(
      ({ count }) =>
        count > 1 ||
        !anySays(clauses, /多少钱?一[晚天]|一[晚天]上?(?:要|是)?多[少钱]|\d(?:块|元)?一晚|(?:a|per) night/),
    )
    .at(-1);
  const usual = known.date && known.endDate ? daysBetween(known.date, known.endDate) : known.nights;
  const change = length && usual && (length.isExtra ? length.count : anySays(clauses, FEWER_NIGHTS) && -length.count);
  const nights = change
    ? Math.max(1, usual + change)
    : (length?.count ?? (anySays(clauses, ONE_NIGHT) ? 1 : undefined));
  const from = (date: Day, count = nights ?? usual ?? 1): Days => ({ date, endDate: addDays(date, count) });
  const [, figure] = clauses.map(({ plain }) => BARE_DAY.exec(plain)).find(Boolean) ?? [];
  const corrected =
    !first && known.date && anySays(clauses, CORRECTS) && figure && dayInMonth(monthOf(known.date), toNumber(figure));
  if (corrected) return from(corrected);
  if (!first) return nights ? (known.date ? from(known.date) : { nights }) : undefined;
  const isOpen = first.last
    ? daysBetween(first.first, first.last) > WEEKEND_DAYS
    : !nights && anySays(clauses, /住几[天晚]|few (?:days|nights)/);
  if (first.isRough && isOpen) return { nights: nights ?? usual, around: first.first };
  // 3号4号 and "the 3rd and 4th" name the nights.
  const lastNight = /^ ?(?:and|&|和|跟)/.test(first.after)
    ? second?.first
    : /\d/.test(first.words) && !namesBothEnds({ said: first.words }) && first.last;
  if (lastNight && !nights && lastNight.slice(8) === addDays(first.first, 1).slice(8)) return from(first.first, 2);
  if (first.last)
    return nights && !namesBothEnds({ said: first.words })
      ? from(first.first)
      : { date: first.first, endDate: first.last };
  const last = second && countFrom(second, first.first).first;
  const isEither = /或|还是|\bor\b/.test(first.after);
  if (last && last > first.first && !isEither && !(nights && daysBetween(first.first, last) < nights))
    return { date: first.first, endDate: last };
  if (!LEAVES.before.test(first.before) && !LEAVES.after.test(first.after)) return from(first.first);
  const endDate = known.date ? countFrom(first, known.date).first : first.first;
  const date = nights && !change ? addDays(endDate, -nights) : known.date;
  return date && date < endDate ? { date, endDate } : undefined;
}

const ONWARDS = { before: /\b(?:after|from|since)(?: the)? $/, after: /^(?:以后|之后|后|才|开始放|放假| onwards?)/ };
const AROUND = { before: /\b(?:around|about|near)(?: the)? $|大概$/, after: /^(?:左右|前后|附近|那几天|-?ish)/ };
const BESIDE_THE_FESTIVAL = /(?:(?<![\d一两二三几半多])年|春节)[以之]?([前后])(?![后])/;
const [DAYS_AROUND, DAYS_ONWARDS] = [5, 90];

/** The first and last days on which a tour may leave. A bare day of the month is a departure's, if one has it. */
export function windowIn(clauses: Clause[], known: Days, departures: Day[], today: Day): Days | undefined {
  const dates = datesIn(clauses, known);
  const [month] = clauses.flatMap(({ plain }) => monthsNamed(plain));
  const ofMonth = departures.filter((day) => Number(day.slice(5, 7)) === month).sort();
  if (ofMonth[0])
    return {
      date: startOf(monthOf(ofMonth[0])) < today ? today : startOf(monthOf(ofMonth[0])),
      endDate: endOf(monthOf(ofMonth[0])),
    };
  const [, side] = clauses.map(({ plain }) => BESIDE_THE_FESTIVAL.exec(plain)).find(Boolean) ?? [];
  const festival = side && findValues("春节", today).find((value) => value.type === "date")?.first;
  if (festival && dates.every(({ isRough }) => isRough)) {
    const [first, last] = daysOff(festival);
    return side === "前"
      ? { date: today, endDate: addDays(first, -1) }
      : { date: addDays(last, 1), endDate: addDays(last, DAYS_ONWARDS) };
  }
  const isDeparture = ({ first, last, loose }: Said): Day | undefined =>
    last
      ? undefined
      : (departures.find((day) => day === first) ??
        departures.find((day) => loose === "day-of-month" && day.slice(8) === first.slice(8)));
  const said = dates.findLast(({ after, before }) => ONWARDS.after.test(after) || ONWARDS.before.test(before));
  if (said && !said.last) return { date: said.first, endDate: addDays(said.first, DAYS_ONWARDS) };
  const exact = dates.map(isDeparture).findLast(Boolean);
  const [date] = dates;
  if (exact || !date) return exact ? { date: exact } : undefined;
  if (!date.last && LONG_HOLIDAY.test(date.words)) {
    const [first, last] = daysOff(date.first);
    return { date: first, endDate: last };
  }
  if (!AROUND.before.test(date.before) && !AROUND.after.test(date.after))
    return {
      date: date.first,
      endDate: dates.at(-1)?.last ?? (dates[1] && dates[1].first > date.first ? dates[1].first : undefined),
    };
  const first = addDays(date.first, -DAYS_AROUND);
  return { date: first < today ? today : first, endDate: addDays(date.last ?? date.first, DAYS_AROUND) };
}
