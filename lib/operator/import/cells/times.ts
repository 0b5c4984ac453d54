import type { Day } from "@/lib/platform/time";
import { DAY_MINUTES } from "@/lib/travel/catalogue/period";
import { serialToText } from "../file/serial";
import { refusal } from "../refusal";
import { dateSplitter, MONTHS } from "./dates";
import { plain, type Reader } from "./reader";

export interface Time {
  /** Minutes past local midnight. */
  minute: number;
  /** What the cell says of the day: its date, or how many days after the start it is. */
  day?: Day;
  /** What a date with no year may mean, as MM-DD. */
  monthDays?: string[];
  /** Negative for a flight that crosses the date line and lands the day before. */
  daysLater?: number;
}

const LATER =
  /\(?(?:(?<count>\+ ?\d|[-−–] ?1)(?![\d:]) ?(?:天|日|days?|d)?|(?<previous>前一[天日]|前日|previous day|day before)|(?<next>次日|翌日|第二天|next day)|(?<third>第三[天日])|当[天日])\)?/;
const CLOCK =
  /^(?<before>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?<hour>\d{1,2})(?:[:.h点时] ?(?:(?<minute>\d\d)分?|(?<half>半)|整)?(?::\d\d(?:\.\d+)?)?)? ?(?<after>[ap]\.?m\.?)?$/;

/** The hour on a 24-hour clock, given the words for the part of the day. */
function hourOf(hour: number, part = ""): number {
  if (part === "晚上" && hour === 12) return 24;
  if (/^(?:a|凌晨)/.test(part)) return hour === 12 ? 0 : hour;
  const isAfterNoon = part === "中午" ? hour < 3 : /^(?:p|下午|傍晚|晚上)/.test(part);
  return isAfterNoon && hour < 12 ? hour + 12 : hour;
}

function minuteOf(text: string): number {
  const isDayFraction = /^0[.,](?:\d|\d{3,})$/.test(text);
  const spelt = isDayFraction ? serialToText(Number(text.replace(",", "."))) : text.replace(/^(\d\d?)(\d\d)$/, "$1:$2");
  const { before, hour, minute = "0", half, after } = CLOCK.exec(spelt)?.groups ?? {};
  // 0.25 is six o'clock to Excel, and 00:25 to some people.
  if (hour === undefined || Number(hour) >= 48 || Number(minute) >= 60 || /^0\.\d\d$/.test(spelt)) {
    throw refusal({ zh: "不是当地的钟点；请写成 09:30", en: "not a local time of day; write it as 09:30" });
  }
  return hourOf(Number(hour), before ?? after) * 60 + (half ? 30 : Number(minute));
}

const MONTH = `(?<name>${MONTHS.join("|")})[a-z]*\\.?`;
const YEARLESS = [
  /^(?<month>\d\d?)月(?<day>\d\d?)[日号]/,
  new RegExp(`^(?<day>\\d\\d?)(?:st|nd|rd|th)?[- ]?${MONTH}(?=[, ]+\\d\\d?:)`),
  new RegExp(`^${MONTH} ?(?<day>\\d\\d?)(?:st|nd|rd|th)?(?=[, ]+\\d\\d?:)`),
  /^(?<month>\d\d?)(?<either>[-/.])(?<day>\d\d?)(?=[, ]+\d\d?:)/,
];
const DATE_LAST = /^(\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?)(?:,? (?:on )?| ?\()((?=.*\d)[^+()−–-][^:()]{2,})\)?$/;

/** Splits off a date with no year. The row's own date gives the year, and shows which way round 04/09 is. */
function splitYearless(text: string): Pick<Time, "monthDays"> & { rest: string } {
  const match = YEARLESS.map((spelling) => spelling.exec(text)).find(Boolean);
  if (!match?.groups) return { rest: text };
  const { name = "", month = MONTHS.indexOf(name) + 1, day, either } = match.groups;
  const parts = [month, day].map((part) => String(part).padStart(2, "0"));
  const monthDays = [parts, ...(either ? [parts.toReversed()] : [])].map((pair) => pair.join("-"));
  return { monthDays, rest: text.slice(match[0].length).replace(/^[, ]+/, "") };
}

function daysIn({ count, previous, next, third }: Record<string, string>): number {
  if (count) return Number(count.at(-1)) * (count.startsWith("+") ? 1 : -1);
  return (previous && -1) || (next && 1) || (third && 2) || 0;
}

export const time: Reader<Time> = (column) => {
  const dateFirst = (text: string): string => text.replace(DATE_LAST, "$2 $1");
  const split = dateSplitter({ ...column, texts: column.texts.map(dateFirst) });
  return (cell) => {
    const isSerial = typeof cell === "number" && cell >= 0 && cell < 1;
    const { monthDays, rest: dated } = splitYearless(isSerial ? serialToText(cell) : dateFirst(plain(cell)));
    const { day, rest } = split(dated);
    const later = LATER.exec(rest)?.groups;
    const minutes = minuteOf(rest.replace(LATER, "").trim());
    const overrun = Math.floor(minutes / DAY_MINUTES);
    const daysLater = overrun > 0 ? Math.max(overrun, daysIn(later ?? {})) : later && daysIn(later);
    return { minute: minutes % DAY_MINUTES, day, monthDays, daysLater };
  };
};

/** Opening hours. A closing time after midnight is counted on from the day of opening. */
export const hours: Reader<{ opens: number; closes: number }> = () => (cell) => {
  if (/^(?:全天(?:开放)?|24 ?(?:小时|h|hours)|all day)$/.test(plain(cell))) return { opens: 0, closes: DAY_MINUTES };
  const ends = plain(cell).split(/ ?(?:[-~—至到]|\bto\b) ?/);
  const [opens, closes] = ends.length === 2 ? ends.map(minuteOf) : [];
  if (opens === undefined || closes === undefined || opens >= DAY_MINUTES) {
    throw refusal({ zh: "不是一个时间段；请写成 09:00-17:00", en: "not one span of hours; write it as 09:00-17:00" });
  }
  return { opens, closes: closes > opens ? closes : closes + DAY_MINUTES };
};
