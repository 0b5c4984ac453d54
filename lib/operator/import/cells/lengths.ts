import { toNumber } from "@/lib/conversation/language/numerals";
import { DAY_MINUTES } from "@/lib/travel/catalogue/period";
import type { Cell } from "../file/sheet";
import { refusal } from "../refusal";
import { plain, type Reader } from "./reader";

const UNIT = "天|日|days?|d|小时|钟头|时|hours?|hrs?|h|分钟|分|minutes?|mins?|m";
const PART = new RegExp(`(\\d+(?:[.,]\\d{1,2})?)(${UNIT})?`, "g");
const MAX_MINUTES = 60 * DAY_MINUTES;
/** The minutes that "a day" means in the length of a visit. */
const VISITING_DAY = 8 * 60;

/** Rewrites a length as digits and units alone: 约一个半小时 becomes "1.5小时", and 4:28 becomes "4h28m". */
function spelt(cell: Cell): string {
  return inDigits(plain(cell).replace(/约|左右|以上|以内|about|approx\.?| /g, ""))
    .replace(/(\d*)个?半/g, (_, units) => `${Number(units)}.5`)
    .replace(/halfan?/, "0.5")
    .replace(/^全天|^(?:all|full)day/, "1天")
    .replace(/(\d+):(\d\d)(?::\d\d)?/g, "$1h$2m")
    .replace(/(\d(?:h|小时))(\d\d)$/, "$1$2m")
    .replaceAll("个", "");
}

function minutesOf(text: string, dayMinutes: number, usualUnit?: string): number {
  let total = 0;
  for (const [, count = "", unit = usualUnit] of text.matchAll(PART)) {
    if (!unit) throw refusal({ zh: "缺少单位；请写成“2小时”或“90分钟”", en: 'has no unit; write "2 h" or "90 min"' });
    const long = /^[天日d]/.test(unit) ? dayMinutes : 60;
    total += Number(count.replace(",", ".")) * (/^[分m]/.test(unit) ? 1 : long);
  }
  if (text.replace(PART, "") === "" && total >= 1 && total <= MAX_MINUTES) return Math.round(total);
  throw refusal({ zh: "不是大于零的时长；请写成“2小时”", en: 'not a length of time above zero, such as "2 h"' });
}

function unitIn(header: string): string | undefined {
  return /小时|分钟|\b(?:hours?|hrs?|h|minutes?|mins?|days?)\b/.exec(plain(header).replaceAll("_", " "))?.[0];
}

/** Reads a length of time, in minutes. */
export const duration: Reader<number> =
  ({ header }) =>
  (cell) =>
    minutesOf(spelt(cell), DAY_MINUTES, unitIn(header));

/** A length or a range, such as "1-2小时", in minutes. */
export const visitLength: Reader<{ least: number; most: number }> =
  ({ header }) =>
  (cell) => {
    const text = spelt(cell);
    const unit = new RegExp(`(?:${UNIT})$`).exec(text)?.[0] ?? unitIn(header);
    const ends = text.split(/[-~—至到]|to/).map((end) => minutesOf(end, VISITING_DAY, unit));
    return { least: Math.min(...ends), most: Math.max(...ends) };
  };

const MAX_DAYS = 60;

function inDigits(text: string): string {
  return text.replace(/[一二两三四五六七八九十]+/g, (numeral) => String(toNumber(numeral)));
}

/** The days that words give, as in 云南6日游, 5D4N or "8-day tour". Half a day is 0.5. */
export function daysInName(name: string): number | undefined {
  const text = inDigits(plain(name));
  if (/^(?:\D*半[天日]|.*\bhalf[- ]?(?:a )?day)/.test(text)) return 0.5;
  if (/^全天$|\b(?:full|all)[- ]day|\bday (?:trip|tour)/.test(text) && !/\d/.test(text)) return 1;
  const counts = [...text.matchAll(/(?<![\d.月~-])(\d\d?)[- ]?(?:天|日|days?\b|d(?![a-z])(?= ?\/?\d| ?$))/g)];
  const days = Number(counts[0]?.[1]);
  return counts.length === 1 && days >= 1 && days <= MAX_DAYS ? days : undefined;
}

/** Reads a tour's length in days: 5, 5天4晚, 4晚5天 or 半天. */
export const tourDays: Reader<number> = () => (cell, warn) => {
  const text = inDigits(plain(cell));
  const nights = /^(\d\d?) ?(?:[晚夜]|nights?|n)$/.exec(text)?.[1];
  const days = nights ? Number(nights) + 1 : (daysInName(text) ?? Number(text.replace(/,0+$/, "")));
  if (days !== 0.5 && !(Number.isInteger(days) && days >= 1 && days <= MAX_DAYS)) {
    throw refusal({
      zh: `不是 1 到 ${MAX_DAYS} 的天数；请写成“5”或“5天4晚”`,
      en: `not a number of days from 1 to ${MAX_DAYS}, such as "5" or "5D4N"`,
    });
  }
  if (nights) warn?.({ zh: `按 ${days} 天算`, en: `taken as ${days} days` });
  return days;
};
