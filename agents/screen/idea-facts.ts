// What can be said of a place that was suggested.
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import { leftOutOf, staysOf, wayOf } from "@/lib/travel/explore/describe";
import type { Idea } from "@/lib/travel/explore/idea";
import { SKIES } from "@/lib/travel/weather/forecast";
import { type Answers, type Asking, said, stated } from "./subject";
import { WORDING } from "./wording";

const WORDS = {
  zh: {
    total: (sum: string) => `一共${sum}`,
    notCounted: "不含餐饮和门票",
    forecast: (sky: string, low: unknown, high: unknown) => `那几天预报${sky}，${low}至${high}°C`,
    usual: (high: number) => `那几天还没有预报，那个月白天通常${high}°C左右`,
    noWeather: "那几天还没有预报",
  },
  en: {
    total: (sum: string) => `${sum} in all`,
    notCounted: "meals and sights are extra",
    forecast: (sky: string, low: unknown, high: unknown) => `the forecast is ${sky.toLowerCase()}, ${low} to ${high}°C`,
    usual: (high: number) => `I have no forecast for those days, which are usually around ${high}°C`,
    noWeather: "I have no forecast for those days",
  },
};

export const WEATHER = /weather|forecast|temperature|warm|cold|\bhot(?:ter|test)?\b|\brain|天气|气温|温度|冷|热|暖|雨/i;

export function weatherOf({ forecast, usualHigh }: Idea, locale: Locale): string {
  const words = WORDS[locale];
  if (forecast) return words.forecast(SKIES[forecast.sky][locale], forecast.low, forecast.high);
  return usualHigh === undefined ? words.noWeather : words.usual(usualHigh);
}

export function aboutIdea(idea: Idea, { locale, today }: Asking): Answers {
  const [words, { list, noted }] = [WORDS[locale], WORDING[locale]];
  const costs = (...kinds: string[]): string[] =>
    idea.parts.flatMap(({ kind, title, cost }) =>
      kinds.includes(kind) ? `${title} ${formatMoney(cost, locale)}` : [],
    );
  const sum = formatMoney(idea.total, locale);
  const all = costs("train", "flight", "hotel", "tour").join(" + ");
  const isTour = idea.minutes === undefined;
  const excluded = list([leftOutOf(idea, locale), !isTour && words.notCounted], "clauses");
  const total = said(sum, list([noted(words.total(sum), all), leftOutOf(idea, locale)], "clauses"));
  const way = wayOf(idea, locale);
  return {
    price: total,
    total,
    cover: said(all, list([all, excluded], "clauses")),
    excluded: stated(excluded),
    duration: stated(way ?? staysOf(idea, locale)),
    transport: way ? said(way, noted(way, costs("train", "flight").join(" + "))) : undefined,
    hotel: stated(costs("hotel").join(" + ")),
    when: said([idea.date, idea.endDate].map((day) => formatDay(day, locale, today)).join(" – ")),
    programme: said(staysOf(idea, locale)),
    details: said(idea.reason),
  };
}
