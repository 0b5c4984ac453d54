// Compares the things that a question is about: which is best, and what the trade-off is.

import { convert, currenciesIn, mapSums } from "@/lib/platform/exchange";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { dayOf, minutes } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import type { Sort } from "@/lib/travel/catalogue/sorts";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { totalFor } from "@/lib/travel/journeys/journey";
import { hasWayBack } from "../situation/rows-for-model";
import { quoteFor } from "./money-facts";
import { admissionFor } from "./offer-facts";
import { offersIn, visitsIn } from "./package-facts";
import { isJourney, type Subject } from "./subject";
import { joinClauses, WORDING } from "./wording";

interface Measures {
  price?: Money;
  /** The price for the whole party. */
  total?: Money;
  /** Minutes on the way. */
  travel?: number;
  /** When it starts, in minutes from any fixed instant. */
  start?: number;
  rating?: number;
  visits?: number;
}

const minuteOf = (instant: string): number => Date.parse(instant) / minutes(1);

function measuresOf(subject: Subject): Measures {
  const [own, { counting }] = [ownMeasures(subject), subject];
  return counting ? mapSums(own, (sum) => convert(sum, counting.currency, counting.rates) ?? sum) : own;
}

function ownMeasures(subject: Subject): Measures {
  switch (subject.kind) {
    case "offer": {
      const { offer, party } = subject;
      // Among other rows, a round trip weighs as both of its ways.
      const { back, total: bothWays } = hasWayBack(offer) ? offer : {};
      const { total } = quoteFor(offer, party);
      return {
        price: bothWays ?? offer.price,
        total: back && bothWays ? { ...total, amount: total.amount + quoteFor(back, party).total.amount } : total,
        travel: isJourney(offer) ? offer.details.minutes : undefined,
        start: minuteOf(offer.start),
        rating: offer.kind === "hotel" ? offer.details.rating : undefined,
      };
    }
    case "show":
      return { start: minuteOf(subject.show.start) };
    case "sight": {
      const { price, rating, opens, unpriced } = subject.sight;
      if (unpriced) return { rating, start: opens };
      return { price, total: admissionFor(subject.sight, subject.party), rating, start: opens };
    }
    case "journey": {
      const { journey, party } = subject;
      const start = minuteOf(journey.start);
      return { price: journey.total, total: totalFor(journey, party), travel: journey.minutes, start };
    }
    case "trip": {
      const { total } = subject.trip;
      const entries = entriesOf(subject.trip);
      const journeys = offersIn(entries).filter(isJourney);
      const travel = journeys.reduce((sum, { details }) => sum + details.minutes, 0);
      const start = journeys[0] && minuteOf(journeys[0].start);
      return { price: total, total, travel, start, visits: visitsIn(entries).length };
    }
    case "idea":
      return { price: subject.idea.total, total: subject.idea.total, travel: subject.idea.minutes };
    case "order":
      return { price: subject.order.balance.charged, total: subject.order.balance.charged };
    case "other":
      return {};
  }
}

/** How many minutes a sight or a tour lasts. */
function lengthOf(subject: Subject): number | undefined {
  if (subject.kind === "sight") return subject.sight.guide ? undefined : subject.sight.minutes;
  const isTour = subject.kind === "offer" && subject.offer.kind === "tour";
  return isTour ? minuteOf(subject.offer.end) - minuteOf(subject.offer.start) : undefined;
}

const negated = (value: number | undefined): number | undefined => value && -value;

/** A subject's score by each order. The lowest wins. */
const SCORES: Record<Sort, (measures: Measures, subject: Subject) => number | undefined> = {
  cheapest: ({ price }) => price?.amount,
  fastest: ({ travel }, subject) => travel ?? lengthOf(subject),
  earliest: ({ start }) => start,
  latest: ({ start }, subject) => negated(subject.kind === "sight" ? subject.sight.closes : start),
  best_rated: ({ rating }) => negated(rating),
};

const isSoldOut = (subject: Subject): boolean => subject.kind === "offer" && subject.offer.available === 0;

export const isOneCurrency = (subjects: Subject[]): boolean =>
  new Set(subjects.flatMap((subject) => measuresOf(subject).price?.currency ?? [])).size <= 1;

