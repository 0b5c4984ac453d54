// Audits stock against orders from the tables alone. It shares no code with lib/travel/booking, whose work it checks.
import type { Database } from "@/db/client";
import { auditLog } from "@/db/schema/audit";
import { fares, stock } from "@/db/schema/inventory";
import { orders } from "@/db/schema/orders";
import { addDays } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";

/** Units by "FARE DAY". */
export type Units = Map<string, number>;

type Rows<Table extends { $inferSelect: unknown }> = Table["$inferSelect"][];

const itemsIn = ({ items }: { items: unknown }) => items as { offer: { en: Offer }; count: number; isKept?: boolean }[];

function slotsOf({ id, kind, start, end }: Offer): string[] {
  const [fareId] = id.split("_");
  const days = [start.slice(0, 10)];
  const isStay = kind === "hotel" || kind === "car";
  for (let day = addDays(start.slice(0, 10), 1); isStay && day < end.slice(0, 10); day = addDays(day, 1))
    days.push(day);
  return days.map((day) => `${fareId} ${day}`);
}

function takenBy(rows: Rows<typeof orders>): Units {
  const taken: Units = new Map();
  const live = rows.filter(({ status }) => status === "held" || status === "confirmed");
  for (const { offer, count } of live.flatMap(itemsIn).filter(({ isKept }) => !isKept)) {
    for (const slot of slotsOf(offer.en)) taken.set(slot, (taken.get(slot) ?? 0) + count);
  }
  return taken;
}

/** What held and confirmed orders have taken. */
export async function unitsTaken(db: Database): Promise<Units> {
  return takenBy(await db.select().from(orders));
}

/**
 * Every way in which stock and orders disagree, in words; nothing when they balance. It reads one snapshot, so it may
 * run while others book. A changed stock cell sets what is available on top of what was taken: give that as `carried`.
 */
export function imbalances(db: Database, carried: Units = new Map()): Promise<string[]> {
  return db.transaction(
    async (tx) => {
      const rows = await tx.select().from(orders);
      const [fareRows, levels] = [await tx.select().from(fares), await tx.select().from(stock)];
      const log = await tx.select().from(auditLog);
      return [...stockFaults(takenBy(rows), fareRows, levels, carried), ...orderFaults(rows, log)];
    },
    { isolationLevel: "repeatable read" },
  );
}

function* stockFaults(taken: Units, fareRows: Rows<typeof fares>, levels: Rows<typeof stock>, carried: Units) {
  const unitsByFare = new Map(fareRows.map(({ id, units }) => [id, units]));
  const left = new Map(levels.map(({ fareId, day, available }) => [`${fareId} ${day}`, available]));
  for (const slot of new Set([...taken.keys(), ...left.keys(), ...carried.keys()])) {
    const units = unitsByFare.get(slot.split(" ")[0] ?? "") ?? Number.NaN;
    const [sold, available, all] = [taken.get(slot) ?? 0, left.get(slot) ?? units, units + (carried.get(slot) ?? 0)];
    if (sold + available !== all) yield `${slot}: ${sold} taken and ${available} available, of ${all}`;
  }
}

function* orderFaults(rows: Rows<typeof orders>, log: Rows<typeof auditLog>) {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const logged = new Map<string, number>();
  for (const { subject, action } of log) logged.set(subject + action, (logged.get(subject + action) ?? 0) + 1);
  for (const { id, reference, status, items, total, confirmedAt, replaces } of rows) {
    const sum = itemsIn({ items }).reduce((sum, { offer, count }) => sum + offer.en.price.amount * count, 0);
    if (sum !== total) yield `${reference}: a total of ${total} for items worth ${sum}`;

    const old = confirmedAt && replaces ? byId.get((replaces as { orderId: string }).orderId) : undefined;
    if (old && (old.status !== "canceled" || old.replacedBy !== id)) yield `${reference}: did not end ${old.reference}`;

    const times = (...actions: string[]) =>
      actions.reduce((sum, action) => sum + (logged.get(`${id}order.${action}`) ?? 0), 0);
    const found = [times("hold"), times("confirm"), times("release", "cancel", "change", "expire")];
    const expected = [1, Number(Boolean(confirmedAt)), Number(status === "canceled" || status === "expired")];
    if (String(found) !== String(expected))
      yield `${reference}: ${status}, but held, confirmed and ended ${found} times`;
  }
}
