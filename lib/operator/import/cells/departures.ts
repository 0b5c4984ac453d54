// When something runs, as agencies write it: 1月5、12、19日; 1月5日-2月28日每周二四; 天天发团.
import { toNumber } from "@/lib/conversation/language/numerals";
import type { Text } from "@/lib/platform/locale";
import { addDays, type Day, weekdayOf } from "@/lib/platform/time";
import { DAILY, weekdayBits } from "@/lib/travel/catalogue/schedule";
import { refusal } from "../refusal";
import { dateSplitter, dayOf, EITHER_WAY, isOneDate, MONTHS, startsWithDate } from "./dates";
import { type Column, plain, type Reader, type Warn } from "./reader";
import { namesDaysOff, WEEKDAY_PHRASE, weekdays } from "./weekdays";

/** One date, or some weekdays between two dates. A field that is absent sets no limit. */
export interface Run {
  firstDay?: Day;
  lastDay?: Day;
  weekdays?: number;
  /** True for each of the dates that a monthly rule, such as 每月5号, stands for. */
  isMonthly?: boolean;
}

/** A date as it is written, perhaps with no year. With no day, it is a whole month. */
interface Point {
  year?: number;
  month: number;
  day?: number;
}

/** A range of dates as it is written. A single date has the same point at both ends. */
interface Stretch {
  from?: Point;
  to?: Point;
  weekdays?: number;
}

/**
 * A date with no year that fell within this many days is taken as past. Taking it for next year's would sell a
 * departure that nobody planned.
 */
const RECENT_DAYS = 90;
const DAYS_AHEAD = 365;

const MONTH = `(?<![a-z])(${MONTHS.join("|")})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?![a-z])\\.?`;
const DAYS = "((?<![\\d/.-])\\d\\d?(?:(?: ?[,、/&-] ?| and | to )\\d\\d?)*)(?!\\d)";
const ORDINAL = /(?<=\d)(?:st|nd|rd|th)\b/g;
const YEAR = "(?:,? (\\d{4}))?";
const DAY_FIRST = new RegExp(`${DAYS}(?: of |[- ])?${MONTH}${YEAR}`, "g");
const MONTH_FIRST = new RegExp(`${MONTH}(?:[- :]*${DAYS.replace("(?<![\\d/.-])", "")})?${YEAR}`, "g");
const MONTHLY =
  /^(?:每个?月逢?|monthly(?: on)?(?: the)? )([\d日号 ,、/和]+?)(?:[发出]团|出发)?$|^([\d ,&]+) of (?:each|every) month$/;
const PAIR = /^(\d\d?)([/.-])(\d\d?)(?![\d月]|\2\d)/;
const FILLER =
  /^(?:\((?:春节|除夕|年?初.|元旦|元宵|清明|五一|端午|中秋|国庆|[寒暑]假)\)|[ ,、/|&:()+。]|和|及|即日起?|全年|常年|[发出成开]团|发班?|出发|均|期间|from|between|and|on\b|in\b|depart(?:s|ures?|ing)?|\.(?=\d|$))/;

const UNREADABLE: Text = {
  zh: "看不出是哪些日期；请写成“2027-05-01”“5月1、8日”“5月1日-6月30日每周二四”或“每天”",
  en: 'not dates or days of the week; write "2027-05-01", "1, 8 May", "1 May - 30 Jun, Tue and Thu" or "daily"',
};

/** Writes every month as 1月, so that one reading serves both languages. */
function inOneSpelling(given: string): string {
  const text = given
    .replace(ORDINAL, "")
    .replace(/(?<![周期拜])[一二三四五六七八九十]{1,2}(?=月)/g, (numeral) => String(toNumber(numeral)));
  // The 1 of 1-3月 is a month, unless a month has been named before it.
  return fromEnglish(text).replace(/(?<!月.*|[\d/.-])\d\d?(?=[-~—至到、]\d\d?月)/, "$&月");
}

function fromEnglish(text: string): string {
  const spelt = (name: string, days?: string, year?: string): string =>
    ` ${year ? `${year}年` : ""}${MONTHS.indexOf(name) + 1}月${days ? `${days}日` : ""}`;
  const dayFirst = text.search(DAY_FIRST);
  if (dayFirst < 0 || dayFirst >= text.search(MONTH)) {
    return text.replace(MONTH_FIRST, (_, name, days, year) => spelt(name, days, year));
  }
  const spaced = text.replace(/(?<=[a-z])-(?=\d\d?[- ]?[a-z]{3})/g, " - ");
  return spaced.replace(DAY_FIRST, (_, days, name, year) => spelt(name, days, year));
}

