// All that the page of one tour or hotel shows.
import { and, desc, eq, exists } from "drizzle-orm";
import { z } from "zod";
import { importAliases } from "@/db/schema/imports";
import { fares, products } from "@/db/schema/inventory";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, Day } from "@/lib/platform/time";
import { expireHoldsIfDue } from "../booking/expiry";
import type { OfferOf } from "../catalogue/offer";
import { hasLeft } from "../catalogue/period";
import { runsOn } from "../catalogue/schedule";
import { type Listing, toOffers } from "../inventory/listing";
import { selectListings } from "../inventory/select";
import type { Photo } from "../photos/photo";
import { photosOf, photosOfEach } from "../photos/store";
import { type DayOnSale, daysOnSale, isOwn, listingsOf } from "./days";
import type { PageKind } from "./paths";

export const MAX_NIGHTS = 30;

/**
 * The day and nights chosen in a page's address. Links are passed around, so a senseless value is dropped rather than
 * refused.
 */
export const Choice = z.object({
  date: Day.optional().catch(undefined),
  nights: z.coerce.number().int().min(1).max(MAX_NIGHTS).catch(1),
});
export type Choice = z.infer<typeof Choice>;

export interface ProductPage {
  /** What the page describes: the product as it is on the chosen day or, with no day left, as it last was. */
  lead: OfferOf<PageKind>;
  photos: Photo[];
  days: DayOnSale[];
  /** The day that was asked for if it is on sale, or else the first with places. */
  date?: Day;
  nights: number;
  /** The fares of that departure, or the rooms that are sold on every night of that stay. */
  offers: OfferOf<PageKind>[];
}

function isOnSale({ db }: BaseRuntime, kind: PageKind, codes: string[]): ReturnType<typeof and> {
  const itsFares = and(eq(fares.productId, products.id), eq(fares.onSale, true));
  return and(isOwn(kind, codes), exists(db.select({ id: fares.id }).from(fares).where(itsFares)));
}

/** The code of the product that this one was merged into, so that printed QR codes still lead somewhere. */
export async function mergedInto({ db }: BaseRuntime, kind: PageKind, code: string): Promise<string | undefined> {
  const [found] = await db
    .select()
    .from(importAliases)
    .where(and(eq(importAliases.kind, kind), eq(importAliases.alias, code)));
  return found?.code === code ? undefined : found?.code;
}

/**
 * A product's page, or undefined unless the operator has it on sale. It keeps its page between seasons, since printed
 * QR codes lead there.
 */
export async function readProductPage(
  runtime: BaseRuntime,
  { kind, code }: { kind: PageKind; code: string },
  { date: asked, nights }: Choice,
  locale: Locale,
): Promise<ProductPage | undefined> {
  await expireHoldsIfDue(runtime);
  const now = runtime.now();
  const [listings, photos] = await Promise.all([
    listingsOf(runtime, kind, [code]),
    photosOf(runtime.db, { kind, code }),
  ]);
  const offersOf = (listing: Listing, date: Day, length: number): OfferOf<PageKind>[] => {
    const period = { date, endDate: kind === "hotel" ? addDays(date, length) : undefined };
    return toOffers({ ...listing, seasons: listings }, period, locale) as OfferOf<PageKind>[];
  };
  const days = daysOnSale(listings, now);
  const date = (days.find((day) => day.date === asked) ?? days.find(({ available }) => available > 0) ?? days[0])?.date;
  if (!date) {
    const latest = { where: isOnSale(runtime, kind, [code]), order: [desc(products.lastDay)], limit: 1 };
    const [last] = await selectListings(runtime, latest, ["2000-01-01", "2000-01-01"]);
    const [lead] = last ? offersOf(last, last.product.firstDay, 1) : [];
    return lead && { lead, photos, days, nights, offers: [] };
  }
  const running = listings.filter(
    ({ product }) => runsOn(product, date) && (kind === "hotel" || !hasLeft(product, date, now)),
  );
  const offersFor = (length: number): OfferOf<PageKind>[] =>
    running
      .flatMap((listing) => offersOf(listing, date, length))
      .sort((a, b) => Number(a.available === 0) - Number(b.available === 0) || a.price.amount - b.price.amount);
  const offers = offersFor(nights);
  const lead = offers[0] ?? offersFor(1)[0];
  return lead && { lead, photos, days, date, nights, offers };
}

/** Those of these products that have a page, each with its first photo. */
export async function pagesAmong(
  runtime: BaseRuntime,
  kind: PageKind,
  codes: string[],
): Promise<{ code: string; cover?: Photo }[]> {
  const found = await runtime.db
    .selectDistinct({ kind: products.kind, code: products.code })
    .from(products)
    .where(isOnSale(runtime, kind, codes));
  const photos = await photosOfEach(runtime.db, found);
  return found.map(({ code }, at) => ({ code, cover: photos[at]?.[0] }));
}
