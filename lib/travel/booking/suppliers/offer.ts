import type { Locale } from "@/lib/platform/locale";
import type { Offer } from "../../catalogue/offer";
import { toQuoted } from "../../inventory/live";
import { searchProvider } from "../../providers";
import { duffel } from "../../providers/duffel";
import { askOf } from "../../providers/duffel/offers";
import { whyNotFlown } from "../../providers/flights";
import { vendorOf } from "../../providers/vendors";
import type { TravelRuntime } from "../../runtime";
import type { HoldRequest } from "../order";
import { refuse } from "../wording";

const sourceOf = (offerId: string): string => offerId.split("_")[0] ?? "";

/**
 * The supplier's offer that a hold names, priced for its party, or undefined if the hold names only our own inventory.
 * It calls the supplier, so it must run before the hold's transaction.
 */
export async function readSupplierOffer(
  runtime: TravelRuntime,
  { items, replaces }: HoldRequest,
): Promise<Record<Locale, Offer> | undefined> {
  const line = items.find(({ offerId }) => vendorOf(sourceOf(offerId)));
  if (!line) return undefined;
  const { offerId, count, children = [] } = line;
  if (sourceOf(offerId) !== duffel.id) throw refuse.soldElsewhere(vendorOf(sourceOf(offerId))?.name ?? "");
  if (items.length > 1 || replaces) throw refuse.supplierNotAlone();
  if (children.length > count) throw refuse.tooManyChildren();
  const obstacle = whyNotFlown(line);
  if (obstacle) throw refuse.partyCannotFly(obstacle);
  if (children.includes(null)) throw refuse.needsAges();

  const ask = runtime.config.DUFFEL_TOKEN && askOf(offerId, line);
  const listings = ask ? (await searchProvider(runtime, duffel, ask)).value.listings : [];
  const listing = listings.find(({ fares }) => fares[0]?.id === offerId);
  const [zh, en] = (["zh", "en"] as const).map((locale) => listing && toQuoted(duffel, listing, locale).offers[0]);
  if (!zh || !en) throw refuse.notOnSale(1);
  return { zh, en };
}
