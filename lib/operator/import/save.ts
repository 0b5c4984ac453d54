import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Day } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import type { Checked } from "./check";
import { tidy } from "./file/sheet";
import { matchStored } from "./overlaps";
import { meansLeft } from "./stock";
import { type Counts, type Saving, storeProducts, storeSights } from "./store";
import type { Table } from "./table";

interface Load extends Saving {
  table: Table;
  checked: Checked;
  fileName: string;
  today: Day;
  skipInvalid?: boolean;
}

const NOTHING: Counts = { new: 0, updated: 0 };
/** After this many new rows, the planner's statistics are too old to choose an index by. */
const ANALYSE_AFTER = 1000;
const OVERLAP: Text = {
  zh: "与在售的同一产品日期重叠，同一库存会卖两次；请先将其暂停",
  en: "shares days with the same product that is already on sale, so its stock would be sold twice; pause that one first",
};

/** Saves the good rows in one transaction, unless a fault keeps them out. */
export async function save(runtime: BaseRuntime, actor: Actor, load: Load): Promise<Counts> {
  const { table, checked, fileName, skipInvalid, dryRun } = load;
  const { kind } = table;
  const isRefused = (): boolean => checked.faultCount > 0 && !skipInvalid;
  if (isRefused()) return NOTHING;
  // Or a hold that has run out would later add its seats to the stock that the file sets.
  await expireHolds(runtime);
  return runtime.db.transaction(async (tx) => {
    // Two imports at once could number one service's schedules differently.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('smartvoyage import'))`);
    if (kind !== "sight") await checkAgainstStored(tx, kind, load);
    if (isRefused()) return NOTHING;

    const saysLeft = table.columns.some(({ field, header }) => field === "stock" && meansLeft(header));
    const counts = await (kind === "sight"
      ? storeSights(tx, checked, load)
      : storeProducts(tx, kind, checked, { ...load, saysLeft }));
    if (dryRun || counts.new + counts.updated === 0) return counts;
    const details = { file: tidy(fileName.slice(0, 200)), ...counts, faults: checked.faultCount };
    await recordWrite(tx, runtime.now(), actor, { action: "inventory.import", subject: kind, details });
    if (counts.new >= ANALYSE_AFTER) await tx.execute(sql`analyze products, fares, sights`);
    return counts;
  });
}

async function checkAgainstStored(tx: Database, kind: OfferKind, { table, checked, today }: Load): Promise<void> {
  const overlapping = await matchStored(tx, kind, [...checked.services.values()], today);
  for (const row of table.rows.filter(({ number }) => overlapping.has(number))) {
    checked.disputed.add(row.number);
    checked.addFault(row, { cause: OVERLAP });
  }
}
