// To the operator a product is one thing. It is stored as a row of `products` for each departure or season.

import { and, asc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Day, dayIn } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { type Level, readStock } from "@/lib/travel/booking/stock";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import { type FareRow, type ProductRow, poolOf } from "@/lib/travel/catalogue/product";
import { DAILY, runsOn } from "@/lib/travel/catalogue/schedule";
import { belowSold, type Log } from "../desk/edit-day";
import { IS_OWN, noSuchProduct, type SaleState } from "../desk/products";
import { shareADay } from "../import/days";
import { serviceOf } from "../import/pools";
import { lockInventory } from "../import/save";

/** A departure or a season. */
export type Schedule = ProductRow & { fares: FareRow[] };

export interface StoredProduct {
  state: SaleState;
  /** Every schedule by first day, including those that were removed or merged. */
  all: Schedule[];
  /** The schedules that sell, or would if the product were not paused or retired, each with only its fares on sale. */
  live: Schedule[];
  /** The schedules to come that are paused while others sell, unless another has taken their days. */
  paused: Schedule[];
  /**
   * The schedule whose description stands for the product: the next, or else the last, or else the last that was
   * removed.
   */
  lead: Schedule;
  /** Today's date in the product's time zone. */
  today: Day;
}

export async function findStored(db: Database, now: Date, id: string): Promise<StoredProduct> {
  const [named] = await db
    .select()
    .from(products)
    .where(and(IS_OWN, eq(products.id, id)));
  if (!named) throw noSuchProduct();
  const hasCode = and(IS_OWN, eq(products.kind, named.kind), eq(products.code, named.code));
  const withCode = await db.select().from(products).where(hasCode).orderBy(products.firstDay, products.id);
  const rows = withCode.filter((row) => serviceOf(row) === serviceOf(named));
  const byId = new Map(rows.map((row): [string, Schedule] => [row.id, { ...row, fares: [] }]));
  const itsFares = await db
    .select()
    .from(fares)
    .where(inArray(fares.productId, [...byId.keys()]))
    .orderBy(fares.price, fares.seat);
  for (const fare of itsFares) byId.get(fare.productId)?.fares.push(fare);

  const all = [...byId.values()];
  const standing = all.filter(({ withdrawn }) => !withdrawn || withdrawn === "retired");
  const isSelling = standing.some(({ onSale }) => onSale);
  const isRetired = standing.some(({ withdrawn }) => withdrawn);
  const withFares = standing
    .map((row) => ({ ...row, fares: row.fares.filter(({ onSale }) => onSale) }))
    .filter((row) => row.fares.length > 0);
  const live = withFares.filter(({ onSale }) => onSale || !isSelling);
  const today = dayIn(now, named.zone);
  const paused: Schedule[] = [];
  for (const row of withFares.filter(({ onSale, lastDay }) => isSelling && !onSale && lastDay >= today)) {
    if (![...live, ...paused].some((other) => sellTheSame(row, other))) paused.push(row);
  }
  const last = standing.at(-1) ?? all.findLast(({ withdrawn }) => withdrawn !== "merged");
  if (!last) throw noSuchProduct();
  const lead = live.find(({ lastDay }) => lastDay >= today) ??
    live.at(-1) ?? { ...last, fares: last.fares.filter(({ category }) => !category) };
  const state = isRetired ? "retired" : isSelling || standing.length === 0 ? "on_sale" : "paused";
  return { state, all, live, paused, lead, today };
}

function sellTheSame(a: Schedule, b: Schedule): boolean {
  return shareADay(a, b) && a.fares.some(({ seat }) => b.fares.some((fare) => fare.seat === seat));
}

/** One transaction that changes products. */
export interface Change {
  tx: Database;
  now: Date;
  /** Reads a product again. */
  read(id: string): Promise<StoredProduct>;
  logOf(product: Pick<ProductRow, "id" | "title" | "code">): Log;
}

/** Runs `work` in one transaction, during which no import runs and nobody can book the products with these ids. */
export async function changeProducts<Result>(
  runtime: BaseRuntime,
  actor: Actor,
  ids: string[],
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  // Otherwise a hold that has run out would count as sold.
  await expireHolds(runtime);
  return runtime.db.transaction(async (tx) => {
    await lockInventory(tx);
    const codes = tx.select({ code: products.code }).from(products).where(inArray(products.id, ids));
    const rows = tx
      .select({ id: products.id })
      .from(products)
      .where(and(IS_OWN, inArray(products.code, codes)));
    // Fares are locked in the order of their ids, as holds lock them, so that the two cannot deadlock.
    await tx
      .select({ one: sql`1` })
      .from(fares)
      .where(inArray(fares.productId, rows))
      .orderBy(asc(fares.id))
      .for("no key update");
    const now = runtime.now();
    return work({
      tx,
      now,
      read: (id) => findStored(tx, now, id),
      logOf:
        ({ id, title, code }) =>
        (action, details) =>
          recordWrite(tx, now, actor, { action, subject: id, details: { product: title, code, ...details } }),
    });
  });
}

export function refuseRetired({ state }: StoredProduct): void {
  if (state === "retired")
    throw new AppError("invalid_request", {
      zh: "这个产品已下架，请先恢复",
      en: "This product is retired. Bring it back first",
    });
}

export function seatName({ kind }: Pick<ProductRow, "kind">, { name, seat }: FareRow): Text {
  return name ?? KINDS[kind].classes?.[seat]?.label ?? { zh: seat, en: seat };
}

/** A fare, and the schedule that it belongs to. */
export interface ScheduledFare {
  schedule: Schedule;
  fare: FareRow;
}

export function faresOf(schedules: Schedule[]): ScheduledFare[] {
  return schedules.flatMap((schedule) => schedule.fares.map((fare) => ({ schedule, fare })));
}

export function faresSoldOn({ live }: StoredProduct, day: Day): ScheduledFare[] {
  return faresOf(
    live.filter((schedule) => schedule.firstDay <= day && day <= schedule.lastDay && runsOn(schedule, day)),
  );
}

export function levelsOf(
  db: Database,
  { all, today }: StoredProduct,
  first = today,
  last = DAILY.lastDay,
): Promise<Level[]> {
  return readStock(db, [...new Set(faresOf(all).map(({ fare }) => poolOf(fare)))], first, last);
}

/** Refuses a change that leaves a day with fewer places than are sold, or with no fare for those that are. */
export async function checkSales(tx: Database, before: StoredProduct, after: StoredProduct): Promise<void> {
  for (const level of await levelsOf(tx, after)) {
    const { day, sold } = level;
    if (sold === 0) continue;
    const [old, next] = [before, after].map(
      (one) => faresSoldOn(one, day).find(({ fare }) => poolOf(fare) === level.poolId)?.fare,
    );
    if (old && !next) {
      throw new AppError("invalid_request", {
        zh: `${day}已售出 ${sold} 个，不能移除。请先取消这些订单，或在日历中关闭这一天`,
        en: `${sold} are sold for ${day}, so it cannot be removed. Cancel those orders first, or close the day on the calendar`,
      });
    }
    if (old && next && level.units === null && next.units < Math.min(sold, old.units)) throw belowSold(level);
  }
}