/** Whether a column's 1/5 is the first of May. A Chinese sheet puts the month first. */
function isDayFirst({ header, texts }: Column): boolean | undefined {
  const pairs = texts.flatMap((text) => [...text.matchAll(/(?<![\d/.-])(\d\d?)[/.](\d\d?)(?!\d)/g)]);
  const [dayFirst, monthFirst] = [1, 2].map((at) => pairs.some((pair) => Number(pair[at]) > 12));
  if (dayFirst !== monthFirst) return dayFirst;
  return /\p{Script=Han}/u.test(header) && !dayFirst ? false : undefined;
}

function pointOf([a = 0, b = 0]: number[], dayFirst?: boolean): Point {
  if (dayFirst === undefined && a !== b && a <= 12 && b <= 12) throw refusal(EITHER_WAY);
  return a > 12 || (dayFirst && b <= 12) ? { month: b, day: a } : { month: a, day: b };
}

type Token = Point | number | "to" | "onward";

/** Gives the function that splits a text into dates, weekdays as bits, and the words that join dates. */
function tokenizer(column: Column): (text: string) => Token[] {
  const [split, dayFirst] = [dateSplitter(column), isDayFirst(column)];
  const readWeekdays = weekdays({ ...column, header: "" });
  return (text) => {
    const tokens: Token[] = [];
    let rest = inOneSpelling(text);
    let last: Point | undefined;
    // After 1月 or 2027/1/5, the 5-12 of "1月5-12日" is two days, and not the twelfth of May.
    let pairMarks = "/.-";
    const take = (pattern: RegExp): RegExpExecArray | null => {
      const match = pattern.exec(rest);
      if (match) rest = rest.slice(match[0].length);
      return match;
    };
    const next = (): Token | undefined => {
      const named = take(/^(?:(\d{4}) ?年 ?:?)?(\d\d?) ?月份? ?:? ?(?:(\d\d?)(?![\d月]) ?[日号]?)?/);
      if (named) {
        pairMarks = "";
        return {
          year: Number(named[1]) || undefined,
          month: Number(named[2]),
          day: named[3] ? Number(named[3]) : undefined,
        };
      }
      const [dated] = /^(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}|\d{8})(?!\d)/.exec(rest) ?? [];
      if (dated) {
        rest = rest.slice(dated.length);
        pairMarks = dated.replace(/\d/g, "");
        const [year, month = 0, day] = (split(dated).day ?? "").split("-").map(Number);
        return { year, month, day };
      }
      const [, a, mark = " ", b] = PAIR.exec(rest) ?? [];
      if (pairMarks.includes(mark) && take(PAIR)) {
        pairMarks = mark;
        take(/^[日号]/);
        return pointOf([Number(a), Number(b)], dayFirst);
      }
      const day = last?.day && take(/^(\d\d?)(?!\d) ?[日号]?/);
      if (day && last) return { year: last.year, month: last.month, day: Number(day[1]) };
      const phrase = take(new RegExp(`^(?:${WEEKDAY_PHRASE.source})`));
      if (phrase) return readWeekdays(phrase[0]);
      if (take(/^(?:[-~—至到]+|(?:to|until|till|through)\b)/)) return "to";
      if (take(/^(?:起|开始|onwards?)/)) return "onward";
      if (take(FILLER)) return undefined;
      throw refusal(UNREADABLE);
    };
    while (rest) {
      const token = next();
      if (typeof token === "object") last = token;
      if (token !== undefined) tokens.push(token);
    }
    return tokens;
  };
}

