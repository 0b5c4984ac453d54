// Takes and returns stock. What is left of a fare is its places less the sales of its pool (the fares that share those
// places), so returning places is only deleting a sale.
import { and, asc, between, inArray, sql } from "drizzle-orm";
import type { PgTransactionConfig } from "drizzle-orm/pg-core";
import type { Database } from "@/db/client";
import { type DayPrices, fares, stock } from "@/db/schema/inventory";
import { sales } from "@/db/schema/orders";
import { AppError } from "@/lib/platform/errors";
import type { Day } from "@/lib/platform/time";
import { inLine } from "@/lib/platform/transactions";
import { parseOfferId } from "../catalogue/offer-id";
import { stockDays } from "../catalogue/period";
import { poolOf } from "../catalogue/product";
import { type Item, liveLines, nameOf, offerOf, placesOf } from "./row";
import { refuse } from "./wording";

/** Places of one fare on one day. */
export interface Allocation {
  fareId: string;
  poolId: string;
  day: Day;
  units: number;
  /** The last item that needs them. */
  item: Item;
}

const keyOf = ({ poolId, day }: { poolId: string; day: Day }): string => poolId + day;

/** The places that some items need, beyond those of the items that they replace. A supplier's offer needs none. */
export async function allocationsOf(db: Database, items: Item[], replaced: Item[] = []): Promise<Allocation[]> {
  const [needed, owned] = [items.flatMap(needsOf), replaced.flatMap(needsOf)];
  const found = await db
    .select({ id: fares.id, poolId: fares.poolId })
    .from(fares)
    .where(inArray(fares.id, [...new Set([...needed, ...owned].map(({ fareId }) => fareId))]));
  const pools = new Map(found.map((fare) => [fare.id, poolOf(fare)]));
  const inPool = (need: Need): Allocation => ({ ...need, poolId: pools.get(need.fareId) ?? need.fareId });
  const allocations = new Map<string, Allocation>();
  for (const allocation of needed.map(inPool)) {
    const earlier = allocations.get(keyOf(allocation));
    // The day may have moved to another fare since a kept item was booked, so a new item's fare says how many places
    // there are.
    const latest = earlier && allocation.item.isKept ? earlier : allocation;
    allocations.set(keyOf(allocation), { ...latest, units: allocation.units + (earlier?.units ?? 0) });
  }
  for (const own of owned.map(inPool)) {
    const allocation = allocations.get(keyOf(own));
    if (allocation) allocation.units -= own.units;
  }
  return [...allocations.values()].filter(({ units }) => units > 0);
}

type Need = Omit<Allocation, "poolId">;

function needsOf(item: Item): Need[] {
  const { id, kind } = offerOf(item);
  const parsed = parseOfferId(id);
  if (!parsed) return [];
  const units = liveLines(item).filter(({ category }) => category !== "extra").length;
  const days = stockDays(kind, parsed.period);
  return days.map((day, at) => ({ fareId: item.fareIds?.[at] ?? parsed.fareId, day, units, item }));
}

/** Transaction options that queue the buyers of the same fares together, so that a locked fare delays no one else. */
export function lineFor(wanted: { offerId: string }[]): PgTransactionConfig {
  return inLine(String(wanted.map(({ offerId }) => parseOfferId(offerId)?.fareId ?? offerId).sort()));
}

/**
 * Takes all the places, or throws and names the item that is short. Call it once in a transaction, after any lock on a
 * user or an order: that order of locks rules out deadlock.
 */
export async function takeStock(tx: Database, orderId: string, allocations: Allocation[]): Promise<void> {
  if (allocations.length === 0) return;
  const leftOf = await lockStock(tx, allocations);
  const lackOf = (allocation: Allocation): number => allocation.units - leftOf(allocation);
  const worst = allocations.reduce((a, b) => (lackOf(b) > lackOf(a) ? b : a));
  if (lackOf(worst) > 0)
    throw refuse.soldOut(nameOf(worst.item), Math.max(0, placesOf(worst.item).length - lackOf(worst)));
  await recordSales(tx, orderId, allocations);
}

