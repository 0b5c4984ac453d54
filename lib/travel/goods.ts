// What a shop has, as much of it as a reply can name.
import { and, asc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, KIND_NAMES, products } from "@/db/schema/inventory";
import { answers, documents } from "@/db/schema/knowledge";
import { shop as shopRow } from "@/db/schema/shop";
import type { Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Day } from "@/lib/platform/time";
import { KINDS } from "./catalogue/kinds";
import type { OfferKind } from "./catalogue/offer";
import { DAY_MINUTES } from "./catalogue/period";
import { isInRange, kindsSold, productsSold } from "./inventory/range";
import { providersOf } from "./providers";
import { readShop, type Shop } from "./shop";

/** Whether an operator has named the shop, or given it anything to sell or to say. */
export const IS_SHOP = sql<boolean>`(
  exists (select from ${shopRow} own where own.name <> '' or own.payment_instructions <> '')
  or exists (select from ${documents} own where own.source = 'operator')
  or exists (select from ${answers})
  or exists (select from ${products} own where own.kind in (${sql.raw(KIND_NAMES.map((kind) => `'${kind}'`).join())}) and own.source = 'operator'))`;

export async function isShop(db: Database): Promise<boolean> {
  const [row] = await db.select({ isShop: IS_SHOP }).from(sql`(select 1) one`);
  return row?.isShop ?? false;
}

export const MAX_NAMED = 8;
/** How many tours, and how many hotels, are loaded with their names and days. Any others are found by a search. */
export const MAX_KNOWN = 40;

export type GoodKind = "tour" | "hotel";

/** One room type or fare, for the days on which it has this price. */
export interface Rate {
  name: Text | null;
  price: Money;
  first: Day;
  last: Day;
}

export interface Good {
  title: Text;
  cityId: string | null;
  /** A hotel's amenities. */
  tags: Text[];
  /** All that its listing says, in one text. */
  words: string;
  /** The part of the listing that says where a tour goes. */
  visits: string;
  /** A tour's length. */
  days?: number;
  /** Its prices, the earliest first. */
  rates: Rate[];
}

export interface Goods {
  shop: Shop;
  /** The kinds that the operator sells, tours and hotels first. */
  kinds: OfferKind[];
  /** The shop's tours and hotels, the earliest to start first. */
  named: Record<GoodKind, Good[]>;
  /** The sample or a provider sells here too. */
  hasOthers: boolean;
  hasLiveHotels: boolean;
}

/** The kinds that a search could find, or could before they were paused. It takes one statement. */
export async function kindsStocked({ db, config }: BaseRuntime): Promise<OfferKind[]> {
  const isShown = sql`${config.SAMPLE_DATA}::boolean and not exists (select from ${shopRow} own where not own.show_sample)`;
  const tests = KIND_NAMES.map(
    (kind) =>
      sql`${isShown} or exists (select from ${products} own where own.kind = ${kind} and own.source = 'operator')`,
  );
  const [row] = await db
    .select({ has: sql<boolean[]>`json_build_array(${sql.join(tests, sql`, `)})` })
    .from(sql`(select 1) one`);
  return KIND_NAMES.filter((kind, at) => row?.has[at] || providersOf(config).some((one) => one.kind === kind));
}

const MAX_RATES = 1000;

export async function goodsOf(runtime: BaseRuntime): Promise<Goods> {
  const [shop, kinds, tour, hotel] = await Promise.all([
    readShop(runtime.db),
    kindsSold(runtime),
    firstOf(runtime, "tour"),
    firstOf(runtime, "hotel"),
  ]);
  const live = providersOf(runtime.config).map(({ kind }) => kind);
  const hasOthers = live.length > 0 || (runtime.config.SAMPLE_DATA && shop.showSample);
  return { shop, kinds, named: { tour, hotel }, hasOthers, hasLiveHotels: live.includes("hotel") };
}

async function firstOf(runtime: BaseRuntime, kind: OfferKind): Promise<Good[]> {
  const sold = await productsSold(runtime, kind, MAX_KNOWN);
  if (sold.length === 0) return [];
  const { code, firstDay: first, lastDay: last } = products;
  const codes = sold.map((product) => product.code);
  const rows = await runtime.db
    .select({ code, first, last, name: fares.name, amount: fares.price, currency: fares.currency })
    .from(products)
    .innerJoin(fares, and(eq(fares.productId, products.id), eq(fares.onSale, true)))
    .where(and(eq(products.kind, kind), inArray(code, codes), isInRange(runtime)))
    .orderBy(asc(first), asc(fares.price))
    .limit(MAX_RATES);
  const listings = await runtime.db
    .selectDistinctOn([code], {
      code,
      details: products.details,
      minutes: products.minutes,
      start: products.startMinute,
    })
    .from(products)
    .where(and(eq(products.kind, kind), inArray(code, codes), isInRange(runtime)));
  return sold.map(({ code, title, cityId }) => {
    const { details = {}, minutes = 0, start = 0 } = listings.find((row) => row.code === code) ?? {};
    const { route, programme, summary, tags } = Object(details);
    return {
      title,
      cityId,
      tags: KINDS[kind].words(details).tags.flatMap((tag) => tag ?? []),
      words: textOf(details),
      visits: textOf([route, programme, summary, tags]),
      ...(kind === "tour" && { days: Math.floor((start + minutes) / DAY_MINUTES) + 1 }),
      rates: rows
        .filter((row) => row.code === code)
        .map(({ name, first, last, amount, currency }) => ({ name, first, last, price: { amount, currency } })),
    };
  });
}

/** All the words of a listing's details. */
function textOf(value: unknown): string {
  return typeof value === "string" ? value : Object.values(Object(value)).map(textOf).join("\n");
}