/** Groups tokens into ranges. Weekdays apply to the dates before them or, when they open the text, to those after. */
function stretchesOf(tokens: Token[], isOpen: boolean): Stretch[] {
  const stretches: Stretch[] = [];
  const leads = typeof tokens[0] === "number";
  let bits: number | undefined;
  for (const [at, token] of tokens.entries()) {
    const last = stretches.at(-1);
    if (typeof token === "number") {
      if (typeof tokens[at - 1] === "number" || (leads && at > 0 && at === tokens.length - 1))
        throw refusal(UNREADABLE);
      if (leads) bits = token;
      else for (const one of stretches) if (one === last || !isDate(one)) one.weekdays ??= token;
    } else if (token === "onward") {
      if (last) last.to = undefined;
    } else if (token === "to") {
      if (!tokens.slice(at + 1).some((later) => typeof later === "object")) throw refusal(UNREADABLE);
      if (!last) stretches.push({ weekdays: bits });
    } else if (last && tokens.slice(0, at).findLast((one) => typeof one !== "number") === "to") last.to = token;
    else stretches.push({ from: token, to: isOpen ? undefined : token, weekdays: bits });
  }
  if (stretches.length === 0 && bits) return [{ weekdays: bits }];
  // 1月 or 1月5日起 does not say on which days.
  const isVague = ({ from, to, weekdays }: Stretch): boolean => !weekdays && !(from?.day && to?.day);
  if (stretches.length === 0 || stretches.some(isVague)) throw refusal(UNREADABLE);
  return stretches;
}

function isDate({ from, to }: Stretch): boolean {
  return from === to && from?.day !== undefined;
}

/** A point as MM-DD, which sorts. The end of a whole month is written as its 31st, whatever its length. */
function monthDayOf({ month, day }: Point, isEnd = false): string {
  return [month, day ?? (isEnd ? 31 : 1)].map((part) => String(part).padStart(2, "0")).join("-");
}

function dayAt(year: number, { month, day }: Point, isEnd: boolean): Day {
  return dayOf(year, month, day ?? (isEnd ? new Date(Date.UTC(year, month, 0)).getUTCDate() : 1));
}

/** Gives each point a year: that of a neighbour in the cell, or the header's, or the one in which it comes next. */
function yearsOf(stretches: Stretch[], { header, today }: Column, warn?: Warn): Map<Point, number> {
  const points = [...new Set(stretches.flatMap(({ from, to }) => [from, to]))].filter((point) => point !== undefined);
  const years = new Map<Point, number>();
  const first = points.findIndex(({ year }) => year);
  const stated = points[first]?.year ?? Number(/20\d\d/.exec(header)?.[0]);
  if (stated) {
    const turns = (at: number): number => Number((points[at]?.month ?? 0) < (points[at - 1]?.month ?? 0));
    let year = points.slice(0, Math.max(first, 0)).reduce((sofar, _, at) => sofar - turns(at + 1), stated);
    for (const [at, point] of points.entries()) {
      year = point.year ?? year + turns(at);
      years.set(point, year);
    }
    return years;
  }
  if (points.length === 0) return years;
  if (!today) throw refusal({ zh: "缺少年份", en: "has no year" });
  const earliest = addDays(today, -RECENT_DAYS);
  let hasPassed = false;
  for (const { from, to } of stretches) {
    const end = to ?? from;
    if (!end) continue;
    const monthDay = monthDayOf(end, true);
    const year = Number(earliest.slice(0, 4)) + Number(monthDay < earliest.slice(5));
    if (from) years.set(from, year - Number(monthDayOf(from) > monthDay));
    years.set(end, year);
    hasPassed ||= to !== undefined && `${year}-${monthDay}` < today;
  }
  const taken = [...new Set(years.values())].sort();
  warn?.({
    zh: `没有写年份，按 ${taken.join("、")} 年算${hasPassed ? "；已过去的日期不会出售" : ""}`,
    en: `has no year, and is taken to be in ${taken.join(" and ")}${hasPassed ? "; a date that has passed is not sold" : ""}`,
  });
  return years;
}

function monthly(list: string, today: Day, warn?: Warn): Run[] {
  const wanted = list.match(/\d+/g)?.map(Number) ?? [];
  if (wanted.length === 0 || wanted.some((day) => day < 1 || day > 31)) throw refusal(UNREADABLE);
  const days = Array.from({ length: DAYS_AHEAD }, (_, later) => addDays(today, later));
  warn?.({
    zh: "每月的日期只排到一年以后；再次导入时会顺延",
    en: "monthly dates are listed for a year ahead; importing again adds later ones",
  });
  return days
    .filter((day) => wanted.includes(Number(day.slice(8))))
    .map((day) => ({ ...onlyOn(day), isMonthly: true }));
}

function onlyOn(day: Day): Run {
  return { firstDay: day, lastDay: day };
}

