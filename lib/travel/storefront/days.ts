// The days on which a product is on sale, across all its departures or seasons.
import { and, eq, gte, inArray, lte, sql } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { KINDS } from "../catalogue/kinds";
import type { OfferKind } from "../catalogue/offer";
import { hasLeft } from "../catalogue/period";
import { runningDays } from "../catalogue/schedule";
import { pricedOn } from "../inventory/demand";
import { availableOn, type Listing } from "../inventory/listing";
import { selectListings } from "../inventory/select";

/** How far ahead the shop's pages look. */
const DAYS_AHEAD = 730;
/** Enough for a row a night, for each of a few room types. */
const MAX_LISTINGS = 5000;

export interface DayOnSale {
  date: Day;
  /** The price of the cheapest fare that has places, or of the cheapest of all when none has. */
  price: Money;
  /** The places left, over all its fares. */
  available: number;
}

/**
 * The listings of these products that are on sale and not past. If there are too many, each product's latest are
 * dropped.
 */
export function listingsOf(runtime: BaseRuntime, kind: OfferKind, codes: string[]): Promise<Listing[]> {
  // It may still be yesterday where the product is.
  const first = addDays(dayIn(runtime.now(), DEFAULT_ZONE), -1);
  const last = addDays(first, DAYS_AHEAD + 2);
  const where = and(isOwn(kind, codes), gte(products.lastDay, first), lte(products.firstDay, last));
  const order = [sql`row_number() over (partition by ${products.code} order by ${products.firstDay})`];
  return selectListings(runtime, { where, order, limit: MAX_LISTINGS }, [first, last]);
}

export function isOwn(kind: OfferKind, codes: string[]): ReturnType<typeof and> {
  const isOnSale = and(eq(products.source, "operator"), eq(products.onSale, true));
  return and(isOnSale, eq(products.kind, kind), inArray(products.code, codes));
}

/** Having places beats a lower price. Prices in two currencies are not compared. */
function isBetter(one: DayOnSale, other: DayOnSale): boolean {
  if (one.available > 0 !== other.available > 0) return one.available > 0;
  return one.price.currency === other.price.currency && one.price.amount < other.price.amount;
}

export function cheapestOf(days: DayOnSale[]): DayOnSale | undefined {
  return days.reduce<DayOnSale | undefined>((best, day) => (!best || isBetter(day, best) ? day : best), undefined);
}

/** The days on sale, in order. A stay may still begin today; anything else only until it has left. */
export function daysOnSale(listings: Listing[], now: Date): DayOnSale[] {
  const days = new Map<Day, DayOnSale>();
  for (const { product, fares } of listings) {
    const today = dayIn(now, product.zone);
    for (const date of runningDays(product, today, addDays(today, DAYS_AHEAD))) {
      if (date === today && !KINDS[product.kind].stay && hasLeft(product, date, now)) continue;
      for (const fare of fares) {
        const price = { amount: pricedOn(product, fare, date).price, currency: fare.currency };
        const [own, other] = [{ date, price, available: availableOn(fare, date) }, days.get(date)];
        const best = other && !isBetter(own, other) ? other : own;
        days.set(date, { ...best, available: own.available + (other?.available ?? 0) });
      }
    }
  }
  return [...days.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
}
