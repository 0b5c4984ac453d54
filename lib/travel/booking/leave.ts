// What becomes of the orders of a user who is deleted.
import { and, asc, eq, inArray, ne } from "drizzle-orm";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import { orders } from "@/db/schema/orders";
import { claims } from "@/db/schema/payments";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { emailOf, type Owner } from "@/lib/identity/auth/owner";
import { updateOrder } from "./access";
import { dueOf, readAccounts } from "./ledger";
import { hasMoneyOnItsWay } from "./paying/account";
import { refuse } from "./refusals";
import { isLive, liveItems, type OrderRow, offerOf } from "./row";

/** Owns the operator's records of people who have left. It has no password, so nobody can be it. */
const NOBODY = { id: "deleted", name: "", email: "deleted@local.invalid" };

const isSale = (row: OrderRow): boolean => !row.isSample && row.confirmedAt !== null;

function isStillToCome(row: OrderRow, now: Date): boolean {
  if (row.status === "requested") return true;
  return row.status === "confirmed" && liveItems(row).some((item) => new Date(offerOf(item).end) > now);
}

/**
 * Releases holds, deletes all that was never a real sale, and leaves the operator each sale without its people.
 * Refuses while a real trip is still to come. The transaction must have locked the user.
 */
export async function leaveOrders(tx: Database, at: Date, actor: Actor, owner: Owner): Promise<void> {
  const rows = await tx
    .select()
    .from(orders)
    .where(eq(orders.userId, owner.id))
    .orderBy(asc(orders.id))
    .for("no key update");
  // Release 0.1 let a sample be changed into a real order, whose ledger then goes by the sample's id.
  const isKept = (row: OrderRow): boolean =>
    rows.some((sale) => isSale(sale) && (sale === row || sale.accountId === row.id));
  const [sales, others] = [rows.filter(isKept), rows.filter((row) => !isKept(row))];
  const toCome = sales.filter((row) => isStillToCome(row, at));
  if (toCome.length > 0) throw refuse.tripsToCome(toCome.map(({ reference }) => reference));

  for (const { id, reference } of others.filter(isLive)) {
    await recordWrite(tx, at, actor, { action: "order.release", subject: id, details: { reference } });
  }
  const ids = others.map(({ id }) => id);
  await tx.delete(orders).where(inArray(orders.id, ids));

  if (sales.length > 0) await tx.insert(user).values(NOBODY).onConflictDoNothing();
  const accountOf = await readAccounts(tx, sales);
  for (const row of sales) {
    const isSettled = row.replacedBy !== null || (dueOf(accountOf(row)) === 0 && !(await hasMoneyOnItsWay(tx, row)));
    const isDecided = and(eq(claims.accountId, row.accountId), ne(claims.state, "waiting"));
    await tx.update(claims).set({ note: null, reason: null }).where(isDecided);
    const people = isSettled ? { travellers: [], phone: null, email: null } : leadOf(row, owner);
    await updateOrder(tx, row, { userId: NOBODY.id, idempotencyKey: null, addressDigest: null, ...people });
  }
}

/** Money that is due needs a name and a way to reach it, but never a document. */
function leadOf(row: OrderRow, owner: Owner): Pick<OrderRow, "travellers" | "phone" | "email"> {
  const travellers = row.travellers.slice(0, 1).map((lead) => ({ ...lead, document: null }));
  return { travellers, phone: row.phone, email: row.email ?? emailOf(owner) ?? null };
}
