import { joinSentences, type Locale } from "@/lib/platform/locale";
import { mentions } from "@/lib/platform/search/score";
import { expireHoldsIfDue } from "./booking/expiry";
import { type Criteria, toCriteria } from "./catalogue/criteria";
import type { Offer } from "./catalogue/offer";
import { documentOf } from "./catalogue/product";
import type { OfferQuery } from "./catalogue/query";
import { showsApart } from "./catalogue/unpriced-show";
import { findAlternatives } from "./inventory/alternatives";
import { withDepartures } from "./inventory/departures";
import { findHits, type Hit } from "./inventory/find";
import { askProviders } from "./inventory/live";
import { noDeparture, noRoom, noticeFor, unmatchedIn } from "./inventory/notice";
import { rank } from "./inventory/rank";
import { provenanceOf, remarksOf, requireOneSource } from "./inventory/sources";
import { findUnpricedShows, inOrder, unweighedNotice } from "./inventory/unpriced-shows";
import { lackOf, whyEmpty } from "./inventory/why-empty";
import { changeInstead } from "./journeys/instead";
import { findPlace } from "./places";
import { unknownPlace } from "./places/unknown";
import { acrossCurrencies } from "./rates/across";
import type { Found } from "./result";
import type { TravelRuntime } from "./runtime";
import { searchLinks } from "./search-links";

/** The one search path, for every kind: the inventory's offers and the providers', ranked together. */
export async function searchOffers(
  runtime: TravelRuntime,
  query: OfferQuery,
  locale: Locale,
  signal?: AbortSignal,
): Promise<Found<Offer>> {
  if (query.kind === "tour" && query.city && !findPlace(query.city))
    return toursThrough(query.city, runtime, query, locale);
  const asked = await widened(runtime, toCriteria(query, runtime.now()), locale);
  const answers = await askProviders(runtime, asked, locale, signal);
  await requireOneSource(runtime, asked, answers);
  const live = answers.flatMap(({ quoted }) => quoted);
  await expireHoldsIfDue(runtime);
  const {
    found: hits,
    rates,
    notice: ofLimits,
  } = await acrossCurrencies(runtime, locale, {
    limits: [query.minPrice, query.maxPrice],
    search: (rates) => findHits(runtime, { ...asked, query: { ...asked.query, rates } }, locale, live),
    prices: (all) => all.map(({ offer }) => offer.price),
  });
  const criteria = { ...asked, query: { ...asked.query, rates } };
  const shown = rank(hits, criteria);
  const items = await withDepartures(runtime, shown, hits, criteria, locale);
  const shows = findUnpricedShows(answers, criteria);
  const all = inOrder(items, shows, criteria);
  const provenance = await provenanceOf(runtime, criteria, all, answers);
  const found: Found<Offer> = { ...showsApart({ ...provenance, items: all }), items, ...(rates && { rates }) };
  const isEmpty = shows.length === 0 && items.every(({ available }) => available === 0);
  if (isEmpty && query.exact) return found;
  const isDayOff = query.kind === "tour" && (query.date || query.count) && items.length === 0;
  const own = isDayOff ? await otherDays(runtime, criteria, locale) : noticeFor(shown, hits, criteria, locale);
  const why = isEmpty && !(isDayOff && own) ? await whyEmpty(runtime, criteria, answers, locale) : undefined;
  const remarks = [...remarksOf(answers, locale), unweighedNotice(shows, criteria, locale)];
  const notice = joinSentences([...remarks, ofLimits, why?.text, own], locale);
  if (notice) found.notice = notice;
  const unmatched = unmatchedIn(shown, criteria);
  if (items.length > 0 && unmatched.length > 0) found.unmatched = unmatched;
  if (isEmpty) {
    found.lack =
      items.length > 0 ? "sold-out" : answers.length > 0 ? "no-match" : await lackOf(runtime, criteria, locale);
    const withChange = () => changeInstead(runtime, { ...query, rates }, answers, locale, signal);
    found.alternatives = await findAlternatives(runtime, { ...query, rates }, criteria, locale, live, withChange);
  }
  if (why && !why.isNearMiss && !found.unpriced) found.links = await searchLinks(runtime, [query], locale);
  return found;
}

/** When none of a place's tours has the words, on any day, the others are shown with a notice. */
async function widened(runtime: TravelRuntime, asked: Criteria, locale: Locale): Promise<Criteria> {
  if (asked.query.kind !== "tour" || !asked.city || asked.keywords.length === 0) return asked;
  const hits = await findHits(runtime, without(asked, ["date", "endDate", "count"]), locale);
  return { ...asked, anyWords: hits.length === 0 };
}

/** Searches tours by a place name as keywords, for a place that is too small for the gazetteer. */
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

/** Says on which days the tours have room, if only the date or the party's size kept them from being found. */
async function otherDays(runtime: TravelRuntime, asked: Criteria, locale: Locale): Promise<string | undefined> {
  const hitsWithout = (...names: (keyof OfferQuery)[]): Promise<Hit[]> =>
    findHits(runtime, without(asked, names), locale);
  const toursWithout = async (...names: (keyof OfferQuery)[]): Promise<Offer[]> => {
    const [criteria, hits] = [without(asked, names), await hitsWithout(...names)];
    return withDepartures(runtime, rank(hits, criteria), hits, criteria, locale);
  };
  const { date, count, minPrice, maxPrice } = asked.query;
  const tooFull = count ? await toursWithout("count") : [];
  if (tooFull.length > 0) return noRoom(tooFull, asked, locale);
  if (!date || ((minPrice ?? maxPrice) && (await hitsWithout("count", "minPrice", "maxPrice")).length > 0))
    return undefined;
  return noDeparture(await toursWithout("date", "endDate"), asked, locale);
}

function without({ query, now, anyWords }: Criteria, names: (keyof OfferQuery)[]): Criteria {
  return { ...toCriteria({ ...query, ...Object.fromEntries(names.map((name) => [name, undefined])) }, now), anyWords };
}
