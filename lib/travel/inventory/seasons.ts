// A hotel's seasons, weekends or single nights are products with one code. A stay may run through several of them.
import { and, eq, gte, inArray, lte } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Period } from "../catalogue/offer-id";
import { stockDays } from "../catalogue/period";
import { runsOn } from "../catalogue/schedule";
import type { Listing } from "./listing";
import { selectListings } from "./select";

/** Enough for 150 hotels with a product for each of 90 nights. */
const MAX_SEASONS = 13_500;

/** Adds the hotel's other seasons to each listing that ends before the stay does. If none does, no query is made. */
export async function withSeasons(
  runtime: BaseRuntime,
  listings: Listing[],
  stay?: Period,
  exceptOrder?: string,
): Promise<Listing[]> {
  const first = listings[0]?.product;
  if (!first || !stay?.endDate) return listings;
  const days = stockDays(first.kind, stay);
  const short = listings.filter(({ product }) => !days.every((day) => runsOn(product, day)));
  if (short.length === 0) return listings;

  const where = and(
    inArray(products.code, [...new Set(short.map(({ product }) => product.code))]),
    eq(products.kind, first.kind),
    eq(products.source, first.source),
    eq(products.onSale, true),
    lte(products.firstDay, stay.endDate),
    gte(products.lastDay, stay.date),
  );
  const all = await selectListings(runtime, { where, exceptOrder, limit: MAX_SEASONS }, [stay.date, stay.endDate]);
  return listings.map((listing) => {
    const { code, cityId } = listing.product;
    return { ...listing, seasons: all.filter(({ product }) => product.code === code && product.cityId === cityId) };
  });
}
