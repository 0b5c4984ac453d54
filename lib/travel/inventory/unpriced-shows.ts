// Shows that a provider lists with no price. They are searched and ordered like offers, except by price or tier.
import type { Locale, Text } from "@/lib/platform/locale";
import { scoreAll } from "@/lib/platform/search/score";
import type { Criteria } from "../catalogue/criteria";
import { KINDS } from "../catalogue/kinds";
import type { Offer } from "../catalogue/offer";
import { documentOf } from "../catalogue/product";
import type { UnpricedShow } from "../catalogue/unpriced-show";
import { isAvoided, isBy } from "./find";
import type { Answer } from "./live";

const UNWEIGHED: Text = {
  zh: "未公布票价的演出无法按价格或票档比较，排在后面。",
  en: "Shows with no price given could not be weighed by price or tier, and come last.",
};

const isByFare = ({ query }: Criteria): boolean =>
  query.sort === "cheapest" || [query.minPrice, query.maxPrice, query.seat].some((limit) => limit !== undefined);

/** The soonest unpriced shows that match the artist and keywords. */
export function findUnpricedShows(answers: Answer[], { query, keywords }: Criteria): UnpricedShow[] {
  if (query.code) return [];
  const listed = answers
    .flatMap(({ shows = [] }) => shows)
    .filter(({ product }) => isBy(product, query.artist) && !isAvoided(product, query.exclude));
  const matches = scoreAll(
    keywords,
    listed.map(({ product }) => documentOf(product)),
  );
  return listed
    .filter((_, at) => keywords.length === 0 || matches[at]?.score)
    .map(({ show }) => show)
    .sort((a, b) => Date.parse(a.start) - Date.parse(b.start))
    .slice(0, KINDS.concert.cap);
}

/** Each show goes among the ranked offers by its time or, when fares matter, after those that are on sale. */
export function inOrder(offers: Offer[], shows: UnpricedShow[], criteria: Criteria): (Offer | UnpricedShow)[] {
  const placeOf = ({ start }: UnpricedShow): number =>
    offers.findIndex(
      (offer) => offer.available === 0 || (!isByFare(criteria) && Date.parse(offer.start) > Date.parse(start)),
    );
  const before = (place: number): UnpricedShow[] => shows.filter((show) => placeOf(show) === place);
  return [...offers.flatMap((offer, place) => [...before(place), offer]), ...before(-1)];
}

export function unweighedNotice(shows: UnpricedShow[], criteria: Criteria, locale: Locale): string | undefined {
  return shows.length > 0 && isByFare(criteria) ? UNWEIGHED[locale] : undefined;
}
