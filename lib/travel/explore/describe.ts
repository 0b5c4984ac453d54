// An idea in words, for the reply, the terminal and models.
import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { formatDuration } from "../catalogue/describe";
import { SKIES } from "../weather/forecast";
import { type Idea, nameOf } from "./idea";

const WORDS = {
  by: {
    train: { zh: "火车", en: "by train" },
    flight: { zh: "飞机", en: "by air" },
  },
  way: (by: string, time: string): Text => ({ zh: `${by}${time}`, en: `${time} ${by}` }),
  stay: (place: string, days: number): Text => ({ zh: `${place}${days}天`, en: `${place} ${days} days` }),
  inAll: (total: string): Text => ({ zh: `共${total}`, en: `${total} in all` }),
  without: (things: string[]): Text => ({ zh: `不含${things.join("、")}`, en: `without ${things.join(" or ")}` }),
  line: (name: string, facts: string[], reason: string): Text => ({
    zh: `${name}（${facts.join("，")}）：${reason}`,
    en: `${name} (${facts.join(", ")}). ${reason}`,
  }),
  best: (line: string): Text => ({ zh: `首选${line}`, en: `my first choice is ${line}` }),
  second: (line: string): Text => ({ zh: `。其次是${line}`, en: `. The other is ${line}` }),
  others: (names: string[]): Text => ({
    zh: `。也可以考虑${names.join("、")}`,
    en: `. Or else ${new Intl.ListFormat("en", { type: "disjunction" }).format(names)}`,
  }),
  priced: (name: string, total: string): Text => ({ zh: `${name}（${total}）`, en: `${name} (${total})` }),
};

/** The way there in words: "1h 20m by train". A tour has none. */
export function wayOf({ minutes, parts: [first] }: Idea, locale: Locale): string | undefined {
  if (minutes === undefined || (first?.kind !== "train" && first?.kind !== "flight")) return undefined;
  return WORDS.way(WORDS.by[first.kind][locale], formatDuration(minutes, locale))[locale];
}

export const staysOf = ({ stops }: Idea, locale: Locale): string =>
  stops.map(({ place, days }) => WORDS.stay(place.name, days)[locale]).join(" → ");

export const leftOutOf = ({ leftOut }: Idea, locale: Locale): string | undefined =>
  leftOut.length > 0 ? WORDS.without(leftOut)[locale] : undefined;

export function describeIdea(idea: Idea, locale: Locale): string {
  const facts = [wayOf(idea, locale), WORDS.inAll(formatMoney(idea.total, locale))[locale], leftOutOf(idea, locale)];
  const name = idea.stops.length > 1 ? staysOf(idea, locale) : nameOf(idea);
  return WORDS.line(
    name,
    facts.flatMap((fact) => fact ?? []),
    idea.reason,
  )[locale];
}

export function elaborateIdea({ date, endDate, parts, forecast }: Idea): string {
  const costs = parts.map(({ title, cost }) => `${title} ${formatMoney(cost, "en")}`).join(" + ");
  const weather = forecast ? `; forecast ${SKIES[forecast.sky].en}, ${forecast.low}°C to ${forecast.high}°C` : "";
  return `${date} to ${endDate}: ${costs}${weather}`;
}

export function summariseIdeas([first, ...rest]: Idea[], locale: Locale): string {
  const others = rest.map((idea) => WORDS.priced(nameOf(idea), formatMoney(idea.total, locale))[locale]);
  const best = first ? WORDS.best(describeIdea(first, locale))[locale] : "";
  if (rest[0] && !rest[1]) return escapeMarkdown(best + WORDS.second(describeIdea(rest[0], locale))[locale]);
  return escapeMarkdown(best + (others.length > 0 ? WORDS.others(others)[locale] : ""));
}
