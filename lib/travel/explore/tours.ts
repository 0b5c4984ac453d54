// The operator's own tours as ideas. A tour is priced as it is sold, without the way to its start.
import { and, eq, gte, isNull, lte, sql } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import { addDays, dayOf } from "@/lib/platform/time";
import { hasLeft } from "../catalogue/period";
import { documentOf } from "../catalogue/product";
import { runningDays } from "../catalogue/schedule";
import { brokenLimits } from "../inventory/limits";
import { availableOn, toOffers } from "../inventory/listing";
import { onSale } from "../inventory/on-sale";
import { selectListings } from "../inventory/select";
import { cityOf, distanceKm, type Location, placeById } from "../places";
import { type Candidate, isWanted, placesOf } from "./candidate";
import type { ExploreCriteria } from "./criteria";
import { fitOf, isOfClimate, reasonOf } from "./fit";
import type { Exploration } from "./market";
import { speaksOf } from "./mentions";
import { isFresh } from "./outlines";
import { partOf } from "./price";
import { WORDING } from "./wording";

/** A tour leaves on days of its own, so with no date it may be months away. */
const HORIZON_DAYS = 180;
const MAX_DEPARTURES = 400;
/** How far an hour goes as the crow flies, for a tour whose way there is not known. */
const KM_AN_HOUR = { train: 150, high_speed: 200, flight: 600 };

/** The shop's tours that fit the question, or undefined if the shop has no tours of its own at all. */
export async function findTours(
  { runtime, locale }: Exploration,
  criteria: ExploreCriteria,
): Promise<Candidate[] | undefined> {
  const { from, first, query, party, wishes, refused } = criteria;
  const last = query.date || query.endDate ? criteria.last : addDays(first, HORIZON_DAYS);
  const isOwn = and(onSale(runtime, "tour"), eq(products.source, "operator"), isNull(products.toCityId));
  const where = and(isOwn, lte(products.firstDay, last), gte(products.lastDay, first));
  const visited = await runtime.db
    .selectDistinct({ code: products.code, areas: products.areas })
    .from(products)
    .where(isOwn);
  if (visited.length === 0) return undefined;
  const order = [sql`row_number() over (partition by ${products.code} order by ${products.firstDay})`];
  const listings = await selectListings(runtime, { where, order, limit: MAX_DEPARTURES }, [first, last]);
  const furthest = (query.hours ?? Infinity) * KM_AN_HOUR[query.mode ?? "flight"];

  return listings.flatMap((listing): Candidate | [] => {
    const { product, fares } = listing;
    const ids = [product.cityId, ...(visited.find(({ code }) => code === product.code)?.areas ?? [])];
    const places = ids.flatMap((id) => placeById(id ?? "") ?? []).map(cityOf);
    const isVisited = (place: Location, at: number): boolean => at === 0 || !["region", "country"].includes(place.kind);
    const city = places.filter(isVisited).find((place) => isWanted(place, criteria));
    const isRefused = places.some(
      (place) => place.id !== from.id && isVisited(place, 1) && refused.areas.some((area) => area.has(place)),
    );
    const date = [...runningDays(product, first, last)].find(
      (day) => !hasLeft(product, day, runtime.now()) && fares.some((fare) => availableOn(fare, day) >= party.count),
    );
    if (!city || !date || isRefused || distanceKm(from, city) > furthest) return [];
    const [offer] = toOffers(listing, { date }, locale).filter((one) => brokenLimits(one, party).length === 0);
    if (offer?.kind !== "tour" || offer.details.days > (query.days ?? criteria.days ?? Infinity)) return [];

    const { title, tags } = documentOf(product);
    const text = [...title, ...tags].join(" ");
    const mentions = [...wishes, ...refused.wishes]
      .filter((wish) => !isOfClimate(wish) && speaksOf(text, wish))
      .map((wish) => ({ cityId: city.id, wish, name: product.title, source: product.source }));
    const fit = fitOf(city, date, criteria, mentions);
    const { days } = offer.details;
    if (!fit || !isFresh({ stops: [{ city, days }], met: fit.met }, criteria)) return [];
    const part = partOf(offer, criteria);
    // The city's famous sights may not be on the tour's programme, so the reason is the tour's title and the climate.
    const climate = reasonOf({ ...fit, draws: [], mention: undefined }, date, criteria, locale);
    return {
      idea: {
        ...placesOf([{ city, days }], locale),
        total: part.cost,
        reason: WORDING.clauses([offer.title, climate].filter(Boolean))[locale],
        date,
        endDate: dayOf(offer.end),
        parts: [part],
        leftOut: product.cityId === from.id ? [] : [WORDING.wayToTour[locale]],
        usualHigh: fit.high,
      },
      met: fit.met,
      score: fit.score + mentions.length + (criteria.days ? (2 * days) / criteria.days : 0),
      sources: [offer.source],
    };
  });
}
