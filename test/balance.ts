// Audits stock and money against orders, from the tables alone. It shares no code with lib/travel/booking, whose
// work it checks.
import type { Database } from "@/db/client";
import { auditLog } from "@/db/schema/audit";
import { fares, products, stock } from "@/db/schema/inventory";
import { ledger, orders, sales } from "@/db/schema/orders";
import { addDays } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { runsOn } from "@/lib/travel/catalogue/schedule";

/** Units by "POOL DAY". */
export type Units = Map<string, number>;

type Rows<Table extends { $inferSelect: unknown }> = Table["$inferSelect"][];
/** Each fare's pool. */
type Pools = Map<string, string>;
type Order = Rows<typeof orders>[number];

interface Item {
  offer: { en: Offer };
  fareIds?: string[];
  lines: { category: string; price: { amount: number }; isCanceled?: boolean }[];
}

const itemsIn = ({ items }: Order) =>
  (items as Item[]).map((item) => ({ ...item, lines: item.lines.filter(({ isCanceled }) => !isCanceled) }));
const sum = (numbers: number[]) => numbers.reduce((all, one) => all + one, 0);
const worthOf = (items: Item[]) => sum(items.flatMap(({ lines }) => lines.map(({ price }) => price.amount)));
const isLive = ({ status }: Order) => ["held", "requested", "confirmed"].includes(status);

function slotsOf({ offer, fareIds }: Item, pools: Pools): string[] {
  const { id, kind, start, end } = offer.en;
  const days = [start.slice(0, 10)];
  const isStay = kind === "hotel" || kind === "car";
  for (let day = addDays(start.slice(0, 10), 1); isStay && day < end.slice(0, 10); day = addDays(day, 1))
    days.push(day);
  return days.map((day, at) => `${pools.get(fareIds?.[at] ?? id.split("_")[0] ?? "")} ${day}`);
}

function add(units: Units, slot: string, more: number): void {
  if (more > 0) units.set(slot, (units.get(slot) ?? 0) + more);
}

function needsOf(pools: Pools, row?: Order): Units {
  const needs: Units = new Map();
  for (const item of row && isLive(row) && !row.supplier ? itemsIn(row) : []) {
    for (const slot of slotsOf(item, pools))
      add(needs, slot, item.lines.filter(({ category }) => category !== "extra").length);
  }
  return needs;
}

/**
 * Every way in which stock, ledgers and orders disagree, in words; nothing when they balance. It reads one snapshot, so
 * it may run while others book. An operator may cut places below what is sold: give what was sold by then as `allowed`.
 */
export function imbalances(db: Database, allowed: Units = new Map()): Promise<string[]> {
  return db.transaction(
    async (tx) => {
      const [rows, sold] = [await tx.select().from(orders), await tx.select().from(sales)];
      const [fareRows, levels] = [await tx.select().from(fares), await tx.select().from(stock)];
      const [log, entries] = [await tx.select().from(auditLog), await tx.select().from(ledger)];
      const pools = new Map(fareRows.map(({ id, poolId }) => [id, poolId ?? id]));
      return [
        ...salesFaults(rows, sold, pools),
        ...stockFaults(sold, fareRows, await tx.select().from(products), levels, allowed),
        ...orderFaults(rows, log),
        ...ledgerFaults(rows, entries, log),
      ];
    },
    { isolationLevel: "repeatable read" },
  );
}

export function unitsIn(sold: Rows<typeof sales>): Units {
  const units: Units = new Map();
  for (const sale of sold) add(units, `${sale.fareId} ${sale.day}`, sale.units);
  return units;
}

function* salesFaults(rows: Order[], sold: Rows<typeof sales>, pools: Pools) {
  for (const row of rows) {
    const [needs, has] = [needsOf(pools, row), unitsIn(sold.filter(({ orderId }) => orderId === row.id))];
    const old = row.status === "held" ? rows.find(({ id }) => id === Object(row.replaces).orderId) : undefined;
    // A change whose old order has moved on can never be confirmed, so what it borrowed does not matter.
    if (old && (old.status !== "confirmed" || old.revision + 1 !== row.revision)) continue;
    const borrowed = needsOf(pools, old);
    for (const slot of new Set([...needs.keys(), ...has.keys()])) {
      const [needed, taken] = [Math.max(0, (needs.get(slot) ?? 0) - (borrowed.get(slot) ?? 0)), has.get(slot) ?? 0];
      if (needed !== taken) yield `${row.reference}: needs ${needed} of ${slot}, and has ${taken}`;
    }
  }
}

