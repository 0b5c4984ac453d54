// A tour's departures are the days of the products that share its code. A search shows one, and lists the others on it.
import { isDeepStrictEqual } from "node:util";
import { and, eq, gte, inArray, sql } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, dayOf } from "@/lib/platform/time";
import { type Criteria, HORIZON_DAYS } from "../catalogue/criteria";
import { type Departure, MAX_DEPARTURES, type Offer } from "../catalogue/offer";
import { offerId } from "../catalogue/offer-id";
import { hasLeft } from "../catalogue/period";
import { runningDays } from "../catalogue/schedule";
import { pricedOn } from "./demand";
import type { Hit } from "./find";
import { LIMIT_NAMES } from "./limits";
import { availableOn, type Listing, toOffers } from "./listing";
import { MAX_CANDIDATES, selectListings } from "./select";

/** When the departure shown is far down the list, this many earlier ones are listed before it. */
const EARLIER = 3;

/** The offers of the hits that are shown, each tour with its departures. */
export async function withDepartures(
  runtime: BaseRuntime,
  shown: Hit[],
  found: Hit[],
  criteria: Criteria,
  locale: Locale,
): Promise<Offer[]> {
  if (criteria.query.kind !== "tour" || shown.length === 0) return shown.map(({ offer }) => offer);
  const seen = [...new Set(found.flatMap(({ listing }) => listing ?? []))];
  const listings = hasSeenAll(seen, criteria) ? seen : await selectDepartures(runtime, shown, criteria);
  return shown.map(({ offer, product }) => {
    if (offer.kind !== "tour") return offer;
    const own = listings.filter(({ product: { code, cityId } }) => code === product.code && cityId === product.cityId);
    return { ...offer, details: { ...offer.details, departures: departuresOf(offer, own, criteria, locale) } };
  });
}

/**
 * Whether the search has already read every departure. One with no date reads a year's stock, so it has, unless a
 * limit, a keyword or the cap on candidates left some product out.
 */
function hasSeenAll(seen: Listing[], { query, keywords }: Criteria): boolean {
  if (query.date || query.endDate) return false;
  if (seen.every(({ product }) => product.source === "sample")) return true;
  return seen.length < MAX_CANDIDATES && keywords.length === 0 && LIMIT_NAMES.every((name) => !query[name]);
}

/** Reads, for each tour shown, the products nearest to the day that is shown. */
function selectDepartures(runtime: BaseRuntime, shown: Hit[], { today, last }: Criteria): Promise<Listing[]> {
  const days = Object.fromEntries(shown.map(({ offer }) => [offer.code, dayOf(offer.start)]));
  const codes = Object.keys(days);
  const day = sql`(${JSON.stringify(days)}::text::jsonb ->> ${products.code})::date`;
  const distance = sql`greatest(${products.firstDay} - ${day}, ${day} - ${products.lastDay})`;
  const where = and(
    inArray(products.code, codes),
    eq(products.kind, "tour"),
    inArray(products.source, [...new Set(shown.flatMap(({ listing }) => listing?.product.source ?? []))]),
    eq(products.onSale, true),
    gte(products.lastDay, today),
  );
  const order = [sql`row_number() over (partition by ${products.code} order by ${distance})`];
  const limit = codes.length * 2 * MAX_DEPARTURES;
  return selectListings(runtime, { where, order, limit }, [today, addDays(last, HORIZON_DAYS)]);
}

function departuresOf(offer: Offer, listings: Listing[], criteria: Criteria, locale: Locale): Departure[] {
  const day = dayOf(offer.start);
  const all = listings
    .flatMap((listing) => {
      const departures = departuresAround(day, offer.seat, listing, criteria);
      const own = departures[0] && whatDiffers(offer, toOffers(listing, { date: departures[0].date }, locale));
      return own ? departures.map((departure) => ({ ...departure, own })) : departures;
    })
    .sort((a, b) => a.date.localeCompare(b.date));
  const at = all.findIndex(({ id }) => id === offer.id);
  const first = at < MAX_DEPARTURES ? 0 : at - EARLIER;
  return all.slice(first, first + MAX_DEPARTURES);
}

/**
 * A departure's own infant price, ages, extras and terms, if they differ from those of the offer shown. A page needs
 * them to price a party on that departure.
 */
function whatDiffers(shown: Offer, thatDay: Offer[]): Departure["own"] {
  const partOf = ({ infantPrice, ages, extras, terms }: Offer): Departure["own"] => ({
    infantPrice,
    ages,
    extras,
    terms,
  });
  const own = partOf(thatDay.find(({ seat }) => seat === shown.seat) ?? shown);
  return isDeepStrictEqual(own, partOf(shown)) ? undefined : own;
}

function departuresAround(day: Day, seat: string, { product, fares }: Listing, { today, now, query, last }: Criteria) {
  const fare = fares.find((one) => one.seat === seat);
  if (!fare) return [];
  const dates: Day[] = [];
  let later = 0;
  for (const date of runningDays(product, today, query.date || query.endDate ? addDays(last, HORIZON_DAYS) : last)) {
    if (!hasLeft(product, date, now)) dates.push(date);
    if (date > day && ++later === MAX_DEPARTURES) break;
  }
  const money = (amount: number | null) => (amount === null ? undefined : { amount, currency: fare.currency });
  return dates.slice(-2 * MAX_DEPARTURES - 1).map((date): Departure => {
    const { price, childPrice } = pricedOn(product, fare, date);
    return {
      id: offerId(fare.id, { date }),
      date,
      price: { amount: price, currency: fare.currency },
      childPrice: money(childPrice),
      available: availableOn(fare, date),
    };
  });
}
