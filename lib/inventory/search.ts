import { expireHolds } from "../booking/expiry";
import type { Found } from "../coordinator/result";
import type { Locale } from "../locale";
import type { Runtime } from "../runtime";
import { findAlternatives } from "./alternatives";
import { toCriteria } from "./criteria";
import { findHits } from "./find";
import { noticeFor } from "./notice";
import type { Offer } from "./offer";
import type { OfferQuery } from "./query";
import { rank } from "./rank";
import { sourceFor } from "./select";

/** The one search path, for every kind. */
export async function searchOffers(runtime: Runtime, query: OfferQuery, locale: Locale): Promise<Found<Offer>> {
  const now = runtime.now();
  const criteria = toCriteria(query, now);
  await expireHolds(runtime);
  const hits = await findHits(runtime, criteria, locale);
  const shown = rank(hits, criteria);
  const items = shown.map(({ offer }) => offer);
  const sources = items[0] ? [items[0].source] : await sourceFor(runtime, query.kind);
  const found: Found<Offer> = { sources, asOf: now.toISOString(), items };
  const notice = noticeFor(shown, hits, criteria, locale);
  if (notice) found.notice = notice;
  if (items.every(({ available }) => available === 0)) {
    found.alternatives = await findAlternatives(runtime, query, criteria, locale);
  }
  return found;
}
