import type { Day } from "@/lib/platform/time";
import { DAY_MINUTES } from "@/lib/travel/catalogue/period";
import { serialToText } from "../file/serial";
import { refusal } from "../refusal";
import { dateSplitter } from "./dates";
import { plain, type Reader } from "./reader";

export interface Time {
  /** Past local midnight. */
  minute: number;
  /** What the cell says of the day: its date, or how many days after the start it is. */
  day?: Day;
  daysLater?: number;
}

const LATER =
  /\(?(?:\+ ?(?<count>\d)(?![\d:]) ?(?:天|日|days?|d)?|(?<next>次日|翌日|第二天|next day)|(?<third>第三[天日])|当[天日])\)?/;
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

export const time: Reader<Time> = (column) => {
  const split = dateSplitter(column);
  return (cell) => {
    const isSerial = typeof cell === "number" && cell >= 0 && cell < 1;
    const { day, rest } = split(isSerial ? serialToText(cell) : plain(cell));
    const later = LATER.exec(rest);
    const minutes = minuteOf(rest.replace(LATER, "").trim());
    const { count = 0, next, third } = later?.groups ?? {};
    const daysLater = Math.max(Number(count), next ? 1 : 0, third ? 2 : 0, Math.floor(minutes / DAY_MINUTES));
    return { minute: minutes % DAY_MINUTES, day, daysLater: later || daysLater > 0 ? daysLater : undefined };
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
