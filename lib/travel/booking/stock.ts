// The only code by which orders change stock.
import { and, asc, between, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, stock } from "@/db/schema/inventory";
import type { Day } from "@/lib/platform/time";
import { parseOfferId } from "../catalogue/offer-id";
import { stockDays } from "../catalogue/period";
import { vendorOf } from "../providers/vendors";
import { refuse } from "./refusals";
import { type Item, nameOf, offerOf } from "./row";

/** Takes the stock of all the items, or throws and names the one that is short. */
export const takeStock = (tx: Database, items: Item[]): Promise<void> => moveStock(tx, items, -1);

export const returnStock = (tx: Database, items: Item[]): Promise<void> => moveStock(tx, items, 1);

type Level = typeof stock.$inferSelect;

interface Claim {
  item: Item;
  fareId: string;
  days: Day[];
}

function claimOf(item: Item): Claim {
  const { id, kind } = offerOf(item);
  const parsed = parseOfferId(id);
  if (!parsed) throw new Error(`An order has the offer ${id}, which is not of this inventory`);
  return { item, fareId: parsed.fareId, days: stockDays(kind, parsed.period) };
}

/** Call it once in a transaction, after any lock on a user or an order: that order of locks rules out deadlock. */
async function moveStock(tx: Database, items: Item[], sign: 1 | -1): Promise<void> {
  const claims = items.filter((item) => !item.isKept && !vendorOf(offerOf(item).source)).map(claimOf);
  if (claims.length === 0) return;
  const availableOn = await lockStock(tx, claims);

  const moved = new Map<string, Level>();
  for (const { item, fareId, days } of claims) {
    const levels = days.map((day) => moved.get(fareId + day) ?? { fareId, day, available: availableOn(fareId, day) });
    const least = Math.min(...levels.map(({ available }) => available));
    if (least + sign * item.count < 0) throw refuse.soldOut(nameOf(item), least);
    for (const level of levels) {
      moved.set(fareId + level.day, { ...level, available: level.available + sign * item.count });
    }
  }
  await writeLevels(tx, [...moved.values()]);
}

/** A day may have no row to lock, so the lock is on the fare. Whoever else changes stock locks fares in id order too. */
async function lockStock(tx: Database, claims: Claim[]): Promise<(fareId: string, day: Day) => number> {
  const ids = [...new Set(claims.map(({ fareId }) => fareId))];
  const days = claims.flatMap((claim) => claim.days).sort();
  const locked = await tx
    .select({ id: fares.id, units: fares.units })
    .from(fares)
    .where(inArray(fares.id, ids))
    .orderBy(asc(fares.id))
    .for("no key update");
  // A statement of its own, so that it sees what the lock's last holder wrote.
  const rows = await tx
    .select()
    .from(stock)
    .where(and(inArray(stock.fareId, ids), between(stock.day, days[0] ?? "", days.at(-1) ?? "")));
  const units = new Map(locked.map((fare) => [fare.id, fare.units]));
  const levels = new Map(rows.map((row) => [row.fareId + row.day, row.available]));
  return (fareId, day) => levels.get(fareId + day) ?? units.get(fareId) ?? 0;
}

/** The rows travel as one JSON value, since many long stays would pass the limit on parameters. */
async function writeLevels(tx: Database, levels: Level[]): Promise<void> {
  const given = sql`jsonb_to_recordset(${JSON.stringify(levels)}::text::jsonb)`;
  await tx
    .insert(stock)
    .select(sql`select * from ${given} as given("fareId" text, day date, available integer)`)
    .onConflictDoUpdate({ target: [stock.fareId, stock.day], set: { available: sql`excluded.available` } });
}
