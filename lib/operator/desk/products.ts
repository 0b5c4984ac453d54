// Reading the operator's own products. The sample is not the desk's to edit: it is only shown or hidden.

import { and, arrayContains, asc, eq, inArray, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import { AppError } from "@/lib/platform/errors";
import { contains, PAGE_SIZE, type Page, PageNumber, pageOf, SearchWords } from "@/lib/platform/listing";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Clock, type Day, dayIn, toClock } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { type Level, leftOn, readStock } from "@/lib/travel/booking/stock";
import { type Ages, DEFAULT_AGES } from "@/lib/travel/catalogue/ages";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type FareRow, type Product, poolOf } from "@/lib/travel/catalogue/product";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { DAILY, runsOn } from "@/lib/travel/catalogue/schedule";
import { photosOfEach } from "@/lib/travel/photos/store";
import { cityOf, findPlace, placeById } from "@/lib/travel/places";
import { weekdaysIn } from "../import/days";
import { IS_NOT_MERGED, SERVICE, STATE } from "../import/pools";

export const ProductQuery = z.object({
  /** Part of a code or a title, or the name of a place. */
  q: SearchWords,
  kind: z.enum(products.kind.enumValues).optional(),
  state: z.enum(["on_sale", "paused", "retired"]).optional(),
  page: PageNumber,
});
export type ProductQuery = z.infer<typeof ProductQuery>;

interface DeskFare {
  id: string;
  name: string;
  /** The adult's price. For a stay, that of one day or night. */
  price: Money;
  childPrice?: Money;
  infantPrice?: Money;
  /** The deposit for each place. It overrides the deposit of any terms. */
  deposit?: Money;
  extras: { id: string; name: Text; price: Money }[];
  /** The places of each day, sold or not, unless the day has its own. */
  units: number;
  /**
   * Set on a child's fare or a supplement from release 0.1 that had no adults' fare to become part of. It is off sale.
   */
  category?: NonNullable<FareRow["category"]>;
}

export interface DeskProduct {
  id: string;
  kind: OfferKind;
  code: string;
  title: Text;
  onSale: boolean;
  /** Its city, or the two of a journey. */
  places: string[];
  /** The first and last day on which it runs. Each is absent when there is no such limit. */
  firstDay?: Day;
  lastDay?: Day;
  /** The weekdays on which it runs, with 1 for Monday. */
  weekdays: number[];
  /** Absent for a stay. */
  startsAt?: Clock;
  /** The ages at which a child's and an adult's price begin: its own, or else its kind's. Absent for rooms and cars. */
  ages?: Ages;
  fares: DeskFare[];
}

export type SaleState = NonNullable<ProductQuery["state"]>;

/** A product with all its departures or seasons, shown by the next of them. */
export interface ListedProduct extends DeskProduct {
  state: SaleState;
  /** How many of its departures or seasons are still to come. */
  ahead: number;
  photoId?: string;
}

interface DeskDay extends Omit<Level, "poolId" | "prices"> {
  fareId: string;
  /** The day's own `units`, or else the fare's. */
  places: number;
  available: number;
}

export interface ProductWithStock extends DeskProduct {
  /** The days from today on which something is sold or set. */
  days: DeskDay[];
}

export const IS_OWN = eq(products.source, "operator");

export function noSuchProduct(): AppError {
  return new AppError("not_found", { zh: "没有这个产品", en: "There is no such product" });
}

export function placeNames(ids: (string | null)[], locale: Locale): string[] {
  return ids.flatMap((id) => placeById(id ?? "")?.name[locale] ?? []);
}

/** A page of the operator's products. Retired ones are left out, unless `state` asks for them. */
export async function searchProducts(
  { db, now }: BaseRuntime,
  { q, kind, state, page }: ProductQuery,
  locale: Locale,
): Promise<Page<ListedProduct>> {
  const groups = db
    .select({ kind: products.kind, code: products.code, service: SERVICE.as("service") })
    .from(products)
    .where(and(IS_OWN, IS_NOT_MERGED, kind && eq(products.kind, kind)))
    .groupBy(products.kind, products.code, SERVICE)
    .having(
      and(state ? sql`${STATE} = ${state}` : sql`${STATE} <> 'retired'`, q ? sql`bool_or(${mentions(q)})` : undefined),
    )
    .as("groups");
  return pageOf(page, await db.$count(groups), async (offset) => {
    const shown = await db.select().from(groups).orderBy(sql`1, 2, 3`).limit(PAGE_SIZE).offset(offset);
    const today = dayIn(now(), LAST_ZONE);
    const { id, onSale, withdrawn, firstDay, lastDay } = products;
    const isGone = sql`${withdrawn} is not distinct from 'removed'`;
    const nextFirst = sql`${isGone}, not ${onSale}, ${lastDay} < ${today}, abs(${firstDay} - ${today}::date), ${id}`;
    const isShown = shown.map((one) =>
      and(eq(products.kind, one.kind), eq(products.code, one.code), eq(SERVICE, one.service)),
    );
    const next = await db
      .select({
        id: sql<string>`(array_agg(${id} order by ${nextFirst}))[1]`,
        state: STATE,
        ahead: sql`count(*) filter (where ${lastDay} >= ${today} and not (${isGone}))`.mapWith(Number),
      })
      .from(products)
      .where(and(IS_OWN, IS_NOT_MERGED, or(sql`false`, ...isShown)))
      .groupBy(products.kind, products.code, SERVICE);
    const found = await selectProducts(
      db,
      inArray(
        id,
        next.map((one) => one.id),
      ),
      locale,
    );
    const photos = await photosOfEach(db, found);
    return found.flatMap((product, at) =>
      next.filter((one) => one.id === product.id).map((one) => ({ ...product, ...one, photoId: photos[at]?.[0]?.id })),
    );
  });
}

