import type { Locale } from "@/lib/platform/locale";
import { addDays, type Day, formatDay } from "@/lib/platform/time";
import type { Gap, Mode } from "./calendar";

const en = {
  gaps: {
    none: (days: string) => `Nothing runs on ${days}.`,
    sold_out: (days: string) => `Sold out on ${days}.`,
    departed: () => "Today's have already left.",
    over_limits: (days: string) => `Nothing meets your limits on ${days}.`,
    not_on_sale: (days: string) => `Not on sale yet: ${days}.`,
    unchecked: (days: string) => `Not checked, and perhaps cheaper: ${days}.`,
  } satisfies Record<Gap, (days: string) => string>,
  partial: (days: string) => `Not every seller was checked for ${days}.`,
  budget: (most: number) => `A live seller is asked at most ${most} times for one calendar; name a day to check it.`,
  cut: (most: number) => `A calendar has at most ${most} days.`,
  onlySample: (mode: Mode) =>
    `${mode === "train" ? "Trains" : "Flights"} are left out, since we have only sample data for them.`,
  onlyDirect: "I compare days only for direct services; name a day to see the ways with a change.",
  otherMode: (mode: Mode, day: string, price: string) =>
    `By ${mode === "train" ? "train" : "plane"}, the cheapest day is ${day}, from ${price}.`,
  noPair: "No way out gets in before a way back leaves.",
  by: (mode: Mode, sentence: string) => `${mode === "train" ? "Trains" : "Flights"}: ${sentence}`,
  run: (first: string, last: string) => `${first} to ${last}`,
  comma: "; ",
  many: (count: number) => `${count} days, which the calendar marks`,
};

const zh: typeof en = {
  gaps: {
    none: (days) => `${days}没有班次。`,
    sold_out: (days) => `${days}已售罄。`,
    departed: () => "今天的都已经出发了。",
    over_limits: (days) => `${days}没有符合条件的。`,
    not_on_sale: (days) => `${days}还未开售。`,
    unchecked: (days) => `${days}没有查询，也可能更便宜。`,
  },
  partial: (days) => `${days}有的卖家没有查询。`,
  budget: (most) => `一份日历最多向每个实时卖家查询${most}次，说出日期可以单独查那一天。`,
  cut: (most) => `一份日历最多${most}天。`,
  onlySample: (mode) => `${mode === "train" ? "火车" : "航班"}只有示例数据，没有参与比较。`,
  onlyDirect: "只有直达的才能按天比价；告诉我一个日期，我来查中转的走法。",
  otherMode: (mode, day, price) => `坐${mode === "train" ? "火车" : "飞机"}的话，${day}最便宜，${price}起。`,
  noPair: "去程到达时，返程都已经出发了。",
  by: (mode, sentence) => `${mode === "train" ? "火车" : "航班"}：${sentence}`,
  run: (first, last) => `${first}至${last}`,
  comma: "、",
  many: (count) => `日历上标出的${count}天`,
};

export const WORDS: Record<Locale, typeof en> = { zh, en };

const MAX_RUNS = 8;

/** Sorted days in words, with consecutive ones written as a range. */
export function daysInWords(days: Day[], locale: Locale, today: Day): string {
  const words = WORDS[locale];
  const firsts = days.filter((day) => !days.includes(addDays(day, -1)));
  const lasts = days.filter((day) => !days.includes(addDays(day, 1)));
  if (firsts.length > MAX_RUNS) return words.many(days.length);
  const say = (day: Day): string => formatDay(day, locale, today);
  return firsts
    .map((first, at) => (first === lasts[at] ? say(first) : words.run(say(first), say(lasts[at] ?? first))))
    .join(words.comma);
}
