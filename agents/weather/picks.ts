import type { ItemPick } from "@/lib/conversation/coordinator/skill";
import { phrases } from "@/lib/platform/text/phrases";
import type { DayForecast, Weather } from "@/lib/travel/weather/forecast";

type Measure = (day: DayForecast) => number | null;

/** The day that is least by the first measure, then by the next; the earliest wins a tie. */
function least(first: Measure, next: Measure = () => 0): ItemPick<Weather>["choose"] {
  return (items) =>
    items
      .filter((item) => item.kind === "day")
      .filter((day) => first(day) !== null)
      .sort((a, b) => (first(a) ?? 0) - (first(b) ?? 0) || (next(a) ?? 0) - (next(b) ?? 0))[0];
}

export const driest: ItemPick<Weather> = {
  label: { zh: "雨最少的一天", en: "The driest day" },
  words: phrases(`不下雨 没雨 没有雨 雨少 雨最少 天气好 天气最好 晴天
    driest, drier, dry, sunny, sunnier, sunniest, best weather, better weather
    no rain, won't rain, doesn't rain, not raining`),
  choose: least(
    (day) => day.rainMm,
    (day) => day.rainChance,
  ),
};

export const warmest: ItemPick<Weather> = {
  label: { zh: "最暖和的一天", en: "The warmest day" },
  words: ["最暖和", "暖和", "最热", "warmest", "warmer", "hottest"],
  choose: least((day) => (day.high === null ? null : -day.high)),
};

export const coolest: ItemPick<Weather> = {
  label: { zh: "最凉快的一天", en: "The coolest day" },
  words: ["最凉快", "凉快", "最冷", "coolest", "cooler", "coldest"],
  choose: least((day) => day.high),
};
