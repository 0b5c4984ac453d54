import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Day } from "@/lib/platform/time";
import { LONG } from "@/lib/platform/transactions";
import { expireHolds } from "@/lib/travel/booking/expiry";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import type { ImportOptions } from "./api";
import { canceledDays, keepCanceled } from "./canceled-days";
import type { Checked } from "./check";
import { tidy } from "./file/sheet";
import { entriesOf } from "./gather";
import { rememberMapping } from "./mappings";
import { findOffSale, keepOffSale } from "./off-sale";
import { matchStored } from "./overlaps";
import { type Alias, adoptSeats, findRenames, saveAliases } from "./renames";
import type { Flaw } from "./row-reader";
import { meansLeft } from "./stock";
import { type Counts, type Saving, storeProducts, storeSights } from "./store";
import type { Table } from "./table";

interface Load extends Saving, Pick<ImportOptions, "skipInvalid" | "same"> {
  table: Table;
  checked: Checked;
  fileName: string;
  today: Day;
}

const NOTHING: Counts = { new: 0, updated: 0 };
/** After this many new rows, Postgres's statistics are too old to choose an index by. */
const ANALYSE_AFTER = 1000;
/** The most questions asked at once. Their answers are sent in a URL, whose length servers limit. */
const MAX_QUESTIONS = 20;
const OVERLAP: Text = {
  zh: "与在售的同一产品日期重叠，同一库存会卖两次；请先在产品页移除那些日期，或将其暂停",
  en: "shares days with the same product that is already on sale, so its stock would be sold twice; remove those dates on the Products page, or pause that one first",
};

/**
 * Takes the lock that every change to products shares. Two writers at once could number a service's schedules
 * differently.
 */
export async function lockInventory(tx: Database): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('smartvoyage import'))`);
}

/** Saves the good rows in one transaction, unless a fault keeps them out. */
export async function save(runtime: BaseRuntime, actor: Actor, load: Load): Promise<Counts> {
  const { table, checked, fileName, skipInvalid, dryRun } = load;
  const { kind } = table;
  const isRefused = (): boolean => checked.faultCount > 0 && !skipInvalid;
  if (isRefused()) return NOTHING;
  // Otherwise a hold that has run out would count as sold, and later add its seats to those that the file says are
  // left.
  await expireHolds(runtime);
  return runtime.db.transaction(async (tx) => {
    await lockInventory(tx);
    const aliases = kind === "sight" ? [] : await checkNames(tx, kind, load);
    if (kind === "hotel" || kind === "tour") await adoptSeats(tx, kind, checked);
    if (kind !== "sight") await checkAgainstStored(tx, kind, load);
    if (isRefused()) return NOTHING;

    const counts = await (kind === "sight" ? storeSights(tx, checked, load) : storeKeepingOffSale(tx, kind, load));
    if (dryRun || counts.new + counts.updated === 0) return counts;
    await saveAliases(tx, aliases);
    await rememberMapping(tx, table);
    const details = { file: tidy(fileName.slice(0, 200)), ...counts, faults: checked.faultCount };
    await recordWrite(tx, runtime.now(), actor, { action: "inventory.import", subject: kind, details });
    if (counts.new >= ANALYSE_AFTER) await tx.execute(sql`analyze products, fares, sights`);
    return counts;
  }, LONG);
}

async function checkNames(tx: Database, kind: OfferKind, load: Load): Promise<Alias[]> {
  const { table, checked } = load;
  const { aliases, questions, held } = await findRenames(tx, kind, checked, load);
  checked.questions = questions.slice(0, MAX_QUESTIONS);
  const flaws = new Map<number, Flaw>();
  for (const [service, flaw] of held) {
    const rows = entriesOf(service).flatMap(({ fares }) => fares.map(({ row }) => row));
    for (const row of rows) checked.disputed.add(row);
    flaws.set(rows[0] ?? 0, flaw);
  }
  for (const row of table.rows) {
    const flaw = flaws.get(row.number);
    if (flaw) checked.addFault(row, flaw);
  }
  return aliases;
}

/** Stores the products, and keeps off sale whatever is paused, retired or canceled, even under a new date or option. */
async function storeKeepingOffSale(tx: Database, kind: OfferKind, load: Load): Promise<Counts> {
  const { table, checked, today, dryRun } = load;
  const saysLeft = table.columns.some(({ field, header }) => field === "stock" && meansLeft(header));
  const offSale = await findOffSale(tx, kind, checked);
  const canceled = dryRun ? [] : await canceledDays(tx, { kind }, today);
  const counts = await storeProducts(tx, kind, checked, { ...load, saysLeft });
  await keepOffSale(tx, offSale, load);
  await keepCanceled(tx, canceled);
  return counts;
}

async function checkAgainstStored(tx: Database, kind: OfferKind, { table, checked, today }: Load): Promise<void> {
  const overlapping = await matchStored(tx, kind, [...checked.services.values()], today);
  for (const row of table.rows.filter(({ number }) => overlapping.has(number))) {
    checked.disputed.add(row.number);
    checked.addFault(row, { cause: OVERLAP });
  }
}
