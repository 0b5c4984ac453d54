import { weighed } from "@/lib/platform/exchange";
import type { Money } from "@/lib/platform/money";
import type { Criteria } from "../catalogue/criteria";
import { KINDS } from "../catalogue/kinds";
import { type Described, documentOf } from "../catalogue/product";
import { partyFor } from "../catalogue/quote";
import type { Sort } from "../catalogue/sorts";
import { cityOf } from "../places";
import type { Hit } from "./find";
import { lacksBeds } from "./limits";

type Compare = (a: Hit, b: Hit) => number;

function by(measure: (hit: Hit) => number): Compare {
  return (a, b) => measure(a) - measure(b);
}

const priceOf = ({ offer }: Hit, { query }: Criteria): Money => weighed(offer.price, query.rates);

/**
 * Orders by what the whole party pays, since one family room may cost less than two cheaper rooms. A currency with no
 * exchange rate is ordered apart.
 */
function cheapestFor(criteria: Criteria): Compare {
  const cost = (hit: Hit): number =>
    priceOf(hit, criteria).amount * (hit.offer.kind === "hotel" ? partyFor(hit.offer, criteria.query).count : 1);
  return (a, b) => priceOf(a, criteria).currency.localeCompare(priceOf(b, criteria).currency) || cost(a) - cost(b);
}

const ORDERS: Record<Exclude<Sort, "cheapest">, Compare> = {
  earliest: by(({ offer }) => Date.parse(offer.start)),
  latest: by(({ offer }) => -Date.parse(offer.start)),
  fastest: by(({ product }) => product.minutes),
  best_rated: by(({ product }) => -(product.rating ?? 0)),
};

/**
 * Ranks a hit by place: 0 if it mentions the sight or district asked for, 1 if it is based in that city, otherwise 2.
 */
function remoteness({ product }: Hit, { city: place }: Criteria): number {
  if (!place) return 0;
  const city = cityOf(place);
  const texts = city.id === place.id ? [] : Object.values(documentOf(product)).flat();
  if (texts.some((text) => text.includes(place.name.zh))) return 0;
  return product.cityId === city.id ? 1 : 2;
}

/** Someone who asks for three stars will take five, but not first. */
function extraStars({ offer }: Hit, { query }: Criteria): number {
  return offer.kind === "hotel" && query.stars ? (offer.details.stars ?? 0) - query.stars : 0;
}

/** Best first and sold-out last, cut to the kind's best products with all their fares. */
export function rank(hits: Hit[], criteria: Criteria): Hit[] {
  const { kind, sort } = criteria.query;
  const { order, cap } = KINDS[kind];
  const fit = [
    by(({ score }) => -score),
    by((hit) => remoteness(hit, criteria)),
    by((hit) => extraStars(hit, criteria)),
  ];
  const orders = { ...ORDERS, cheapest: cheapestFor(criteria) };
  const wishes = sort ? [orders[sort], ...fit] : fit;
  const comparisons: Compare[] = [
    by(({ offer }) => Number(offer.available === 0)),
    // Where keywords are optional, "the cheapest with a pool" must still list those with a pool first.
    by(({ matched }) => (KINDS[kind].keywordsOptional ? -matched.length : 0)),
    by(({ offer }) => Number(lacksBeds(offer, criteria.query))),
    ...wishes,
    orders[order],
    ORDERS.earliest,
    // One hotel's seasons are separate products, whose ids must not decide the order of its rooms.
    (a, b) => (kind === "hotel" && a.product.code === b.product.code ? 0 : a.product.id.localeCompare(b.product.id)),
    orders.cheapest,
  ];
  const sorted = hits.toSorted((a, b) => comparisons.reduce((result, compare) => result || compare(a, b), 0));
  // Without exchange rates a sort by price groups the currencies, so each gets its own cap and none is crowded out.
  const currencies = [...new Set(sorted.map((hit) => priceOf(hit, criteria).currency))];
  const byCurrency = currencies.map((currency) => sorted.filter((hit) => priceOf(hit, criteria).currency === currency));
  const groups = (sort ?? order) === "cheapest" ? byCurrency : [sorted];
  const best = new Set(groups.flatMap((group) => distinctProducts(group).slice(0, cap)));
  return sorted.filter(({ product }) => best.has(product));
}

/** One product for each tour. An operator may list a tour on many dates, which must not crowd out the other tours. */
function distinctProducts(hits: Hit[]): Described[] {
  const products = new Map<string, Described>();
  for (const { product } of hits) {
    const key = KINDS[product.kind].showsOneDate ? `${product.code} ${product.cityId}` : product.id;
    if (!products.has(key)) products.set(key, product);
  }
  return [...products.values()];
}
