// What the shop sells, as its home page and its lists show it.
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day } from "@/lib/platform/time";
import { expireHoldsIfDue } from "../booking/expiry";
import { KINDS } from "../catalogue/kinds";
import type { Offer, OfferKind } from "../catalogue/offer";
import { runsOn } from "../catalogue/schedule";
import { toOffers } from "../inventory/listing";
import { kindsSold, productsSold } from "../inventory/range";
import type { Photo } from "../photos/photo";
import { photosOfEach } from "../photos/store";
import { cheapestOf, daysOnSale, listingsOf } from "./days";
import { hasPages } from "./paths";

export interface Shelved {
  /** The offer on the first day with places, or else on its first day. */
  offer: Offer;
  cover?: Photo;
  /** The first day with places, and the lowest price of any such day. What is sold out has neither. */
  next?: Day;
  from?: Money;
}

export interface Shelf {
  kind: OfferKind;
  items: Shelved[];
  hasMore: boolean;
}

/** How many products of a kind the home page shows: for kinds that have pages of their own, and for the others. */
const [WITH_PAGES, OTHERS] = [12, 6];

export async function readShelves(runtime: BaseRuntime, locale: Locale): Promise<Shelf[]> {
  const read = (kind: OfferKind): Promise<Shelf> =>
    readShelf(runtime, kind, locale, hasPages(kind) ? WITH_PAGES : OTHERS);
  return (await Promise.all((await kindsSold(runtime)).map(read))).filter(({ items }) => items.length > 0);
}

/** One page of a kind's products. Within it, the soonest available come first and the sold-out last. */
export async function readShelf(
  runtime: BaseRuntime,
  kind: OfferKind,
  locale: Locale,
  size: number,
  offset = 0,
): Promise<Shelf> {
  await expireHoldsIfDue(runtime);
  const found = await productsSold(runtime, kind, size + 1, offset);
  const shown = found.slice(0, size);
  const codes = shown.map(({ code }) => code);
  const [listings, photos] = await Promise.all([listingsOf(runtime, kind, codes), photosOfEach(runtime.db, shown)]);
  const items = shown.flatMap(({ code, cityId, toCityId }, at): Shelved | [] => {
    // A train's shorter stretches share its number, and their prices are not this journey's.
    const own = listings.filter(
      ({ product }) =>
        product.code === code && (!toCityId || (product.cityId === cityId && product.toCityId === toCityId)),
    );
    const days = daysOnSale(own, runtime.now());
    const open = days.filter(({ available }) => available > 0);
    const date = (open[0] ?? days[0])?.date;
    if (!date) return [];
    const period = { date, endDate: KINDS[kind].stay && addDays(date, Number(!KINDS[kind].stay.includesLastDay)) };
    const offers = own.flatMap((one) => (runsOn(one.product, date) ? toOffers(one, period, locale) : []));
    const offer = offers.find(({ available }) => available !== 0) ?? offers[0];
    return offer ? { offer, cover: photos[at]?.[0], next: open[0]?.date, from: cheapestOf(open)?.price } : [];
  });
  items.sort((a, b) => (a.next ?? "9").localeCompare(b.next ?? "9"));
  return { kind, items, hasMore: found.length > size };
}
