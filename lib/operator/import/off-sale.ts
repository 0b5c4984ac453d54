// A file's new dates do not put a paused or retired product back on sale.
import { and, eq, inArray, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import type { Text } from "@/lib/platform/locale";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import type { Checked } from "./check";
import { shareADay } from "./days";
import { entriesOf } from "./gather";
import { DAYS_COLUMNS } from "./match";
import { SERVICE, STATE, serviceOf } from "./pools";
import type { Table } from "./table";

const WARNINGS = {
  retired: {
    zh: "这个产品已下架，导入后仍不销售；可在产品页恢复",
    en: "this product is retired, and stays off sale; bring it back on the Products page",
  },
  paused: {
    zh: "这个产品已暂停，新增的日期也不销售（取代已暂停日期的除外）；可在产品页恢复销售",
    en: "this product is paused, and so are its new dates, unless they replace paused ones; resume it on the Products page",
  },
} satisfies Record<string, Text>;

/** A service of the file that is off sale, with its first row. */
export interface OffSale {
  state: keyof typeof WARNINGS;
  isIt: SQL | undefined;
  row: number;
}

/**
 * Finds the file's services that are paused or retired. Call it before the file is stored, since a new date makes its
 * service look as if it were on sale.
 */
export async function findOffSale(tx: Database, kind: OfferKind, checked: Checked): Promise<OffSale[]> {
  const isOwn = and(eq(products.source, "operator"), eq(products.kind, kind));
  const { code, onSale, withdrawn } = products;
  const isOff = and(eq(onSale, false), or(isNull(withdrawn), eq(withdrawn, "retired")));
  const rows = await tx
    .select({
      name: SERVICE,
      state: sql<OffSale["state"]>`${STATE}`,
      code,
      startMinute: sql<number>`min(${products.startMinute})`,
      details: sql`(array_agg(${products.details}))[1]`.mapWith(products.details),
    })
    .from(products)
    .where(and(isOwn, inArray(code, tx.select({ code }).from(products).where(and(isOwn, isOff)))))
    .groupBy(code, SERVICE)
    .having(sql`${STATE} <> 'on_sale'`);
  const codes = new Set(rows.map((row) => row.code));
  const stored = new Map(rows.map((row) => [serviceOf({ ...row, kind }), row]));
  return (codes.size > 0 ? [...checked.services.values()] : []).flatMap((service) => {
    const [entry] = entriesOf(service);
    const [source] = entry?.fares ?? [];
    if (!entry || !source || !codes.has(entry.code)) return [];
    const draft = checked.draftAt(source);
    const found = stored.get(serviceOf({ ...draft, ...draft.schedule, code: entry.code }));
    if (!found) return [];
    return { state: found.state, isIt: and(isOwn, eq(code, entry.code), eq(SERVICE, found.name)), row: source.row };
  });
}

export async function keepOffSale(
  tx: Database,
  services: OffSale[],
  { table, checked, dryRun }: { table: Table; checked: Checked; dryRun?: boolean },
): Promise<void> {
  const states = new Map(services.map(({ row, state }) => [row, state]));
  for (const row of table.rows) {
    const state = states.get(row.number);
    if (state) checked.addWarning(row, { cause: WARNINGS[state] });
  }
  for (const { state, isIt } of dryRun ? [] : services) {
    const isStanding = and(isIt, isNull(products.withdrawn));
    if (state === "retired") await tx.update(products).set({ onSale: false, withdrawn: state }).where(isStanding);
    else await pauseNew(tx, isStanding);
  }
}

/**
 * Pauses the dates that the file added to a paused service. A row that takes over paused days stays on sale, since
 * pausing a schedule is how the operator lets a file replace it.
 */
async function pauseNew(tx: Database, isStanding: SQL | undefined): Promise<void> {
  const all = await tx
    .select({ id: products.id, isNew: products.onSale, seat: fares.seat, ...DAYS_COLUMNS })
    .from(products)
    .innerJoin(fares, eq(fares.productId, products.id))
    .where(and(isStanding, eq(fares.onSale, true)));
  const [added, old] = [all.filter(({ isNew }) => isNew), all.filter(({ isNew }) => !isNew)];
  const replacing = added.filter((one) => old.some((other) => other.seat === one.seat && shareADay(one, other)));
  const ids = added.map(({ id }) => id).filter((id) => !replacing.some((one) => one.id === id));
  if (ids.length > 0) await tx.update(products).set({ onSale: false }).where(inArray(products.id, ids));
}