export async function returnStock(tx: Database, orderIds: string[]): Promise<void> {
  await tx.delete(sales).where(inArray(sales.orderId, orderIds));
}

/**
 * Resets an order's sales to the places of these items. It checks no stock, so the order, or the one that it replaces,
 * must have taken those places already.
 */
export async function keepStock(tx: Database, orderId: string, items: Item[], replacedId = orderId): Promise<void> {
  await returnStock(tx, [orderId, replacedId]);
  await recordSales(tx, orderId, await allocationsOf(tx, items));
}

/**
 * Locks the fares, and returns a function that gives the places left. A day may have no row to lock, so the lock is on
 * the fare and on its pool's fare, which other schedules share. Everything that changes stock locks fares in id order.
 */
async function lockStock(tx: Database, allocations: Allocation[]): Promise<(allocation: Allocation) => number> {
  const ids = [...new Set(allocations.flatMap(({ fareId, poolId }) => [fareId, poolId]))];
  const days = allocations.map(({ day }) => day).sort();
  const locked = await tx
    .select({ id: fares.id, units: fares.units, poolId: fares.poolId })
    .from(fares)
    .where(inArray(fares.id, ids))
    .orderBy(asc(fares.id))
    .for("no key update");
  // A merge may have moved a fare to another pool while this buyer waited for the lock.
  const pools = new Map(locked.map((fare) => [fare.id, poolOf(fare)]));
  if (allocations.some(({ fareId, poolId }) => (pools.get(fareId) ?? poolId) !== poolId)) {
    throw new AppError("conflict", {
      zh: "这个产品刚有变动，请再试一次。",
      en: "This product has just changed. Try again.",
    });
  }
  // Stock is read by separate statements, so that they see what the lock's previous holder wrote.
  const levels = await readStock(tx, ids, days[0] ?? "", days.at(-1) ?? "");
  const units = new Map(locked.map((fare) => [fare.id, fare.units]));
  const byKey = new Map(levels.map((level) => [keyOf(level), level]));
  return (allocation) => leftOn(byKey.get(keyOf(allocation)), units.get(allocation.fareId) ?? 0);
}

/** The stock of a pool on a day that has sales, or that the operator has edited. */
export interface Level {
  poolId: string;
  day: Day;
  /** The places on this day, if the operator has overridden the fare's. */
  units: number | null;
  isClosed: boolean;
  prices?: DayPrices | null;
  sold: number;
}

export function leftOn(level: Level | undefined, fareUnits: number): number {
  return level?.isClosed ? 0 : Math.max(0, (level?.units ?? fareUnits) - (level?.sold ?? 0));
}

export async function readStock(db: Database, poolIds: string[], first: Day, last: Day): Promise<Level[]> {
  const set = await db
    .select({
      poolId: stock.fareId,
      day: stock.day,
      units: stock.units,
      isClosed: stock.isClosed,
      prices: stock.prices,
    })
    .from(stock)
    .where(and(inArray(stock.fareId, poolIds), between(stock.day, first, last)));
  const sold = await db
    .select({ poolId: sales.fareId, day: sales.day, sold: sql`sum(${sales.units})`.mapWith(Number) })
    .from(sales)
    .where(and(inArray(sales.fareId, poolIds), between(sales.day, first, last)))
    .groupBy(sales.fareId, sales.day);
  const levels = new Map<string, Level>(set.map((row) => [keyOf(row), { ...row, sold: 0 }]));
  for (const row of sold) levels.set(keyOf(row), { units: null, isClosed: false, ...levels.get(keyOf(row)), ...row });
  return [...levels.values()].sort((a, b) => a.day.localeCompare(b.day));
}

/** The rows are sent as one JSON value, since many long stays would exceed Postgres's limit on parameters. */
async function recordSales(tx: Database, orderId: string, allocations: Allocation[]): Promise<void> {
  const rows = allocations.map(({ poolId, day, units }) => ({ poolId, day, units }));
  const given = sql`jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)`;
  await tx
    .insert(sales)
    .select(sql`select ${orderId}::uuid, * from ${given} as given("poolId" text, day date, units integer)`);
}
