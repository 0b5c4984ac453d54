// To the operator a product is one thing. It is stored as a row of `products` for each departure or season.
import { and, asc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Day, dayIn } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { type Level, readStock } from "@/lib/travel/booking/stock";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import { type FareRow, type ProductRow, poolOf } from "@/lib/travel/catalogue/product";
import { DAILY, runsOn } from "@/lib/travel/catalogue/schedule";
import { belowSold, invalid, type Log } from "../desk/edit-day";
import { IS_OWN, noSuchProduct, type SaleState } from "../desk/products";
import { shareADay } from "../import/days";
import { serviceOf } from "../import/pools";
import { lockInventory } from "../import/save";

/** A departure or a season. */
export type Schedule = ProductRow & { fares: FareRow[] };

export interface Stored {
  state: SaleState;
  /** By first day, with those that were removed or merged. */
  all: Schedule[];
  /** Those that sell, or would if it were not paused or retired, with the fares that do. */
  live: Schedule[];
  /** Those to come that are paused while others sell, unless another has taken their days. */
  paused: Schedule[];
  /** The next one, or else the last, whose words stand for all. With none, the last that was removed. */
  lead: Schedule;
  /** Where the product is. */
  today: Day;
}

export async function findStored(db: Database, now: Date, id: string): Promise<Stored> {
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
  read(id: string): Promise<Stored>;
  logOf(product: Pick<ProductRow, "id" | "title" | "code">): Log;
}

/** No import runs meanwhile, and nobody takes places of the products with these ids. */
export async function changing<Result>(
  runtime: BaseRuntime,
  actor: Actor,
  ids: string[],
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  // Else a hold that has run out would count as sold.
  await expireHolds(runtime);
  return runtime.db.transaction(async (tx) => {
    await lockInventory(tx);
    const codes = tx.select({ code: products.code }).from(products).where(inArray(products.id, ids));
    const rows = tx
      .select({ id: products.id })
      .from(products)
      .where(and(IS_OWN, inArray(products.code, codes)));
    // In the order of their ids, as holds lock them, so that none can deadlock.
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

export function refuseRetired({ state }: Stored): void {
  if (state === "retired") throw invalid("这个产品已下架，请先恢复", "This product is retired. Bring it back first");
}

export function seatName({ kind }: Pick<ProductRow, "kind">, { name, seat }: FareRow): Text {
  return name ?? KINDS[kind].classes?.[seat]?.label ?? { zh: seat, en: seat };
}

/** A fare, and the schedule that it belongs to. */
export interface Seller {
  schedule: Schedule;
  fare: FareRow;
}

export function sellersOf(schedules: Schedule[]): Seller[] {
  return schedules.flatMap((schedule) => schedule.fares.map((fare) => ({ schedule, fare })));
}

export function sellersOn({ live }: Stored, day: Day): Seller[] {
  return sellersOf(
    live.filter((schedule) => schedule.firstDay <= day && day <= schedule.lastDay && runsOn(schedule, day)),
  );
}

export function levelsOf(db: Database, { all, today }: Stored, first = today, last = DAILY.lastDay): Promise<Level[]> {
  return readStock(db, [...new Set(sellersOf(all).map(({ fare }) => poolOf(fare)))], first, last);
}

/** Refuses a change that leaves a day with fewer places than are sold, or with no fare for those that are. */
export async function checkSales(tx: Database, before: Stored, after: Stored): Promise<void> {
  for (const level of await levelsOf(tx, after)) {
    const { day, sold } = level;
    if (sold === 0) continue;
    const [old, next] = [before, after].map(
      (one) => sellersOn(one, day).find(({ fare }) => poolOf(fare) === level.poolId)?.fare,
    );
    if (old && !next) {
      throw invalid(
        `${day}已售出 ${sold} 个，不能移除。请先取消这些订单，或在日历中关闭这一天`,
        `${sold} are sold for ${day}, so it cannot be removed. Cancel those orders first, or close the day on the calendar`,
      );
    }
    if (old && next && level.units === null && next.units < Math.min(sold, old.units)) throw belowSold(level);
  }
}