function* stockFaults(
  sold: Rows<typeof sales>,
  fareRows: Rows<typeof fares>,
  productRows: Rows<typeof products>,
  levels: Rows<typeof stock>,
  allowed: Units,
) {
  const productOf = new Map(productRows.map((row) => [row.id, row]));
  /**
   * A pool's places on a day: those of the fares that sell that day or, if none still does, of any fare in the pool.
   */
  function usualOf(slot: string): number {
    const [pool = "", day = ""] = slot.split(" ");
    const all = fareRows.filter(({ id, poolId }) => (poolId ?? id) === pool);
    const selling = all.filter(({ productId }) => {
      const product = productOf.get(productId);
      return product?.onSale && runsOn(product, day);
    });
    return Math.max(0, ...(selling.length > 0 ? selling : all).map(({ units }) => units));
  }
  const set = new Map(levels.map(({ fareId, day, units }) => [`${fareId} ${day}`, units]));
  for (const [slot, taken] of unitsIn(sold)) {
    const places = set.get(slot) ?? usualOf(slot);
    if (taken > Math.max(places, allowed.get(slot) ?? 0)) yield `${slot}: ${taken} sold, of ${places}`;
  }
}

/** The fees are taken from the audit log, which records each as it was accepted. */
function* ledgerFaults(rows: Order[], entries: Rows<typeof ledger>, log: Rows<typeof auditLog>) {
  for (const row of rows.filter(({ replacedBy, confirmedAt, replaces }) => !replacedBy && (confirmedAt || !replaces))) {
    const entered = (kind: string) =>
      sum(
        entries.filter((entry) => entry.accountId === row.accountId && entry.kind === kind).map(({ amount }) => amount),
      );
    const billed = itemsIn(row).filter(({ offer }) => row.isSample || offer.en.source !== "sample");
    const chain = rows.filter(({ accountId }) => accountId === row.accountId).map(({ id }) => id);
    const fees = log
      .filter(({ subject }) => chain.includes(subject))
      .map(({ details }) => Object(details).fee?.amount ?? 0);
    const found = [entered("charge"), entered("fee")];
    const expected = [row.confirmedAt && isLive(row) ? worthOf(billed) : 0, sum(fees)];
    if (String(found) !== String(expected)) yield `${row.reference}: charges and fees of ${found}, and not ${expected}`;
    if (entered("refund") > entered("payment")) yield `${row.reference}: more was refunded than paid`;
  }
}

function* orderFaults(rows: Rows<typeof orders>, log: Rows<typeof auditLog>) {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const logged = new Map<string, number>();
  for (const { subject, action } of log) logged.set(subject + action, (logged.get(subject + action) ?? 0) + 1);
  for (const row of rows) {
    const { id, reference, status, total, confirmedAt, replaces } = row;
    const worth = worthOf(itemsIn(row));
    if (worth !== total) yield `${reference}: a total of ${total} for items worth ${worth}`;

    const old = confirmedAt && replaces ? byId.get((replaces as { orderId: string }).orderId) : undefined;
    if (old && (old.status !== "canceled" || old.replacedBy !== id)) yield `${reference}: did not end ${old.reference}`;

    const times = (...actions: string[]) => sum(actions.map((action) => logged.get(`${id}order.${action}`) ?? 0));
    const found = [times("hold"), times("confirm"), times("release", "cancel", "change", "expire", "lapse")];
    const expected = [1, Number(Boolean(confirmedAt)), Number(status === "canceled" || status === "expired")];
    if (String(found) !== String(expected))
      yield `${reference}: ${status}, but held, confirmed and ended ${found} times`;
  }
}
