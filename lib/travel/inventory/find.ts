import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { bestFits, joinScores } from "@/lib/platform/search/join";
import { type Match, mentions, scoreAll } from "@/lib/platform/search/score";
import { termsOf } from "@/lib/platform/search/terms";
import type { Criteria } from "../catalogue/criteria";
import { KINDS } from "../catalogue/kinds";
import type { Offer } from "../catalogue/offer";
import type { Period } from "../catalogue/offer-id";
import { hasLeft } from "../catalogue/period";
import { type Described, documentOf } from "../catalogue/product";
import { roomInEnglish, roomTypeOf } from "../catalogue/room-types";
import { runningDays, runsOn } from "../catalogue/schedule";
import { findPlace } from "../places";
import { type Candidates, findCandidates } from "./candidates";
import { isElsewhere } from "./elsewhere";
import { brokenLimits } from "./limits";
import { availableOn, type Listing, toOffers } from "./listing";
import type { Quoted } from "./live";
import { withSeasons } from "./seasons";
import { isNamedBy, tourNamesIn } from "./tour-names";

/** An offer that a search found, with how well its product fits the wish. */
export interface Hit extends Match {
  offer: Offer;
  product: Described;
  /** The stored product and its fares. Absent for a provider's offer. */
  listing?: Listing;
}

/** Every offer that meets the criteria, sold out or not, in no order. */
export async function findHits(
  runtime: BaseRuntime,
  criteria: Criteria,
  locale: Locale,
  live: Quoted[] = [],
): Promise<Hit[]> {
  const { query, keywords } = criteria;
  if (query.exact && keywords.length > 0) {
    const atAnyPrice = { ...query, maxPrice: undefined, exact: false };
    const all = await findHits(runtime, { ...criteria, query: atAnyPrice }, locale, live);
    // Where keywords are required, only the best fits have come back.
    const most = KINDS[query.kind].keywordsOptional ? Math.max(...all.map(({ matched }) => matched.length)) : 0;
    return all.filter(({ offer, matched }) => matched.length >= most && brokenLimits(offer, query).length === 0);
  }
  const candidates = await findCandidates(runtime, criteria);
  const stored = await withSeasons(runtime, candidates.listings, criteria.stay);
  const named = hotelsNamed(stored, criteria) ?? (await toursNamed(runtime, stored, criteria));
  if (named)
    return hitsOf(
      named,
      named.map(() => ({ score: 1, matched: keywords })),
      criteria,
      locale,
    );
  const listings = [...stored, ...live].filter(
    ({ product }) => isBy(product, query.artist) && !isAvoided(product, query.exclude) && !passesBy(product, criteria),
  );
  const products = listings.map(({ product }) => product);
  if (query.kind === "tour" && !criteria.city && isElsewhere(criteria.wish, products)) return [];
  const matches = keywords.length > 0 ? matchAll(listings, candidates, criteria) : [];
  const hits = hitsOf(listings, matches, criteria, locale);
  if (keywords.length === 0 || KINDS[query.kind].keywordsOptional) return hits;
  // If no tour of the place matches the keywords, all its tours are shown, and the notice names the unmatched words.
  const best = bestFits(hits);
  return best.length === 0 && query.kind === "tour" && criteria.city
    ? hits.map((hit) => ({ ...hit, matched: [] }))
    : best;
}

/** The shop's hotels whose whole name is the query, so that hotels whose names merely contain it are left out. */
function hotelsNamed(listings: Listing[], { query }: Criteria): Listing[] | undefined {
  if (query.kind !== "hotel" || !query.query) return undefined;
  const named = listings.filter(({ product }) => product.source === "operator" && isNamedBy(query, product));
  return named.length > 0 ? named : undefined;
}

/**
 * The tours that the query names, or undefined if it names none. A named tour that does not leave on the day gives an
 * empty list, since no other tour will do.
 */
async function toursNamed(
  runtime: BaseRuntime,
  listings: Listing[],
  { query }: Criteria,
): Promise<Listing[] | undefined> {
  if (query.kind !== "tour" || !query.query) return undefined;
  const codes = listings.flatMap(({ product }) => (isNamedBy(query, product) ? product.code : []));
  if (codes.length > 0) return listings.filter(({ product }) => codes.includes(product.code));
  const others = query.date && listings.length > 0 ? await tourNamesIn(runtime, query.query) : [];
  return others.some((name) => isNamedBy(query, name)) ? [] : undefined;
}

function hitsOf(listings: (Listing | Quoted)[], matches: Match[], criteria: Criteria, locale: Locale): Hit[] {
  return listings.flatMap((listing, at) => {
    const match = matches[at] ?? { score: 0, matched: [] };
    return offersOf(listing, criteria, locale)
      .filter((offer) => brokenLimits(offer, criteria.query).length === 0)
      .map((offer) => ({
        ...withRoom(match, offer, criteria),
        offer,
        product: listing.product,
        listing: "offers" in listing ? undefined : listing,
      }));
  });
}

