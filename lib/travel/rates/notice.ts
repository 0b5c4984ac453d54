// What a result says of the rates that it was found by. Pages import this file, so it must stay free of server code.
import { approximately, type Rates, rateBetween } from "@/lib/platform/exchange";
import { joinSentences, type Locale, type Text } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";

const WORDS = {
  rate: (day: string): Text => ({ zh: `${day}的参考汇率`, en: `the reference rate of ${day}` }),
  isAbout: (limit: string, sums: string[], rate: string): Text => ({
    zh: `按${rate}，${limit}约合${sums.join("或")}`,
    en: `${limit} is about ${sums.join(" or ")} at ${rate}`,
  }),
  unapplied: (limit: string, from: string, to: string[]): Text => ({
    zh: `目前没有 ${from} 兑 ${to.join("、")} 的汇率，所以${limit}这个条件没有用于以 ${to.join("、")} 标价的结果；可以改用 ${to[0]} 告诉我`,
    en: `I have no current exchange rate from ${from} to ${to.join(" or ")}, so the limit of ${limit} was not applied to those prices; you can give it in ${to[0]}`,
  }),
  compared: (currencies: string[], rate: string): Text => ({
    zh: `以 ${currencies.join("、")} 标价的结果按${rate}比较`,
    en: `Prices in ${currencies.join(" and ")} are compared at ${rate}`,
  }),
  apart: (currencies: string[]): Text => ({
    zh: `这些价格分别以 ${currencies.join("、")} 计，目前没有汇率，只在同一种货币内比较`,
    en: `Prices are in ${currencies.join(" and ")}, and with no current exchange rate are compared only within each`,
  }),
};

/** Names the rates in a sentence: "the reference rate of Thu, Jan 7". */
export const nameRate = ({ date }: Rates, locale: Locale): string => WORDS.rate(formatDay(date, locale))[locale];

/** What each limit comes to in the currencies that it met, or that it could not be applied to them. */
export function limitNotice(
  limits: (Money | undefined)[],
  currencies: Iterable<string>,
  rates: Rates | undefined,
  locale: Locale,
): string | undefined {
  const sentences = limits.flatMap((limit) => {
    if (!limit) return [];
    const said = formatMoney(limit, locale);
    const sums = [...currencies].flatMap((currency) => approximately(limit, currency, rates) ?? []);
    const lacking = [...currencies].filter((currency) => !rateBetween(limit.currency, currency, rates));
    const shown = sums.map((sum) => formatMoney(sum, locale));
    return [
      rates && sums.length > 0 && WORDS.isAbout(said, shown, nameRate(rates, locale))[locale],
      lacking.length > 0 && WORDS.unapplied(said, limit.currency, lacking)[locale],
    ];
  });
  return joinSentences(sentences, locale);
}

/** How prices in several currencies were weighed against each other. */
export function mixedNotice(
  currencies: Iterable<string>,
  rates: Rates | undefined,
  locale: Locale,
): string | undefined {
  const all = [...currencies];
  if (all.length < 2) return undefined;
  const isKnown = rates && all.every((currency) => rates.perEuro[currency]);
  return joinSentences(
    [isKnown ? WORDS.compared(all, nameRate(rates, locale))[locale] : WORDS.apart(all)[locale]],
    locale,
  );
}
