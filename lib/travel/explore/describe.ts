// An idea in words, for the reply, the terminal and models.
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { formatDuration } from "../catalogue/describe";
import { SKIES } from "../weather/forecast";
import { type Idea, nameOf } from "./idea";

const WORDS = {
  zh: {
    by: { train: "火车", flight: "飞机" },
    way: (by: string, time: string) => `${by}${time}`,
    stay: (place: string, days: number) => `${place}${days}天`,
    inAll: (total: string) => `共${total}`,
    without: (things: string[]) => `不含${things.join("、")}`,
    line: (name: string, facts: string[], reason: string) => `${name}（${facts.join("，")}）：${reason}`,
    best: (line: string) => `首选${line}`,
    second: (line: string) => `。其次是${line}`,
    others: (names: string[]) => `。也可以考虑${names.join("、")}`,
    priced: (name: string, total: string) => `${name}（${total}）`,
  },
  en: {
    by: { train: "by train", flight: "by air" },
    way: (by: string, time: string) => `${time} ${by}`,
    stay: (place: string, days: number) => `${place} ${days} days`,
    inAll: (total: string) => `${total} in all`,
    without: (things: string[]) => `without ${things.join(" or ")}`,
    line: (name: string, facts: string[], reason: string) => `${name} (${facts.join(", ")}). ${reason}`,
    best: (line: string) => `my first choice is ${line}`,
    second: (line: string) => `. The other is ${line}`,
    others: (names: string[]) => `. Or else ${new Intl.ListFormat("en", { type: "disjunction" }).format(names)}`,
    priced: (name: string, total: string) => `${name} (${total})`,
  },
};

/** The way there in words: "1h 20m by train". A tour has none. */
export function wayOf({ minutes, parts: [first] }: Idea, locale: Locale): string | undefined {
  if (minutes === undefined || (first?.kind !== "train" && first?.kind !== "flight")) return undefined;
  return WORDS[locale].way(WORDS[locale].by[first.kind], formatDuration(minutes, locale));
}

export const staysOf = ({ stops }: Idea, locale: Locale): string =>
  stops.map(({ place, days }) => WORDS[locale].stay(place.name, days)).join(" → ");

export const leftOutOf = ({ leftOut }: Idea, locale: Locale): string | undefined =>
  leftOut.length > 0 ? WORDS[locale].without(leftOut) : undefined;

export function describeIdea(idea: Idea, locale: Locale): string {
  const words = WORDS[locale];
  const facts = [wayOf(idea, locale), words.inAll(formatMoney(idea.total, locale)), leftOutOf(idea, locale)];
  const name = idea.stops.length > 1 ? staysOf(idea, locale) : nameOf(idea);
  return words.line(
    name,
    facts.flatMap((fact) => fact ?? []),
    idea.reason,
  );
}

export function elaborateIdea({ date, endDate, parts, forecast }: Idea): string {
  const costs = parts.map(({ title, cost }) => `${title} ${formatMoney(cost, "en")}`).join(" + ");
  const weather = forecast ? `; forecast ${SKIES[forecast.sky].en}, ${forecast.low}°C to ${forecast.high}°C` : "";
  return `${date} to ${endDate}: ${costs}${weather}`;
}

export function summariseIdeas([first, ...rest]: Idea[], locale: Locale): string {
  const words = WORDS[locale];
  const others = rest.map((idea) => words.priced(nameOf(idea), formatMoney(idea.total, locale)));
  const best = first ? words.best(describeIdea(first, locale)) : "";
  if (rest[0] && !rest[1]) return escapeMarkdown(best + words.second(describeIdea(rest[0], locale)));
  return escapeMarkdown(best + (others.length > 0 ? words.others(others) : ""));
}
