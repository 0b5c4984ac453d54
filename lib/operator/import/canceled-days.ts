// Keeps a canceled departure closed. A day is closed in each pool of places separately, so any change that may give a
// service a new pool, such as an import or a merge, must close the day in that pool too.
import { and, eq, gte, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { canceledDepartures } from "@/db/schema/departures";
import { fares, products, stock } from "@/db/schema/inventory";
import { addDays, type Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { SERVICE } from "./pools";

export interface CanceledDay {
  productId: string;
  day: Day;
}

/** The canceled departures to come, of a kind or of one code. A day that was reopened in any pool no longer counts. */
export async function canceledDays(
  tx: Database,
  { kind, code }: { kind: OfferKind; code?: string },
  today: Day,
): Promise<CanceledDay[]> {
  const { productId, day } = canceledDepartures;
  // It may still be yesterday where the product is.
  const isAhead = gte(day, addDays(today, -1));
  const found = await tx
    .selectDistinct({ productId, day })
    .from(canceledDepartures)
    .innerJoin(products, eq(products.id, productId))
    .where(and(isAhead, eq(products.kind, kind), code ? eq(products.code, code) : undefined));
  const standing: CanceledDay[] = [];
  for (const one of found) {
    const pools = await poolsWith(tx, one.productId);
    const isClosed = and(inArray(stock.fareId, pools), eq(stock.day, one.day), eq(stock.isClosed, true));
    if ((await tx.$count(stock, isClosed)) === pools.length) standing.push(one);
  }
  return standing;
}

/**
 * After a change, closes the days that `canceledDays` gave before it, in all the pools that their services have now.
 */
export async function keepCanceled(tx: Database, days: CanceledDay[]): Promise<void> {
  for (const one of days) await closeDay(tx, one);
}

export async function closeDay(tx: Database, { productId, day }: CanceledDay): Promise<void> {
  await tx
    .insert(stock)
    .values((await poolsWith(tx, productId)).map((fareId) => ({ fareId, day, isClosed: true })))
    .onConflictDoUpdate({ target: [stock.fareId, stock.day], set: { isClosed: true } });
}

/** All the pools of the service that this product belongs to. */
async function poolsWith(tx: Database, productId: string): Promise<string[]> {
  const { source, kind, code } = products;
  const its = tx.select({ source, kind, code, service: SERVICE }).from(products).where(eq(products.id, productId));
  const found = await tx
    .selectDistinct({ id: sql<string>`coalesce(${fares.poolId}, ${fares.id})` })
    .from(products)
    .innerJoin(fares, eq(fares.productId, products.id))
    .where(sql`(${source}, ${kind}, ${code}, ${SERVICE}) = ${its}`);
  return found.map(({ id }) => id);
}
