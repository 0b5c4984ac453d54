// What the operator chooses from when taking a booking by phone.
import { and, asc, eq, gte, min, sql } from "drizzle-orm";
import { z } from "zod";
import { products } from "@/db/schema/inventory";
import { NearDay, SearchWords } from "@/lib/platform/listing";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, dayIn } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { hasLeft } from "@/lib/travel/booking/timing";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { Offer, OfferKind } from "@/lib/travel/catalogue/offer";
import { offerId } from "@/lib/travel/catalogue/offer-id";
import { hasLeft as hasStarted } from "@/lib/travel/catalogue/period";
import type { Product } from "@/lib/travel/catalogue/product";
import { runningDays } from "@/lib/travel/catalogue/schedule";
import { readOffer } from "@/lib/travel/inventory/read-offer";
import { IS_OWN, noSuchProduct } from "../desk/products";
import { isNamed } from "./list";
import { faresOn, readServices } from "./service";

const MOST_PRODUCTS = 30;
const MOST_DAYS = 8;

export const SellingQuery = z.object({ q: SearchWords });
export const OffersQuery = z.object({ date: NearDay.optional(), endDate: NearDay.optional() });

/** A product in the list to choose from, with all its dates and seasons as one line. */
export interface Selling {
  id: string;
  kind: OfferKind;
  code: string;
  title: string;
}

export async function findSelling(
  { db, now }: BaseRuntime,
  words: string | undefined,
  locale: Locale,
): Promise<Selling[]> {
  const yesterday = addDays(dayIn(now(), "UTC"), -1);
  const { kind, code, title } = products;
  const rows = await db
    .select({ id: min(products.id), kind, code, title })
    .from(products)
    .where(and(IS_OWN, eq(products.onSale, true), gte(products.lastDay, yesterday), words ? isNamed(words) : undefined))
    .groupBy(kind, code, title, sql`case when ${kind} = 'concert' then ${products.startMinute} end`)
    .orderBy(sql`${kind} <> 'tour'`, asc(kind), asc(code))
    .limit(MOST_PRODUCTS);
  return rows.map((row) => ({ ...row, id: row.id ?? "", title: row.title[locale] }));
}

export interface OnOffer extends Selling {
  /** The next days on which it leaves. A stay has none. */
  days: Day[];
  /** The dates that were asked for, or else the first that can be booked. */
  date?: Day;
  endDate?: Day;
  /** One for each fare that is sold then, sold out or not. */
  offers: Offer[];
}

export async function readOnOffer(
  runtime: BaseRuntime,
  id: string,
  query: z.infer<typeof OffersQuery>,
  locale: Locale,
): Promise<OnOffer> {
  await expireHolds(runtime);
  const [service] = await readServices(runtime.db, [id]);
  if (!service) throw noSuchProduct();
  const now = runtime.now();
  const { kind, code, title } = service.products.find((one) => one.id === id) ?? service.products[0];
  const { stay } = KINDS[kind];
  const coming = service.products.filter(({ onSale }) => onSale).flatMap((product) => nextDays(product, now));
  const days = [...new Set(coming)].sort().slice(0, MOST_DAYS);
  const { date = days[0] } = query;
  const usualEnd = stay && date && addDays(date, stay.defaultDays - Number(stay.includesLastDay));
  const endDate = stay && (query.endDate ?? usualEnd);

  const offers: Offer[] = [];
  for (const fare of date ? faresOn(service, date) : []) {
    const offer = date && (await readOffer(runtime, offerId(fare.id, { date, endDate }), locale));
    if (offer && !hasLeft(offer, now)) offers.push(offer);
  }
  return { id, kind, code, title: title[locale], days: stay ? [] : days, date, endDate, offers };
}

function nextDays(product: Product, now: Date): Day[] {
  const days: Day[] = [];
  const isAllDay = product.kind === "hotel" || product.kind === "insurance";
  for (const day of runningDays(product, dayIn(now, product.zone), product.lastDay)) {
    if (isAllDay || !hasStarted(product, day, now)) days.push(day);
    if (days.length === MOST_DAYS) break;
  }
  return days;
}
