import { asc, inArray } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import { sights } from "@/db/schema/sights";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type Draft, type FareRow, idOf, toRows } from "@/lib/travel/catalogue/product";
import { upsert } from "@/lib/travel/inventory/save";
import { saveSights } from "@/lib/travel/inventory/sights";
import { inBatches } from "./batches";
import type { Checked } from "./check";
import { draftOf, type Entry, entriesOf } from "./gather";

export interface Saving {
  /** Count what would be new and updated, and write nothing. */
  dryRun?: boolean;
  onProgress(done: number, total: number): void;
}

export interface Counts {
  new: number;
  updated: number;
}

type Units = Pick<FareRow, "units" | "importedUnits">;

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
      if (checked.disputed.size > 0) entry.fares = entry.fares.filter(({ row }) => !checked.disputed.has(row));
      if (entry.fares.length > 0) entries.push(entry);
      const productId = idOf("operator", kind, entry.key);
      fareIds.push(...entry.fares.map(({ seat }) => idOf(productId, seat)));
    }
  }

  const lastUnits = await lockFares(tx, fareIds);
  let done = 0;
  for await (const batch of inBatches(saving.dryRun ? [] : entries)) {
    const drafts = batch.map((entry) => draftOf(checked, entry));
    done += await write(tx, drafts, lastUnits);
    saving.onProgress(done, fareIds.length);
  }
  return { new: fareIds.length - lastUnits.size, updated: lastUnits.size };
}

/** Holds lock fares in the order of their ids, so doing the same cannot deadlock. Gives the units of those that exist. */
async function lockFares(tx: Database, ids: string[]): Promise<Map<string, Units>> {
  const units = new Map<string, Units>();
  for await (const batch of inBatches(ids.toSorted())) {
    const locked = await tx
      .select({ id: fares.id, units: fares.units, importedUnits: fares.importedUnits })
      .from(fares)
      .where(inArray(fares.id, batch))
      .orderBy(asc(fares.id))
      .for("no key update");
    for (const { id, ...last } of locked) units.set(id, last);
  }
  return units;
}

async function write(tx: Database, drafts: Draft[], lastUnits: Map<string, Units>): Promise<number> {
  const rows = drafts.map((draft) => toRows("operator", draft));
  const fareRows = rows.flatMap((row) => row.fares);
  // What the operator has paused stays paused.
  await upsert(
    tx,
    products,
    rows.map((row) => row.product),
    ["onSale"],
  );
  // An unchanged stock cell says nothing new: it must not put sold seats back on sale, or undo an edit at the desk.
  for (const fare of fareRows) {
    const last = lastUnits.get(fare.id);
    if (last && fare.units === (last.importedUnits ?? last.units)) Object.assign(fare, last);
  }
  await upsert(tx, fares, fareRows, ["onSale", "category", "partOf"]);
  return fareRows.length;
}
