// The solver and the verifier count in one currency. This file converts a problem into it, and its trips back again.
import { convert, currenciesIn, mapSums, type Rates, sumsIn } from "@/lib/platform/exchange";
import { joinSentences, type Text } from "@/lib/platform/locale";
import type { Offer } from "../catalogue/offer";
import { vendorOf } from "../providers/vendors";
import { limitNotice, nameRate } from "../rates/notice";
import { entriesOf, type Itinerary } from "./itinerary";
import { offersIn, type Problem } from "./problem";

const WORDS = {
  counted: (currencies: string, rate: string): Text => ({
    zh: `总价是约数：以 ${currencies} 收费的部分按${rate}折算`,
    en: `The total is approximate: what is charged in ${currencies} is counted at ${rate}`,
  }),
  leftOut: (currencies: string): Text => ({
    zh: `目前没有汇率，以 ${currencies} 标价的报价没有考虑在内`,
    en: `With no current exchange rate, offers in ${currencies} were left out`,
  }),
};

const isOwn = ({ source }: Offer): boolean => !vendorOf(source);

/**
 * The currency of most offers. If the shop has offers only those count, since they share one order, which has one
 * currency.
 */
export function currencyOf({ offers, wishes }: Problem): string {
  const weighed = offers.some(isOwn) ? offers.filter(isOwn) : offers;
  const count = (currency: string): number => weighed.filter(({ price }) => price.currency === currency).length;
  const currencies = [...new Set(weighed.map(({ price }) => price.currency))].sort((a, b) => count(b) - count(a));
  return currencies[0] ?? wishes.budget?.currency ?? "CNY";
}

export function currenciesOf(problem: Problem): Set<string> {
  const { sights, wishes } = problem;
  return currenciesIn([
    wishes,
    offersIn(problem).map(({ price }) => price),
    sights.filter(({ price }) => price.amount > 0),
  ]);
}

/**
 * Converts limits, sights and other sellers' offers to the trip's currency. With no rate, a limit is lifted and an
 * offer is left out.
 */
export function inOneCurrency(problem: Problem, rates?: Rates): Problem {
  if (currenciesOf(problem).size < 2) return problem;
  const currency = currencyOf(problem);
  const converted = <Data>(data: Data): Data => mapSums(data, (sum) => convert(sum, currency, rates) ?? sum);
  return {
    ...problem,
    wishes: mapSums(problem.wishes, (limit) => convert(limit, currency, rates)),
    offers: problem.offers
      .map((offer) => (isOwn(offer) ? offer : converted(offer)))
      .filter(({ price }) => price.currency === currency),
    connections: problem.connections?.map((rides) => rides.map((offer) => (isOwn(offer) ? offer : converted(offer)))),
    sights: converted(problem.sights),
    revision: converted(problem.revision),
  };
}

/** Puts each converted offer back in its seller's currency. The entry's `cost` stays in the trip's. */
export function asSold(trip: Itinerary, problem: Problem): Itinerary {
  const foreign = new Map(
    offersIn(problem).flatMap((one) => (one.price.currency === trip.total.currency ? [] : [[one.id, one]])),
  );
  if (foreign.size === 0) return trip;
  const days = trip.days.map((day) => ({
    ...day,
    entries: day.entries.map((entry) => {
      const offer = foreign.get(entry.offer?.id ?? "");
      return offer ? { ...entry, offer } : entry;
    }),
  }));
  return { ...trip, days };
}

/**
 * Says what the limits were converted to, and whether the first trip's total uses a rate or left offers out for want of
 * one.
 */
export function currencyNotice([trip]: Itinerary[], problem: Problem, rates?: Rates): string | undefined {
  const [currency, { locale }] = [currencyOf(problem), problem];
  const sold = [...currenciesIn(trip && entriesOf(trip).map(({ offer }) => offer?.price))];
  const others = sold.filter((other) => other !== currency);
  const lacking = [...currenciesIn(problem.offers.map(({ price }) => price))].filter(
    (other) => !convert({ amount: 1, currency: other }, currency, rates),
  );
  return joinSentences(
    [
      limitNotice(sumsIn(problem.wishes), [currency], rates, locale),
      rates && others.length > 0 && WORDS.counted(others.join(", "), nameRate(rates, locale))[locale],
      lacking.length > 0 && WORDS.leftOut(lacking.join(", "))[locale],
    ],
    locale,
  );
}
