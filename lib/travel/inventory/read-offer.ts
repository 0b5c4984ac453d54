import { and, eq, inArray } from "drizzle-orm";
import { fares, products } from "@/db/schema/inventory";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { KINDS } from "../catalogue/kinds";
import type { Offer } from "../catalogue/offer";
import { type Period, parseOfferId } from "../catalogue/offer-id";
import { lengthOfStay, stockDays } from "../catalogue/period";
import type { Product } from "../catalogue/product";
import { runsOn } from "../catalogue/schedule";
import { toOffers } from "./listing";
import { onSale } from "./on-sale";
import { selectListings } from "./select";

/** An offer as it stands now, or nothing if it is not on sale. It may be sold out, or have left already. */
export async function readOffer(runtime: BaseRuntime, id: string, locale: Locale): Promise<Offer | undefined> {
  const parsed = parseOfferId(id);
  if (!parsed) return undefined;
  const { fareId, period } = parsed;
  const fareWhere = eq(fares.id, fareId);
  const owner = runtime.db.select({ id: fares.productId }).from(fares).where(fareWhere);
  const where = and(inArray(products.id, owner), onSale(runtime, products.kind));
  const [listing] = await selectListings(runtime, { where, fareWhere }, [period.date, period.endDate ?? period.date]);
  if (!listing || !isSoldFor(listing.product, period)) return undefined;
  return toOffers(listing, period, locale)[0];
}

/** Anyone can write an id, so its period gets the checks that a search would have made. */
function isSoldFor(product: Product, period: Period): boolean {
  const { stay } = KINDS[product.kind];
  const { date, endDate, time } = period;
  if (time && !stay?.startsOnRequest) return false;
  if (!stay) return !endDate && runsOn(product, date);
  if (!endDate || endDate < date || (endDate === date && !stay.allowsSameDay)) return false;
  return (
    lengthOfStay(stay, period) <= stay.maxDays && stockDays(product.kind, period).every((day) => runsOn(product, day))
  );
}