/** All that tie for first place, and how many were weighed. What is sold out counts only if all are. */
export function bestOf(subjects: Subject[], sort: Sort): { winners: Subject[]; among: number } {
  if (sort === "cheapest" && !isOneCurrency(subjects)) return { winners: [], among: 0 };
  const open = subjects.every(isSoldOut) ? subjects : subjects.filter((subject) => !isSoldOut(subject));
  const scored = open.flatMap((subject) => {
    const score = SCORES[sort](measuresOf(subject), subject);
    return score === undefined ? [] : { subject, score };
  });
  const least = Math.min(...scored.map(({ score }) => score));
  return { winners: scored.filter(({ score }) => score === least).map(({ subject }) => subject), among: scored.length };
}

/**
 * The need that a subject meets. Subjects with the same need are alternatives, such as a train and a flight from one
 * city.
 */
function needOf(subject: Subject): string {
  if (subject.kind === "order") return subject.order.id;
  if (subject.kind === "journey") return `from ${subject.journey.legs[0]?.details.from.city.id}`;
  if (subject.kind !== "offer") return subject.kind === "show" ? "concert" : subject.kind;
  const { offer } = subject;
  if (offer.kind === "hotel") return `a bed on ${dayOf(offer.start)}`;
  return isJourney(offer) ? `from ${offer.details.from.city.id}` : offer.kind;
}

export const areAlternatives = (subjects: Subject[]): boolean => new Set(subjects.map(needOf)).size === 1;

/** What the subjects cost together, if one would buy them all: the way out and back, or several sights. */
export function sumOf(subjects: Subject[], areAllTaken = false): Money | undefined {
  const exclusive = subjects.filter(({ kind }) => kind !== "sight" && kind !== "order").map(needOf);
  const totals = subjects.flatMap((subject) => measuresOf(subject).total ?? []);
  if ((!areAllTaken && new Set(exclusive).size < exclusive.length) || totals.length < subjects.length) return undefined;
  const amount = totals.reduce((sum, total) => sum + total.amount, 0);
  return totals[0] && isOneCurrency(subjects) ? { ...totals[0], amount } : undefined;
}

/** The trade-off between two subjects, or what each of several is best at. `cost` is the price that the table shows. */
export function tradeOf(subjects: Subject[], cost: "price" | "total", locale: Locale): string | undefined {
  const [first, second, third] = subjects;
  if (!first || !second) return undefined;
  if (third) {
    const leads = (["cheapest", "fastest", "best_rated"] as const).flatMap((sort) => {
      const { winners, among } = bestOf(subjects, sort);
      const names = winners.map(({ short }) => short);
      return winners.length > 0 && winners.length < among ? WORDING.isBest(names, sort)[locale] : [];
    });
    return joinClauses(leads, locale);
  }
  const [a, b] = [measuresOf(first), measuresOf(second)];
  const gap = (one?: number, other?: number): number => (one === undefined || other === undefined ? 0 : other - one);
  const span = (length: number): string => formatDuration(Math.abs(length), locale);
  const price = isOneCurrency(subjects) ? a[cost] : undefined;
  const dearer = gap(price?.amount, b[cost]?.amount);
  const [slower, later, better, more] = [
    gap(a.travel, b.travel),
    first.kind === "journey" || (first.kind === "offer" && isJourney(first.offer)) ? gap(a.start, b.start) : 0,
    Math.round(10 * gap(a.rating, b.rating)) / 10,
    gap(a.visits, b.visits),
  ];
  const differences = [
    price &&
      (dearer
        ? WORDING.dearer(formatMoney({ ...price, amount: Math.abs(dearer) }, locale), dearer > 0)[locale]
        : WORDING.samePrice[locale]),
    slower && WORDING.slower(span(slower), slower > 0)[locale],
    later && WORDING.later(span(later), later > 0)[locale],
    better && WORDING.better(Math.abs(better), better > 0)[locale],
    more && WORDING.moreVisits(Math.abs(more), more > 0)[locale],
  ].filter((clause) => typeof clause === "string");
  return differences.length > 0 ? WORDING.against(first.short, second.short, differences)[locale] : undefined;
}

/** What is still to be paid on these orders. A refund on one is not set against another. */
export function dueOn(subjects: Subject[]): Money | undefined {
  const dues = subjects.flatMap((one) => (one.kind === "order" && !one.order.isSample ? one.order.balance.due : []));
  const amount = dues.reduce((sum, due) => sum + Math.max(0, due.amount), 0);
  return dues[0] && currenciesIn(dues).size === 1 ? { ...dues[0], amount } : undefined;
}
