// What a file's stock cell does to a fare that has sales or days set at the desk.
import { eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products, stock } from "@/db/schema/inventory";
import { type Day, earlierDay, laterDay } from "@/lib/platform/time";
import { type Level, readStock } from "@/lib/travel/booking/stock";
import { type FareRow, idOf } from "@/lib/travel/catalogue/product";
import { DAILY, runsOn } from "@/lib/travel/catalogue/schedule";
import { inBatches } from "./batches";
import { plain } from "./cells/reader";
import type { Days } from "./days";
import { DAYS_COLUMNS } from "./match";

export function meansLeft(header: string): boolean {
  return /[余剩]|空位|可[售订]|\b(?:left|remain|avail|vacan)/.test(plain(header).replaceAll("_", " "));
}

/** Makes each fare's cell what is left on its one day, whatever is sold or was set at the desk. A closed day stays closed. */
export async function leaveAsWritten(tx: Database, dated: Map<FareRow, Day>): Promise<void> {
  if (dated.size === 0) return;
  const [ids, days] = [[...dated.keys()].map(({ id }) => id), [...dated.values()]];
  const levels = await readStock(tx, ids, days.reduce(earlierDay), days.reduce(laterDay));
  const sold = new Map(levels.map((level) => [level.fareId + level.day, level.sold]));
  for (const [fare, day] of dated) {
    const taken = sold.get(fare.id + day);
    if (taken) Object.assign(fare, { units: fare.units + taken, importedUnits: fare.units });
  }
  await tx.update(stock).set({ units: null }).where(inArray(stock.fareId, ids));
}

/**
 * When a season is split, some of its days pass to another product, while their sales stay with the fare that was
 * booked. So the fare that now runs on such a day has that many fewer places on it, and a new one is closed if it was.
 * Each of `families` lists the products of one service.
 */
export async function carryOver(
  tx: Database,
  families: string[][],
  today: Day,
  isNew: (fareId: string) => boolean,
): Promise<void> {
  const byId = new Map<string, Days & Pick<FareRow, "id" | "productId" | "seat" | "units">>();
  for await (const ids of inBatches(families.flat())) {
    const found = await tx
      .select({ id: fares.id, productId: products.id, seat: fares.seat, units: fares.units, ...DAYS_COLUMNS })
      .from(fares)
      .innerJoin(products, eq(products.id, fares.productId))
      .where(inArray(products.id, ids));
    for (const fare of found) byId.set(fare.id, fare);
  }
  const levels: Level[] = [];
  for await (const ids of inBatches([...byId.keys()])) levels.push(...(await readStock(tx, ids, today, DAILY.lastDay)));
  const familyOf = new Map(families.flatMap((family) => family.map((id) => [id, family])));
  const carried = new Map<string, typeof stock.$inferSelect>();
  for (const { fareId, day, sold, isClosed } of levels) {
    const old = byId.get(fareId);
    if (!old || runsOn(old, day)) continue;
    const siblings = (familyOf.get(old.productId) ?? []).map((id) => byId.get(idOf(id, old.seat)));
    const heir = siblings.find((fare) => fare && runsOn(fare, day));
    if (!heir) continue;
    const level = carried.get(heir.id + day) ?? { fareId: heir.id, day, units: null, isClosed: false };
    if (sold > 0) level.units = Math.max(0, (level.units ?? heir.units) - sold);
    level.isClosed ||= isClosed && isNew(heir.id);
    if (level.units !== null || level.isClosed) carried.set(heir.id + day, level);
  }
  for (const level of carried.values()) {
    const set = { units: sql`least(${stock.units}, excluded.units)` };
    await tx
      .insert(stock)
      .values(level)
      .onConflictDoUpdate({ target: [stock.fareId, stock.day], set });
  }
}
