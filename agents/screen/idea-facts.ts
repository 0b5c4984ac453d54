// Answers about a place that `explore` suggested.

import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import { leftOutOf, staysOf, wayOf } from "@/lib/travel/explore/describe";
import type { Idea } from "@/lib/travel/explore/idea";
import { SKIES } from "@/lib/travel/weather/forecast";
import { type Answers, type Asking, said, stated } from "./subject";
import { joinClauses, WORDING } from "./wording";

const WORDS = {
  total: (sum: string): Text => ({ zh: `一共${sum}`, en: `${sum} in all` }),
  notCounted: { zh: "不含餐饮和门票", en: "meals and sights are extra" },
  forecast: (sky: string, low: unknown, high: unknown): Text => ({
    zh: `那几天预报${sky}，${low}至${high}°C`,
    en: `the forecast is ${sky.toLowerCase()}, ${low} to ${high}°C`,
  }),
  usual: (high: number): Text => ({
    zh: `那几天还没有预报，那个月白天通常${high}°C左右`,
    en: `I have no forecast for those days, which are usually around ${high}°C`,
  }),
  noWeather: { zh: "那几天还没有预报", en: "I have no forecast for those days" },
};

export const WEATHER = /weather|forecast|temperature|warm|cold|\bhot(?:ter|test)?\b|\brain|天气|气温|温度|冷|热|暖|雨/i;

export function weatherOf({ forecast, usualHigh }: Idea, locale: Locale): string {
  if (forecast) return WORDS.forecast(SKIES[forecast.sky][locale], forecast.low, forecast.high)[locale];
  return usualHigh === undefined ? WORDS.noWeather[locale] : WORDS.usual(usualHigh)[locale];
}

export function aboutIdea(idea: Idea, { locale, today }: Asking): Answers {
  const costs = (...kinds: string[]): string[] =>
    idea.parts.flatMap(({ kind, title, cost }) =>
      kinds.includes(kind) ? `${title} ${formatMoney(cost, locale)}` : [],
    );
  const sum = formatMoney(idea.total, locale);
  const all = costs("train", "flight", "hotel", "tour").join(" + ");
  const isTour = idea.minutes === undefined;
  const excluded = joinClauses([leftOutOf(idea, locale), !isTour && WORDS.notCounted[locale]], locale);
  const total = said(
    sum,
    joinClauses([WORDING.noted(WORDS.total(sum)[locale], all)[locale], leftOutOf(idea, locale)], locale),
  );
  const way = wayOf(idea, locale);
  return {
    price: total,
    total,
    cover: said(all, joinClauses([all, excluded], locale)),
    excluded: stated(excluded),
    duration: stated(way ?? staysOf(idea, locale)),
    transport: way ? said(way, WORDING.noted(way, costs("train", "flight").join(" + "))[locale]) : undefined,
    hotel: stated(costs("hotel").join(" + ")),
    when: said([idea.date, idea.endDate].map((day) => formatDay(day, locale, today)).join(" – ")),
    programme: said(staysOf(idea, locale)),
    details: said(idea.reason),
  };
}
