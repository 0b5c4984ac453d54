import type { Locale, Text } from "@/lib/platform/locale";
import { addDays, type Day, formatDay } from "@/lib/platform/time";
import type { Gap, Mode } from "./calendar";

export const WORDS = {
  gaps: {
    none: (days: string): Text => ({ zh: `${days}没有班次。`, en: `Nothing runs on ${days}.` }),
    sold_out: (days: string): Text => ({ zh: `${days}已售罄。`, en: `Sold out on ${days}.` }),
    departed: (): Text => ({ zh: "今天的都已经出发了。", en: "Today's have already left." }),
    over_limits: (days: string): Text => ({
      zh: `${days}没有符合条件的。`,
      en: `Nothing meets your limits on ${days}.`,
    }),
    not_on_sale: (days: string): Text => ({ zh: `${days}还未开售。`, en: `Not on sale yet: ${days}.` }),
    unchecked: (days: string): Text => ({
      zh: `${days}没有查询，也可能更便宜。`,
      en: `Not checked, and perhaps cheaper: ${days}.`,
    }),
  } satisfies Record<Gap, (days: string) => Text>,
  partial: (days: string): Text => ({
    zh: `${days}有的卖家没有查询。`,
    en: `Not every seller was checked for ${days}.`,
  }),
  budget: (most: number): Text => ({
    zh: `一份日历最多向每个实时卖家查询${most}次，说出日期可以单独查那一天。`,
    en: `A live seller is asked at most ${most} times for one calendar; name a day to check it.`,
  }),
  cut: (most: number): Text => ({ zh: `一份日历最多${most}天。`, en: `A calendar has at most ${most} days.` }),
  onlySample: (mode: Mode): Text => ({
    zh: `${mode === "train" ? "火车" : "航班"}只有示例数据，没有参与比较。`,
    en: `${mode === "train" ? "Trains" : "Flights"} are left out, since we have only sample data for them.`,
  }),
  onlyDirect: {
    zh: "只有直达的才能按天比价；告诉我一个日期，我来查中转的走法。",
    en: "I compare days only for direct services; name a day to see the ways with a change.",
  },
  otherMode: (mode: Mode, day: string, price: string): Text => ({
    zh: `坐${mode === "train" ? "火车" : "飞机"}的话，${day}最便宜，${price}起。`,
    en: `By ${mode === "train" ? "train" : "plane"}, the cheapest day is ${day}, from ${price}.`,
  }),
  noPair: { zh: "去程到达时，返程都已经出发了。", en: "No way out gets in before a way back leaves." },
  by: (mode: Mode, sentence: string): Text => ({
    zh: `${mode === "train" ? "火车" : "航班"}：${sentence}`,
    en: `${mode === "train" ? "Trains" : "Flights"}: ${sentence}`,
  }),
  run: (first: string, last: string): Text => ({ zh: `${first}至${last}`, en: `${first} to ${last}` }),
  comma: { zh: "、", en: "; " },
  many: (count: number): Text => ({ zh: `日历上标出的${count}天`, en: `${count} days, which the calendar marks` }),
};

const MAX_RUNS = 8;

/** Sorted days in words, with consecutive ones written as a range. */
export function daysInWords(days: Day[], locale: Locale, today: Day): string {
  const firsts = days.filter((day) => !days.includes(addDays(day, -1)));
  const lasts = days.filter((day) => !days.includes(addDays(day, 1)));
  if (firsts.length > MAX_RUNS) return WORDS.many(days.length)[locale];
  const say = (day: Day): string => formatDay(day, locale, today);
  return firsts
    .map((first, at) => (first === lasts[at] ? say(first) : WORDS.run(say(first), say(lasts[at] ?? first))[locale]))
    .join(WORDS.comma[locale]);
}
