import type { Locale } from "../locale";
import type { Runtime } from "../runtime";
import { type Match, mentions, scoreAll } from "../search/score";
import { termsOf } from "../search/terms";
import type { Criteria } from "./criteria";
import { KINDS } from "./kinds";
import { brokenLimits } from "./limits";
import { availableOn, type Listing, toOffers } from "./listing";
import type { Offer } from "./offer";
import type { Period } from "./offer-id";
import { hasLeft, stockDays } from "./period";
import { documentOf, type Product } from "./product";
import { runningDays, runsOn } from "./schedule";
import { selectCandidates } from "./select";

/** An offer that a search found, with how well its product fits the keywords. */
export interface Hit extends Match {
  offer: Offer;
  product: Product;
}

/** A product that fits the keywords this much worse than the best is noise. */
const LEAST_FIT = 0.55;

/** Every offer that meets the criteria, sold out or not, in no order. */
export async function findHits(runtime: Runtime, criteria: Criteria, locale: Locale): Promise<Hit[]> {
  const { query, keywords } = criteria;
  const candidates = await selectCandidates(runtime, criteria);
  const listings = candidates.filter(
    ({ product }) => isBy(product, query.artist) && !isAvoided(product, query.exclude),
  );
  const documents = keywords.length > 0 ? listings.map(({ product }) => documentOf(product)) : [];
  const matches = scoreAll(keywords, documents);
  const hits = listings.flatMap((listing, at) => {
    const period = periodFor(listing, criteria);
    const offers = period ? toOffers(listing, period, locale) : [];
    const match = matches[at] ?? { score: 0, matched: [] };
    return offers
      .filter((offer) => brokenLimits(offer, query).length === 0)
      .map((offer) => ({ ...match, offer, product: listing.product }));
  });
  if (keywords.length === 0 || KINDS[query.kind].keywordsOptional) return hits;
  const best = Math.max(...hits.map(({ score }) => score));
  return hits.filter(({ score }) => score > 0 && score >= best * LEAST_FIT);
}

/** Whether all of one name is in the other, in either language: "Xue" and "薛之谦的" both find 薛之谦. */
function isBy(product: Product, artist?: string): boolean {
  if (!artist?.trim()) return true;
  const asked = termsOf(artist);
  const [name] = KINDS[product.kind].words(product.details).tags;
  return Object.values(name ?? {})
    .map(termsOf)
    .some((known) => isPartOf(asked, known) || isPartOf(known, asked));
}

function isPartOf(part: string[], whole: string[]): boolean {
  return part.length > 0 && part.every((term) => whole.includes(term));
}

/** An offer shows one language, and an exclusion may be in the other. */
function isAvoided(product: Product, unwanted: string[] = []): boolean {
  const { reach, classes = {} } = KINDS[product.kind];
  const words = unwanted.filter((word) => !(word in classes));
  if (reach === "route" || words.length === 0) return false;
  const { title, tags } = documentOf(product);
  return words.some((word) => mentions([...title, ...tags], word));
}

/** The stay that was asked for, or the first departure with room, or else the first departure. */
function periodFor({ product, fares }: Listing, { query, first, last, stay, now }: Criteria): Period | undefined {
  if (stay) return stockDays(product.kind, stay).every((day) => runsOn(product, day)) ? stay : undefined;
  let full: Period | undefined;
  for (const date of runningDays(product, first, last)) {
    if (hasLeft(product, date, now)) continue;
    if (fares.some((fare) => availableOn(fare, [date]) >= (query.count ?? 1))) return { date };
    full ??= { date };
  }
  return full;
}