/** Reads a cell of dates, weekdays or both. */
export const departures: Reader<Run[]> = (column) => {
  const [split, tokensOf, readWeekdays] = [dateSplitter(column), tokenizer(column), weekdays(column)];
  return (cell, warn) => {
    const text = plain(cell);
    if (namesDaysOff(column.header)) return [{ weekdays: readWeekdays(cell, warn) }];
    if (/隔周|隔[天日]|[单双]周|每[两2]周|every (?:other|second|2)|fortnight|alternate/.test(text)) {
      throw refusal({
        zh: "看不出从哪一天算起；请逐个列出日期",
        en: "does not say which weeks or days; list the dates",
      });
    }
    const { day, rest } = split(text);
    if (day && isOneDate(rest)) return [onlyOn(day)];
    // A workbook keeps 1.10 as 1.1.
    if (typeof cell === "number") throw refusal(UNREADABLE);
    const [, zh, en] = MONTHLY.exec(text.replace(ORDINAL, "").replace(" and ", ", ")) ?? [];
    if ((zh ?? en) && column.today) return monthly(zh ?? en ?? "", column.today, warn);

    const isOpen = (part: string): boolean =>
      /\bfrom\b/.test(part) && !/\b(?:to|until|till|through)\b|-/.test(part.replace(/\d{4}-\d+-/, ""));
    const parts = text.split(";").filter((part) => part.trim());
    const stretches = parts.flatMap((part) => stretchesOf(tokensOf(part), isOpen(part)));
    const years = yearsOf(stretches, column, warn);
    return stretches.map((stretch) => runOf(stretch, years));
  };
};

function runOf(stretch: Stretch, years: Map<Point, number>): Run {
  const { from, to, weekdays = DAILY.weekdays } = stretch;
  const [firstDay, lastDay] = [from, to].map((point, end) => point && dayAt(years.get(point) ?? 0, point, end > 0));
  if (firstDay && lastDay && firstDay > lastDay) throw refusal({ zh: "结束早于开始", en: "ends before it starts" });
  if (!firstDay || !isDate(stretch)) return { firstDay, lastDay, weekdays };
  if (weekdays & weekdayBits([weekdayOf(firstDay)])) return onlyOn(firstDay);
  throw refusal({ zh: `${firstDay} 不是所写的星期几`, en: `${firstDay} is not on the weekday that is written` });
}

/**
 * Signs that bare digits are dates and not weekdays: a 0, 8 or 9, a digit that comes twice, or a pair such as 2/14 or
 * 3.12.
 */
const NOT_WEEKDAYS = /[089]|(\d).*\1|\/\d\d|\d\d\/|^\d\.[12]\d$/;

/** Reads departures under a header about weekdays, where digits such as 1.3.5 are weekdays too. */
export const weeklyDepartures: Reader<Run[]> = (column) => {
  const [readDates, readWeekdays] = [departures(column), weekdays(column)];
  return (cell, warn) => {
    const text = plain(cell);
    const isDated = /^[\d/.,、 -]+$/.test(text)
      ? NOT_WEEKDAYS.test(text)
      : /[月号]|month|隔|other/.test(text) || looksLikeDates(text);
    return isDated ? readDates(cell, warn) : [{ weekdays: readWeekdays(cell, warn) }];
  };
};

/** Reads exactly one date, such as a season's first or last day. */
export const oneDay: Reader<Day> = (column) => {
  const read = departures(column);
  return (cell, warn) => {
    const [run, other] = read(cell, warn);
    if (run?.firstDay && run.firstDay === run.lastDay && !other) return run.firstDay;
    throw refusal({ zh: "不是一个日期；请写成 2027-05-01", en: "not one date; write it as 2027-05-01" });
  };
};

/** Whether plain text starts with a date, with or without a year. A lone 4.5 is more often something else. */
export function looksLikeDates(text: string): boolean {
  return (
    startsWithDate(text) ||
    /^\D{0,6}(?:\d\d?[-~至、])?(?:\d\d?|[一二三四五六七八九十]{1,2}|每) ?月|^\d\d?\/\d\d?(?![\d.])|^\d\d?[.-]\d\d?[ ,、;/~-]+\d\d?[.-]\d/.test(
      text,
    ) ||
    new RegExp(`^\\D{0,12}(?:\\d[\\d ,&-]*(?:st|nd|rd|th)? ?-?${MONTH}|${MONTH}[- ]?\\d)`).test(text)
  );
}