export async function readProduct(runtime: BaseRuntime, id: string, locale: Locale): Promise<ProductWithStock> {
  const { db, now } = runtime;
  await expireHolds(runtime);
  const [product] = await selectProducts(db, and(IS_OWN, eq(products.id, id)), locale);
  if (!product) throw noSuchProduct();
  const own = await db
    .select({ fare: fares, schedule: products })
    .from(fares)
    .innerJoin(products, eq(products.id, fares.productId))
    .where(and(eq(products.id, id), isNull(fares.partOf)));
  const byPool = new Map(own.map((row) => [poolOf(row.fare), row]));
  const levels = await readStock(db, [...byPool.keys()], dayIn(now(), LAST_ZONE), DAILY.lastDay);
  const days = levels.flatMap((level) => {
    const { poolId, prices: _, ...shown } = level;
    const row = byPool.get(poolId);
    // A pool is shared with the service's other schedules, whose days are not shown here.
    if (!row || !runsOn(row.schedule, level.day)) return [];
    const { id: fareId, units } = row.fare;
    return { ...shown, fareId, places: level.units ?? units, available: leftOn(level, units) };
  });
  return { ...product, days };
}

/** The world's last time zone: a day that has ended there has ended everywhere. */
const LAST_ZONE = "Etc/GMT+12";

const ORDER = [asc(products.kind), asc(products.code), asc(products.firstDay), asc(products.id)];

function mentions(words: string): SQL | undefined {
  const texts = [products.code, sql`${products.title} ->> 'zh'`, sql`${products.title} ->> 'en'`];
  const place = findPlace(words);
  const isStop = place?.kind === "station" || place?.kind === "airport";
  const ends = isStop ? [products.stopId, products.toStopId] : [products.cityId, products.toCityId];
  const id = place && (isStop ? place.id : cityOf(place).id);
  const isThere = id ? [...ends.map((end) => eq(end, id)), arrayContains(products.areas, [id])] : [];
  return or(...isThere, ...texts.map((text) => contains(text, words)));
}

async function selectProducts(db: Database, where: SQL | undefined, locale: Locale): Promise<DeskProduct[]> {
  const rows = await db
    .select()
    .from(products)
    .where(where)
    .orderBy(...ORDER);
  const ids = rows.map(({ id }) => id);
  const all = await db
    .select()
    .from(fares)
    .where(and(inArray(fares.productId, ids), isNull(fares.partOf), or(fares.onSale, isNotNull(fares.category))))
    .orderBy(fares.price, fares.seat);
  return rows.map((row) =>
    show(
      row,
      all.filter(({ productId }) => productId === row.id),
      locale,
    ),
  );
}

function show(product: Product, itsFares: FareRow[], locale: Locale): DeskProduct {
  const { id, kind, code, title, onSale, firstDay, lastDay } = product;
  const { classes, stay } = KINDS[kind];
  return {
    id,
    kind,
    code,
    title,
    onSale,
    places: placeNames([product.cityId, product.toCityId], locale),
    firstDay: firstDay === DAILY.firstDay ? undefined : firstDay,
    lastDay: lastDay === DAILY.lastDay ? undefined : lastDay,
    weekdays: weekdaysIn(product.weekdays),
    startsAt: stay ? undefined : toClock(product.startMinute),
    ages: isSoldByUnit(product) ? undefined : agesOf(product),
    fares: itsFares.map((fare) => showFare(fare, (fare.name ?? classes?.[fare.seat]?.label)?.[locale] ?? fare.seat)),
  };
}

export function agesOf({ kind, ages }: Product): Ages {
  return ages ?? KINDS[kind].ages ?? DEFAULT_AGES;
}

function showFare(fare: FareRow, name: string): DeskFare {
  const money = (amount: number): Money => ({ amount, currency: fare.currency });
  const ifSet = (amount: number | null): Money | undefined => (amount === null ? undefined : money(amount));
  return {
    id: fare.id,
    name,
    price: money(fare.price),
    childPrice: ifSet(fare.childPrice),
    infantPrice: ifSet(fare.infantPrice),
    deposit: ifSet(fare.deposit),
    extras: (fare.extras ?? []).map((extra) => ({ ...extra, price: money(extra.price) })),
    units: fare.units,
    category: fare.category ?? undefined,
  };
}
