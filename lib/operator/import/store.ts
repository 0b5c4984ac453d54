import { asc, inArray } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import { sights } from "@/db/schema/sights";
import type { Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type Draft, type FareRow, idOf, toRows } from "@/lib/travel/catalogue/product";
import { upsert } from "@/lib/travel/inventory/save";
import { saveSights } from "@/lib/travel/inventory/sights";
import { inBatches } from "./batches";
import type { Checked } from "./check";
import { isDated } from "./days";
import { categoryOf } from "./dependent-fares";
import { draftOf, type Entry, entriesOf } from "./gather";
import { type JoinPool, readPools } from "./pools";
import { dropDayPrices, isUnchanged, keepDepartures, recount, type Units } from "./stock";

export interface Saving {
  /** Count what would be new and updated, and write nothing. */
  dryRun?: boolean;
  onProgress(done: number, total: number): void;
}

export interface Counts {
  new: number;
  updated: number;
}

type Stored = Units & Pick<FareRow, "poolId">;

export async function storeSights(tx: Database, checked: Checked, { dryRun, onProgress }: Saving): Promise<Counts> {
  const all = [...checked.sights.values()].filter(({ row }) => !checked.disputed.has(row)).map(({ sight }) => sight);
  let [done, updated] = [0, 0];
  for await (const batch of inBatches(all)) {
    updated += await tx.$count(
      sights,
      inArray(
        sights.id,
        batch.map(({ id }) => id),
      ),
    );
    if (!dryRun) await saveSights(tx, batch);
    done += batch.length;
    onProgress(done, all.length);
  }
  return { new: all.length - updated, updated };
}

interface Context extends Saving {
  today: Day;
  /** The stock column says what is left, and not how many there are. */
  saysLeft: boolean;
}

export async function storeProducts(
  tx: Database,
  kind: OfferKind,
  checked: Checked,
  context: Context,
): Promise<Counts> {
  const entries: Entry[] = [];
  const fareIds: string[] = [];
  for await (const batch of inBatches([...checked.services.values()].flatMap(entriesOf))) {
    for (const entry of batch) {
      if (checked.disputed.size > 0) entry.fares = entry.fares.filter(({ row }) => !checked.disputed.has(row));
      const ids = fareIdsOf(kind, entry);
      if (ids.length > 0) entries.push(entry);
      fareIds.push(...ids);
    }
  }

  const stored = await lockFares(tx, fareIds);
  const isNew = (fareId: string): boolean => !stored.has(fareId);
  const growing = new Set<string>();
  for await (const batch of inBatches(context.dryRun || stored.size === fareIds.length ? [] : entries)) {
    for (const entry of batch) {
      if (stored.size === 0 || fareIdsOf(kind, entry).some(isNew)) growing.add(entry.code.toUpperCase());
    }
  }
  const joinPool = await readPools(tx, kind, [...growing], context.today, (id) => stored.has(id));
  // A row is new if any of its dates is.
  const [rows, newRows] = [new Set<number>(), new Set<number>()];
  let done = 0;
  for await (const batch of inBatches(entries)) {
    for (const entry of batch) {
      const ids = stored.size > 0 ? fareIdsOf(kind, entry) : undefined;
      const own = entry.fares.filter(({ seat }) => !categoryOf(kind, seat));
      for (const fare of entry.fares) {
        rows.add(fare.row);
        if (!ids || isNew(ids[Math.max(0, own.indexOf(fare))] ?? "")) newRows.add(fare.row);
      }
    }
    if (context.dryRun) continue;
    const drafts = batch.map((entry) => draftOf(checked, entry));
    done += await write(tx, drafts, stored, joinPool, context.saysLeft);
    context.onProgress(done, fareIds.length);
  }
  return { new: newRows.size, updated: rows.size - newRows.size };
}

/** The ids of an entry's fares. A child's or a supplement's row makes no fare of its own. */
function fareIdsOf(kind: OfferKind, { key, fares }: Entry): string[] {
  const productId = idOf("operator", kind, key);
  return fares.filter(({ seat }) => !categoryOf(kind, seat)).map(({ seat }) => idOf(productId, seat));
}

/** Locks fares in the order of their ids, as holds do, so that the two cannot deadlock. Gives those that exist. */
async function lockFares(tx: Database, ids: string[]): Promise<Map<string, Stored>> {
  const stored = new Map<string, Stored>();
  for await (const batch of inBatches(ids.toSorted())) {
    const locked = await tx
      .select({ id: fares.id, units: fares.units, importedUnits: fares.importedUnits, poolId: fares.poolId })
      .from(fares)
      .where(inArray(fares.id, batch))
      .orderBy(asc(fares.id))
      .for("no key update");
    for (const { id, ...last } of locked) stored.set(id, last);
  }
  return stored;
}

async function write(
  tx: Database,
  drafts: Draft[],
  stored: Map<string, Stored>,
  joinPool: JoinPool,
  saysLeft: boolean,
): Promise<number> {
  const rows = drafts.map((draft) => toRows("operator", draft));
  const fareRows = rows.flatMap((row) => row.fares);
  // What the operator has taken off sale stays so.
  await upsert(
    tx,
    products,
    rows.map((row) => row.product),
    ["onSale", "withdrawn"],
  );
  const recounted = new Map<FareRow, Day>();
  for (const { product, fares: own } of rows) {
    for (const fare of own) {
      const itself = stored.get(fare.id);
      if (itself) fare.poolId = itself.poolId;
      const earlier = itself ? [] : joinPool(product, fare);
      await keepDepartures(tx, fare, earlier);
      // A new fare's cell is compared with that of the schedule whose days it takes.
      const last = itself ?? earlier.find((old) => !isDated(old));
      if (last && isUnchanged(fare, last))
        Object.assign(fare, { units: last.units, importedUnits: last.importedUnits });
      else if (last && isDated(product)) recounted.set(fare, product.firstDay);
    }
  }
  await recount(tx, recounted, saysLeft);
  await upsert(tx, fares, fareRows, ["onSale", "category", "partOf"]);
  const dated = rows.filter(({ product }) => isDated(product)).flatMap((row) => row.fares.map(({ id }) => id));
  await dropDayPrices(tx, dated);
  return fareRows.length;
}
