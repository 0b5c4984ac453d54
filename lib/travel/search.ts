import { joinSentences, type Locale } from "@/lib/platform/locale";
import { expireHoldsIfDue } from "./booking/expiry";
import { toCriteria } from "./catalogue/criteria";
import type { Offer } from "./catalogue/offer";
import type { OfferQuery } from "./catalogue/query";
import { findAlternatives } from "./inventory/alternatives";
import { withDepartures } from "./inventory/departures";
import { findHits } from "./inventory/find";
import { askProviders } from "./inventory/live";
import { noticeFor } from "./inventory/notice";
import { rank } from "./inventory/rank";
import { provenanceOf, remarksOf, requireOneSource } from "./inventory/sources";
import type { Found } from "./result";
import type { TravelRuntime } from "./runtime";

/** The one search path, for every kind: the inventory's offers and the providers', ranked together. */
export async function searchOffers(
  runtime: TravelRuntime,
  query: OfferQuery,
  locale: Locale,
  signal?: AbortSignal,
): Promise<Found<Offer>> {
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
  const notice = joinSentences([...remarksOf(answers, locale), noticeFor(shown, hits, criteria, locale)], locale);
  if (notice) found.notice = notice;
  if (items.every(({ available }) => available === 0)) {
    found.alternatives = await findAlternatives(runtime, query, criteria, locale, live);
  }
  return found;
}
