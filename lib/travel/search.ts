import { joinSentences, type Locale } from "@/lib/platform/locale";
import { mentions } from "@/lib/platform/search/score";
import { expireHoldsIfDue } from "./booking/expiry";
import { type Criteria, toCriteria } from "./catalogue/criteria";
import type { Offer } from "./catalogue/offer";
import { documentOf } from "./catalogue/product";
import type { OfferQuery } from "./catalogue/query";
import { findAlternatives } from "./inventory/alternatives";
import { withDepartures } from "./inventory/departures";
import { findHits } from "./inventory/find";
import { askProviders } from "./inventory/live";
import { noDeparture, noticeFor } from "./inventory/notice";
import { rank } from "./inventory/rank";
import { provenanceOf, remarksOf, requireOneSource } from "./inventory/sources";
import { findPlace } from "./places";
import { unknownPlace } from "./places/unknown";
import type { Found } from "./result";
import type { TravelRuntime } from "./runtime";

/** The one search path, for every kind: the inventory's offers and the providers', ranked together. */
export async function searchOffers(
  runtime: TravelRuntime,
  query: OfferQuery,
  locale: Locale,
  signal?: AbortSignal,
): Promise<Found<Offer>> {
  if (query.kind === "tour" && query.city && !findPlace(query.city))
    return toursThrough(query.city, runtime, query, locale);
  const now = runtime.now();
  const criteria = toCriteria(query, now);
  const answers = await askProviders(runtime, criteria, locale, signal);
  await requireOneSource(runtime, criteria, answers);
  const live = answers.flatMap(({ quoted }) => quoted);
  await expireHoldsIfDue(runtime);
  const hits = await findHits(runtime, criteria, locale, live);
  const shown = rank(hits, criteria);
  const items = await withDepartures(runtime, shown, hits, criteria, locale);
  const found: Found<Offer> = { ...(await provenanceOf(runtime, criteria, items, answers)), items };
  const isDayOff = query.kind === "tour" && query.date && items.length === 0;
  const own = isDayOff ? await otherDays(runtime, criteria, locale) : noticeFor(shown, hits, criteria, locale);
  const notice = joinSentences([...remarksOf(answers, locale), own], locale);
  if (notice) found.notice = notice;
  if (items.every(({ available }) => available === 0)) {
    found.alternatives = await findAlternatives(runtime, query, criteria, locale, live);
  }
  return found;
}

/** A tour may visit a place that is too small for the gazetteer, and is then found by its words. */
async function toursThrough(
  place: string,
  runtime: TravelRuntime,
  query: OfferQuery,
  locale: Locale,
): Promise<Found<Offer>> {
  const byWords = { ...query, city: undefined, query: [place, query.query].filter(Boolean).join(" ") };
  const hits = await findHits(runtime, toCriteria({ kind: "tour", query: place }, runtime.now()), locale);
  if (!hits.some(({ product }) => mentions(Object.values(documentOf(product)).flat(), place)))
    throw unknownPlace(place, "city");
  return searchOffers(runtime, byWords, locale);
}

/** Says when the tours leave, if only the day kept them from being found. */
async function otherDays(runtime: TravelRuntime, asked: Criteria, locale: Locale): Promise<string | undefined> {
  const { count, minPrice, maxPrice, ...unlimited } = asked.query;
  const isLimited = Boolean(count ?? minPrice ?? maxPrice);
  if (isLimited && (await findHits(runtime, toCriteria(unlimited, asked.now), locale)).length > 0) return undefined;
  const criteria = toCriteria({ ...asked.query, date: undefined, endDate: undefined }, asked.now);
  const hits = await findHits(runtime, criteria, locale);
  return noDeparture(await withDepartures(runtime, rank(hits, criteria), hits, criteria, locale), asked, locale);
}