/** Counts a keyword as matched when the room's name or type has it, as well as when the hotel's description does. */
function withRoom(match: Match, { kind, seatName }: Offer, { keywords }: Criteria): Match {
  if (kind !== "hotel") return match;
  const type = roomTypeOf(seatName);
  const isRoom = (said: string): boolean =>
    mentions([seatName, roomInEnglish(seatName) ?? ""], said) ||
    (type !== undefined && (roomTypeOf(said) === type || /^beds?$/i.test(said)));
  return { ...match, matched: keywords.filter((keyword) => match.matched.includes(keyword) || isRoom(keyword.said)) };
}

function matchAll(listings: (Listing | Quoted)[], { closeness }: Candidates, { query, keywords }: Criteria): Match[] {
  const matches = scoreAll(
    keywords,
    listings.map(({ product }) => documentOf(product)),
  );
  // Among hotels that have all that was asked for, the rating should decide, and not a shade of meaning.
  const isMet = KINDS[query.kind].keywordsOptional && matches.some(({ matched }) => matched.length === keywords.length);
  return isMet
    ? matches
    : joinScores(
        keywords,
        matches,
        listings.map(({ product }) => ("wording" in product ? closeness.get(product.wording) : undefined)),
      );
}

function offersOf(listing: Listing | Quoted, criteria: Criteria, locale: Locale): Offer[] {
  if ("offers" in listing) return listing.offers;
  const period = bestPricedDay(listing, criteria, locale) ?? periodFor(listing, criteria);
  return period ? toOffers(listing, period, locale) : [];
}

/**
 * Picks the departure when days have prices of their own: the first within the price limits, or else the cheapest if
 * that was asked for.
 */
function bestPricedDay(
  listing: Listing,
  { query, first, last, stay, now }: Criteria,
  locale: Locale,
): Period | undefined {
  const { product, fares } = listing;
  const isCheapest = query.sort === "cheapest";
  if (stay || !fares.some(({ prices }) => prices) || !(isCheapest || query.maxPrice || query.minPrice))
    return undefined;
  let best: { date: string; amount: number } | undefined;
  for (const date of runningDays(product, first, last)) {
    if (hasLeft(product, date, now)) continue;
    for (const offer of toOffers(listing, { date }, locale)) {
      const suits = (offer.available ?? 0) >= (query.count ?? 1) && brokenLimits(offer, query).length === 0;
      if (suits && offer.price.amount < (best?.amount ?? Infinity)) best = { date, amount: offer.price.amount };
    }
    if (best && !isCheapest) break;
  }
  return best && { date: best.date };
}

/**
 * Whether a shop's tour misses the sight asked for. The search is by the sight's city, so the tour must also name it.
 */
function passesBy(product: Described, { city }: Criteria): boolean {
  const isOwn = "source" in product && product.source === "operator";
  if (product.kind !== "tour" || !isOwn || city?.kind !== "sight") return false;
  const words = Object.values(documentOf(product)).flat();
  // Agencies shorten a long name at either end: 兵马俑, 故宫.
  const { zh, en } = city.name;
  const short =
    zh.length > 3 ? [zh.slice(0, 2), zh.slice(-3)].filter((part) => !findPlace(part) || findPlace(part) === city) : [];
  return ![zh, ...short].some((name) => words.join().includes(name)) && !mentions(words, en);
}

/**
 * Whether a product is by the artist. Either name may be part of the other, in either language: "Xue" and "薛之谦的" both
 * find 薛之谦.
 */
export function isBy(product: Described, artist?: string): boolean {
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

/**
 * Whether a product has an unwanted word. It is checked on the product, which has both languages, since an offer has
 * only one.
 */
export function isAvoided(product: Described, unwanted: string[] = []): boolean {
  const { reach, classes = {} } = KINDS[product.kind];
  const words = unwanted.filter((word) => !(word in classes));
  if (reach === "route" || words.length === 0) return false;
  const { title, tags } = documentOf(product);
  return words.some((word) => mentions([...title, ...tags], word));
}

/** The stay that was asked for, or the first departure with room, or else the first departure. */
function periodFor({ product, fares }: Listing, { query, first, last, stay, now }: Criteria): Period | undefined {
  // A stay across seasons is listed once, under the one in which it begins.
  if (stay) return runsOn(product, stay.date) ? stay : undefined;
  let full: Period | undefined;
  for (const date of runningDays(product, first, last)) {
    if (hasLeft(product, date, now)) continue;
    if (fares.some((fare) => availableOn(fare, date) >= (query.count ?? 1))) return { date };
    full ??= { date };
  }
  return full;
}
