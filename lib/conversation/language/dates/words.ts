import { vocabulary } from "../patterns";
import type { Unit } from "./calendar";

/** 天 as a day, and not as the start of 天气 or 天津. 明天气温 does hold a day. */
export const TIAN = "天(?!气(?![温候象压])|津)";

/** How many weeks, months or years away. The 下 of 查一下 and the 上 of 晚上 point nowhere. */
export const ZH_SHIFT = "(?<!一(?=下)|[早晚马](?=上))(?:下{1,4}|上{1,4}|这|本)";

const SHIFTS = vocabulary({
  "(?:the )?(?:next|following)|明|来": 1,
  "(?:this |the )?(?:up)?coming|this|(?:the )?current|the|这|本|今|当": 0,
  "(?:this |the )?past|(?:the )?previous|last|去": -1,
  "after (?:the )?next|后": 2,
  "before (?:the )?last|前": -2,
});

export const NEAR_DAYS = vocabulary({
  "(?:the )?day before yesterday|前天|前日|前儿|前": -2,
  "(?:later |earlier )?(?:today|2day|tdy)|今天|今日|今儿个?|本日|今": 0,
  "tomm?or?row|tomm?orow|tomm?orr?o|tmrw?|tmw|2morr?ow?|明天|明日|明儿个?|明": 1,
  "yesterday|昨天|昨日|昨儿个?|昨": -1,
  "overmorrow|后天|后日|后儿|后": 2,
});

export const WEEKDAYS = vocabulary({
  "monday|mon|一|1": 1,
  "tuesday|tues?|二|2": 2,
  "wednesday|wedn?sday|wensday|weds?|三|3": 3,
  "thursday|thurs?|thu|四|4": 4,
  "friday|fri|五|5": 5,
  "saturday|sat|六|6": 6,
  "sunday|sun|日|天|七|7": 7,
});

export const MONTHS = vocabulary({
  "january|jan": 1,
  "febr?uary|feb": 2,
  "march|mar": 3,
  "april|apr": 4,
  may: 5,
  "june|jun": 6,
  "july|jul": 7,
  "august|aug": 8,
  "september|sept?": 9,
  "october|oct": 10,
  "november|nov": 11,
  "december|dec": 12,
});

export const UNITS = vocabulary<{ unit: Unit; size: number }>({
  "days?|天|日": { unit: "day", size: 1 },
  "weeks?|wks?|周|个?星期|个?礼拜": { unit: "week", size: 1 },
  "fortnights?": { unit: "week", size: 2 },
  "months?|个?月": { unit: "month", size: 1 },
  "years?|年": { unit: "year", size: 1 },
});

export type Portion = "start" | "middle" | "end" | "first-third" | "middle-third" | "last-third";

export const PORTIONS = vocabulary<Portion>({
  "start|beginning|初": "start",
  "middle|中(?!旬)": "middle",
  "end|底|末|尾": "end",
  "early|earlier|上旬": "first-third",
  "mid|中旬": "middle-third",
  "late|下旬": "last-third",
});

/** How many weeks, months or years the words shift by: 下下 is two ahead and 上上上 three back. */
export function toShift(words: string | undefined): number | undefined {
  if (words?.startsWith("下")) return words.length;
  return words?.startsWith("上") ? -words.length : SHIFTS.meaningOf(words);
}
