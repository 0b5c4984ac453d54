// What a file's row does to a fare that has sales or days set at the desk.
import { and, eq, inArray, isNotNull, isNull, or, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products, stock } from "@/db/schema/inventory";
import { type Day, earlierDay, laterDay } from "@/lib/platform/time";
import { readStock } from "@/lib/travel/booking/stock";
import { type FareRow, poolOf } from "@/lib/travel/catalogue/product";
import { plain } from "./cells/reader";
import { isDated } from "./days";
import type { Earlier } from "./pools";

export type Units = Pick<FareRow, "units" | "importedUnits">;

/** An unchanged stock cell says nothing new: it must not put sold seats back on sale, or undo an edit at the desk. */
export function isUnchanged(fare: FareRow, last: Units): boolean {
  return fare.units === (last.importedUnits ?? last.units);
}

export function meansLeft(header: string): boolean {
  return /[余剩]|空位|可[售订]|\b(?:left|remain|avail|vacan)/.test(plain(header).replaceAll("_", " "));
}

/**
 * Applies a changed stock cell to a dated fare, in place of any number set at the desk. The cell is the day's places
 * or, with `saysLeft`, what is left of them. A closed day stays closed.
 */
export async function recount(tx: Database, dated: Map<FareRow, Day>, saysLeft: boolean): Promise<void> {
  if (dated.size === 0) return;
  const [ids, days] = [[...new Set([...dated.keys()].map(poolOf))], [...dated.values()]];
  const found = await readStock(tx, ids, days.reduce(earlierDay), days.reduce(laterDay));
  const levels = new Map(found.map((level) => [level.poolId + level.day, level]));
  const setAtDesk = [];
  for (const [fare, day] of dated) {
    const level = levels.get(poolOf(fare) + day);
    if (!level) continue;
    if (saysLeft && level.sold > 0) Object.assign(fare, { units: fare.units + level.sold, importedUnits: fare.units });
    if (level.units !== null) setAtDesk.push(and(eq(stock.fareId, level.poolId), eq(stock.day, day)));
  }
  if (setAtDesk.length > 0)
    await tx
      .update(stock)
      .set({ units: null })
      .where(or(...setAtDesk));
}

/**
 * Clears the calendar prices of days that are now single departures, whose prices are their fares'. Removed ones are
 * skipped.
 */
export async function dropDayPrices(tx: Database, datedFareIds: string[]): Promise<void> {
  if (datedFareIds.length === 0) return;
  const isStanding = or(isNull(products.withdrawn), eq(products.withdrawn, "retired"));
  const days = tx
    .select({ pool: sql`coalesce(${fares.poolId}, ${fares.id})`, day: products.firstDay })
    .from(fares)
    .innerJoin(products, eq(products.id, fares.productId))
    .where(and(inArray(fares.id, datedFareIds), eq(fares.onSale, true), isStanding));
  await tx
    .update(stock)
    .set({ prices: null })
    .where(and(isNotNull(stock.prices), sql`(${stock.fareId}, ${stock.day}) in ${days}`));
}

/** When a recurring fare takes over a single departure's day, keeps that departure's places as the day's own. */
export async function keepDepartures(tx: Database, fare: FareRow, earlier: Earlier[]): Promise<void> {
  for (const { poolId, firstDay, units } of earlier.filter((old) => isDated(old) && isUnchanged(fare, old))) {
    if (units === fare.units) continue;
    await tx
      .insert(stock)
      .values({ fareId: poolId, day: firstDay, units })
      .onConflictDoUpdate({
        target: [stock.fareId, stock.day],
        set: { units: sql`coalesce(${stock.units}, ${units})` },
      });
  }
}
