// Edits one day of a fare: its places, and whether it is closed. The caller must have locked the fare.
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { fares, stock } from "@/db/schema/inventory";
import { AppError } from "@/lib/platform/errors";
import { NearDay } from "@/lib/platform/listing";
import type { Day } from "@/lib/platform/time";
import { type Level, leftOn, readStock } from "@/lib/travel/booking/stock";
import { type FareRow, type ProductRow, poolOf } from "@/lib/travel/catalogue/product";
import { runsOn } from "@/lib/travel/catalogue/schedule";

export const Units = z.int().min(0).max(1_000_000);

/** Sets how many places are left on a day. Its total is then that number plus what is sold. */
export const StockEdit = z.strictObject({
  day: NearDay,
  available: Units,
  /** What the operator saw. If a sale has changed it since, the edit would put sold seats back, and is refused. */
  seen: z.int(),
});

export const DayEdit = z.strictObject({
  day: NearDay,
  /** The day's places, sold or not. Null goes back to the fare's usual number. */
  units: Units.nullish(),
  isClosed: z.boolean().optional(),
});

export type Log = (action: string, details?: Record<string, unknown>) => Promise<void>;

export const belowSold = ({ day, sold }: Level): AppError =>
  new AppError("invalid_request", {
    zh: `${day}已售出 ${sold} 个，总数不能比这更少。要停止销售，请关闭这一天`,
    en: `${sold} are sold for ${day}, so it cannot have fewer places. To sell no more, close the day`,
  });

async function readDay(tx: Database, product: ProductRow, fare: FareRow, day: Day): Promise<Level> {
  if (!runsOn(product, day))
    throw new AppError("invalid_request", { zh: `这个产品在${day}不销售`, en: `The product is not sold on ${day}` });
  const poolId = poolOf(fare);
  const [level] = await readStock(tx, [poolId], day, day);
  return level ?? { poolId, day, units: null, isClosed: false, sold: 0 };
}

/**
 * Sets a fare's places. The last imported number is kept beside it, so that importing the same cell again undoes
 * nothing.
 */
export async function setUnits(tx: Database, fareId: string, units: number): Promise<void> {
  const importedUnits = sql`coalesce(${fares.importedUnits}, ${fares.units})`;
  await tx.update(fares).set({ units, importedUnits }).where(eq(fares.id, fareId));
}

export async function writeDay(tx: Database, product: ProductRow, fareId: string, level: Level): Promise<void> {
  const { poolId, day, units, isClosed, prices = null } = level;
  // A single departure keeps its places on its fare and not in `stock`, so that a later import of its row can change
  // them.
  if (units !== null && product.firstDay === product.lastDay) {
    await setUnits(tx, fareId, units);
    return writeDay(tx, product, fareId, { ...level, units: null });
  }
  if (units === null && !isClosed && !prices) {
    await tx.delete(stock).where(and(eq(stock.fareId, poolId), eq(stock.day, day)));
    return;
  }
  await tx
    .insert(stock)
    .values({ fareId: poolId, day, units, isClosed, prices })
    .onConflictDoUpdate({ target: [stock.fareId, stock.day], set: { units, isClosed, prices } });
}

export async function editDay(
  tx: Database,
  product: ProductRow,
  fare: FareRow,
  edit: z.infer<typeof DayEdit>,
  log: Log,
): Promise<void> {
  const old = await readDay(tx, product, fare, edit.day);
  const { day, units = old.units, isClosed = old.isClosed } = edit;
  const [from, to] = [old.units ?? fare.units, units ?? fare.units];
  if (to < from && to < old.sold) throw belowSold(old);
  await writeDay(tx, product, fare.id, { ...old, units, isClosed });
  if (to !== from) await log("product.stock", { day, from, to });
  if (isClosed !== old.isClosed) await log(isClosed ? "product.close" : "product.reopen", { day });
}

export async function editLeft(
  tx: Database,
  product: ProductRow,
  fare: FareRow,
  { day, available, seen }: z.infer<typeof StockEdit>,
  log: Log,
): Promise<void> {
  const old = await readDay(tx, product, fare, day);
  const left = leftOn(old, fare.units);
  if (left !== seen) {
    throw new AppError("conflict", {
      zh: `${day}的库存刚从${seen}变为${left}，修改没有保存`,
      en: `The stock for ${day} has just gone from ${seen} to ${left}, so nothing was saved`,
    });
  }
  // None left means closed, so that a cancellation cannot open the day again.
  const isClosed = available === 0;
  if (available === left && isClosed === old.isClosed) return;
  await writeDay(tx, product, fare.id, { ...old, isClosed, units: isClosed ? old.units : available + old.sold });
  await log("product.stock", { day, from: left, to: available });
}
