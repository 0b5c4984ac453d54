import { asc, inArray } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products, stock } from "@/db/schema/inventory";
import { sights } from "@/db/schema/sights";
import type { OfferKind } from "../inventory/offer";
import { idOf, toRows } from "../inventory/product";
import { upsert } from "../inventory/save";
import { saveSights } from "../inventory/sights";
import { inBatches } from "./batches";
import type { Checked } from "./check";
import { type Entry, entriesOf } from "./gather";

export interface Saving {
  /** Count what would be new and updated, and write nothing. */
  dryRun?: boolean;
  onProgress(done: number, total: number): void;
}

export interface Counts {
  new: number;
  updated: number;
}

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

export async function storeProducts(tx: Database, kind: OfferKind, checked: Checked, saving: Saving): Promise<Counts> {
  const entries: Entry[] = [];
  const fareIds: string[] = [];
  for await (const batch of inBatches([...checked.services.values()].flatMap(entriesOf))) {
    for (const entry of batch) {
      const { draft, rows } = entry;
      draft.fares = draft.fares.filter((_, at) => !checked.disputed.has(rows[at] ?? 0));
      if (draft.fares.length > 0) entries.push(entry);
      const productId = idOf("operator", kind, draft.key);
      fareIds.push(...draft.fares.map(({ seat }) => idOf(productId, seat)));
    }
  }

  const lastUnits = await lockFares(tx, fareIds);
  let done = 0;
  for await (const batch of inBatches(saving.dryRun ? [] : entries)) {
    done += await write(tx, batch, lastUnits);
    saving.onProgress(done, fareIds.length);
  }
  return { new: fareIds.length - lastUnits.size, updated: lastUnits.size };
}

/** Holds lock fares in the order of their ids, so doing the same cannot deadlock. Gives the units of those that exist. */
async function lockFares(tx: Database, ids: string[]): Promise<Map<string, number>> {
  const units = new Map<string, number>();
  for await (const batch of inBatches(ids.toSorted())) {
    const locked = await tx
      .select({ id: fares.id, units: fares.units })
      .from(fares)
      .where(inArray(fares.id, batch))
      .orderBy(asc(fares.id))
      .for("no key update");
    for (const fare of locked) units.set(fare.id, fare.units);
  }
  return units;
}

async function write(tx: Database, entries: Entry[], lastUnits: Map<string, number>): Promise<number> {
  const rows = entries.map(({ draft }) => toRows("operator", draft));
  const fareRows = rows.flatMap((row) => row.fares);
  // What the operator has paused stays paused.
  await upsert(
    tx,
    products,
    rows.map((row) => row.product),
    ["onSale"],
  );
  await upsert(tx, fares, fareRows, ["onSale"]);
  // An unchanged stock cell says nothing new, and must not put sold seats back on sale.
  const restocked = fareRows.filter(({ id, units }) => (lastUnits.get(id) ?? units) !== units).map(({ id }) => id);
  if (restocked.length > 0) await tx.delete(stock).where(inArray(stock.fareId, restocked));
  return fareRows.length;
}
