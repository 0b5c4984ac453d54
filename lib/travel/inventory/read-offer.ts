import { and, eq, gte, inArray, lte, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { fares, products } from "@/db/schema/inventory";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { KINDS } from "../catalogue/kinds";
import type { Offer } from "../catalogue/offer";
import { offerId, type Period, parseOfferId } from "../catalogue/offer-id";
import { lengthOfStay, stockDays } from "../catalogue/period";
import type { Product } from "../catalogue/product";
import { SINGLE_SUPPLEMENT } from "../catalogue/quote";
import { runsOn } from "../catalogue/schedule";
import { pricedOn } from "./demand";
import { type Fare, faresByDay, type Listing, toOffers } from "./listing";
import { onSale } from "./on-sale";
import { withSeasons } from "./seasons";
import { selectListings } from "./select";

export interface ForSale {
  offer: Record<Locale, Offer>;
  /** The fare that a booking takes its place from, for each day that takes stock. */
  fareIds: string[];
}

/** An offer as it stands now, or nothing if it is not on sale. It may be sold out, or have left already. */
export async function readOffer(
  runtime: BaseRuntime,
  id: string,
  locale: Locale,
  exceptOrder?: string,
): Promise<Offer | undefined> {
  return (await readForSale(runtime, id, exceptOrder))?.offer[locale];
}

export async function readForSale(
  runtime: BaseRuntime,
  id: string,
  exceptOrder?: string,
): Promise<ForSale | undefined> {
  const parsed = parseOfferId(id);
  if (!parsed) return undefined;
  const { fareId, period } = parsed;
  const isSold = sql`(${fares.onSale} or ${fares.category} is not null)`;
  const owner = runtime.db
    .select({ id: fares.productId })
    .from(fares)
    .where(and(eq(fares.id, fareId), isSold));
  const where = and(inArray(products.id, owner), onSale(runtime, products.kind));
  const selection = { where, takesAnyFare: true, exceptOrder };
  const found = await selectListings(runtime, selection, [period.date, period.endDate ?? period.date]);
  if (!found[0]) return readMerged(runtime, id, parsed, exceptOrder);
  if (!isPossible(found[0].product, period)) return undefined;

  const [listing = found[0]] = await withSeasons(runtime, found, period, exceptOrder);
  const named = listing.fares.find((fare) => fare.id === fareId);
  const fare = named && asItSells(named, listing, period);
  const byDay = fare && faresByDay(listing, fare, stockDays(listing.product.kind, period));
  if (!fare || !byDay) return undefined;
  const [zh, en] = (["zh", "en"] as const).flatMap((locale) => toOffers({ ...listing, fares: [fare] }, period, locale));
  if (!zh || !en) return undefined;
  const category = fare.category ?? undefined;
  return {
    offer: { zh: { ...zh, category }, en: { ...en, category } },
    fareIds: byDay.map((one) => one.partOf ?? one.id),
  };
}

/**
 * Reads an offer whose product has been merged into another. The offer keeps its id, and is the same class of the
 * product that now runs on its day.
 */
async function readMerged(
  runtime: BaseRuntime,
  id: string,
  { fareId, period }: { fareId: string; period: Period },
  exceptOrder?: string,
): Promise<ForSale | undefined> {
  const [old, oldFare] = [alias(products, "merged"), alias(fares, "merged_fare")];
  const heirs = await runtime.db
    .select({ id: fares.id, schedule: products })
    .from(oldFare)
    .innerJoin(old, and(eq(old.id, oldFare.productId), eq(old.withdrawn, "merged")))
    .innerJoin(
      products,
      and(
        eq(products.code, old.code),
        eq(products.kind, old.kind),
        eq(products.source, old.source),
        eq(products.onSale, true),
      ),
    )
    .innerJoin(fares, and(eq(fares.productId, products.id), eq(fares.seat, oldFare.seat), eq(fares.onSale, true)))
    .where(and(eq(oldFare.id, fareId), lte(products.firstDay, period.date), gte(products.lastDay, period.date)));
  const heir = heirs.find(({ schedule }) => runsOn(schedule, period.date));
  const found = heir && (await readForSale(runtime, offerId(heir.id, period), exceptOrder));
  return found && { ...found, offer: { zh: { ...found.offer.zh, id }, en: { ...found.offer.en, id } } };
}

/**
 * Release 0.1 sold a child's place or a supplement as a fare of its own. Such a fare gets its price and places from the
 * fare that it is now part of.
 */
function asItSells(named: Fare, { product, fares: all }: Listing, { date }: Period): Fare {
  const pool = all.find(({ id }) => id === named.partOf);
  if (!pool || !named.category) return named;
  const {
    childPrice: child,
    infantPrice: infant,
    extras,
    units,
    places,
    sold,
    deposit,
  } = pricedOn(product, pool, date);
  const extra = extras?.find(({ id }) => id === SINGLE_SUPPLEMENT)?.price;
  return { ...named, price: { child, infant, extra }[named.category] ?? named.price, units, places, sold, deposit };
}

/** Anyone can write an id, so its period gets the checks that a search would have made. */
function isPossible({ kind }: Product, period: Period): boolean {
  const { stay } = KINDS[kind];
  const { date, endDate, time } = period;
  if (time && !stay?.startsOnRequest) return false;
  if (!stay) return !endDate;
  if (!endDate || endDate < date || (endDate === date && !stay.allowsSameDay)) return false;
  return lengthOfStay(stay, period) <= stay.maxDays;
}
