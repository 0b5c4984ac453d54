import { currenciesIn } from "@/lib/platform/exchange";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { daysBetween, formatDay } from "@/lib/platform/time";
import { expireHoldsIfDue } from "../booking/expiry";
import { sourceFor } from "../inventory/on-sale";
import { remarksOf } from "../inventory/sources";
import { placeById } from "../places";
import { limitNotice, mixedNotice } from "../rates/notice";
import type { Found } from "../result";
import type { TravelRuntime } from "../runtime";
import { findOutlooks } from "../weather/outlook";
import type { Candidate } from "./candidate";
import { type ExploreCriteria, type ExploreQuery, toExploreCriteria } from "./criteria";
import { type Idea, nameOf, tourOf } from "./idea";
import { findIdeas } from "./ideas";
import { type Exploration, MAX_LIVE_SEARCHES } from "./market";
import { explainNothing } from "./nearest";
import { isAffordable } from "./price";
import { WORDING, wishInWords } from "./wording";

/** A few places to go from a city, each with what it would cost the party and why it suits them. */
export async function explorePlaces(
  runtime: TravelRuntime,
  query: ExploreQuery,
  locale: Locale,
  signal?: AbortSignal,
): Promise<Found<Idea>> {
  const now = runtime.now();
  const criteria = toExploreCriteria(query, now);
  const exploration: Exploration = { runtime, locale, signal, searchesLeft: MAX_LIVE_SEARCHES, answers: [], priced: 0 };
  await expireHoldsIfDue(runtime);
  const ideas = await findIdeas(exploration, criteria);
  const { best, rates } = ideas;
  const { answers } = exploration;
  const priced = [...best, ...(ideas.tooDear ? [ideas.tooDear] : [])].map(({ idea }) => idea.parts);
  const currencies = currenciesIn(priced);
  const remarks = [
    limitNotice([query.budget], currencies, rates, locale),
    mixedNotice(currencies, rates, locale),
    ...remarksOf(
      answers.filter(({ fault }) => fault),
      locale,
    ),
    exploration.isCutShort && WORDING.cutShort(exploration.priced)[locale],
  ];
  const asOf = answers.flatMap((answer) => answer.asOf ?? []).sort()[0] ?? now.toISOString();

  if (best.length === 0) {
    const fault = ideas.sources.length === 0 && answers.every((answer) => answer.fault) && answers[0]?.fault;
    if (fault) throw fault;
    const { why, alternatives } = await explainNothing(exploration, criteria, ideas);
    const asked = [...new Set([...ideas.sources, ...answers.map(({ source }) => source)])];
    const sources = asked.length > 0 ? asked : await sourceFor(runtime, "flight");
    return { sources, asOf, items: [], notice: joinSentences([...why, ...remarks], locale), alternatives };
  }

  // Only single cities get a forecast, since a route's first days would say little of the rest.
  const visits = best.flatMap(({ idea: { id, stops, place, date, endDate } }) => {
    const city = stops.length === 1 && placeById(place.id ?? "");
    return city ? { id, city, date, endDate } : [];
  });
  const { outlooks, source } = await findOutlooks(runtime, visits, signal);
  return {
    sources: [...new Set([...best.flatMap(({ sources }) => sources), ...(source ? [source] : [])])],
    asOf,
    ...(rates && { rates }),
    items: best.map(({ idea }) => ({ ...idea, forecast: outlooks.get(idea.id) })),
    notice: joinSentences([...termsOf(best, criteria, locale), ...remarks], locale),
  };
}

/** Which wishes were not met, what the totals count, and what was assumed. */
function termsOf(best: Candidate[], criteria: ExploreCriteria, locale: Locale): (string | false | undefined)[] {
  const { query, wishes, party, today, rivals } = criteria;
  const named = (some: string[]): string[] => some.map((wish) => wishInWords(wish, locale));
  const unmet = wishes.filter((wish) => !best.some(({ met }) => met.includes(wish)));
  const isPartial = best.some(({ met }) => met.length < wishes.length);
  const trip = best.find(({ idea }) => !tourOf(idea))?.idea;
  const days = trip ? daysBetween(trip.date, trip.endDate) + 1 : 0;
  const isAssumed = trip && (trip.date !== query.date || (days !== query.days && trip.endDate !== query.endDate));
  const cities = best.flatMap(({ idea }) => placeById(idea.place.id ?? "") ?? []);
  const absent = rivals.filter((rival) => !cities.some(rival.has)).map(({ name }) => name[locale]);
  const dear = best.filter(({ idea }) => !isAffordable(idea.total, criteria)).map(({ idea }) => nameOf(idea));
  return [
    absent.length > 0 && WORDING.absent(absent)[locale],
    dear.length > 0 && WORDING.overBudget(dear)[locale],
    unmet.length > 0
      ? WORDING.unmet(named(unmet))[locale]
      : isPartial && rivals.length === 0 && WORDING.notAll(named(wishes))[locale],
    trip &&
      WORDING.counts({
        people: party.count,
        first: formatDay(trip.date, locale, today),
        last: formatDay(trip.endDate, locale, today),
        days,
        isAssumed: Boolean(isAssumed),
      })[locale],
    trip && days < (query.days ?? 0) && WORDING.shortened(days)[locale],
    best.some(({ idea }) => tourOf(idea)) && WORDING.countsTours(party.count)[locale],
  ];
}
