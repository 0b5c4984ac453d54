// What becomes of the orders of a user who is deleted.
import { and, asc, eq, inArray, isNotNull, ne, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import { orders } from "@/db/schema/orders";
import { claims } from "@/db/schema/payments";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { emailOf, type Owner } from "@/lib/identity/auth/owner";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";
import { updateOrder } from "./access";
import { type Account, dueOf, readAccount, readAccounts } from "./ledger";
import { hasMoneyOnItsWay } from "./paying/account";
import { isLive, itemsOf, liveItems, type OrderRow, offerOf } from "./row";
import { refuse } from "./wording";

/** The placeholder user who owns the sales of deleted users. It has no password, so nobody can sign in as it. */
const NOBODY = { id: "deleted", name: "", email: "deleted@local.invalid" };

const NO_PEOPLE = { travellers: [], phone: null, email: null };
/** How long after a trip's end a deleted user's name is kept while they still owe money. */
const DEBT_DAYS = 180;

const isSale = (row: OrderRow): boolean => !row.isSample && row.confirmedAt !== null;

function isStillToCome(row: OrderRow, now: Date): boolean {
  if (row.status === "requested") return true;
  return row.status === "confirmed" && liveItems(row).some((item) => new Date(offerOf(item).end) > now);
}

/**
 * Releases a user's holds, deletes their orders that were never real sales, and keeps the real sales for the operator
 * without personal details. Refuses while a real trip is still to come. The transaction must have locked the user.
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
    await blankClaims(tx, row, ne(claims.state, "waiting"));
    const people = (await needsLead(tx, row, accountOf(row), at)) ? leadOf(row, owner) : NO_PEOPLE;
    await updateOrder(tx, row, { userId: NOBODY.id, idempotencyKey: null, addressDigest: null, ...people });
  }
}

/**
 * The periodic job that removes the lead's name and contact from a deleted user's sales once no money is outstanding.
 */
export async function forgetLeads({ db, now }: BaseRuntime, signal?: AbortSignal): Promise<void> {
  const hasPeople = or(isNotNull(orders.phone), isNotNull(orders.email), sql`${orders.travellers} <> '[]'`);
  const isNamed = and(eq(orders.userId, NOBODY.id), hasPeople);
  for (const { id } of await db.select({ id: orders.id }).from(orders).where(isNamed)) {
    if (signal?.aborted) return;
    await db.transaction(async (tx) => {
      const [row] = await tx.select().from(orders).where(eq(orders.id, id)).for("no key update");
      if (!row || (await needsLead(tx, row, await readAccount(tx, row), now()))) return;
      await blankClaims(tx, row);
      await updateOrder(tx, row, NO_PEOPLE);
    });
  }
}

/**
 * Whether a deleted user's sale must keep its lead traveller: for as long as the shop owes a refund, but only for
 * DEBT_DAYS if money is owed to the shop or is on its way.
 */
async function needsLead(tx: Database, row: OrderRow, account: Account, now: Date): Promise<boolean> {
  if (row.replacedBy !== null) return false;
  if (dueOf(account) < 0) return true;
  const lastEnd = Math.max(...itemsOf(row).map((item) => Date.parse(offerOf(item).end)));
  if (now.getTime() > lastEnd + minutes(DEBT_DAYS * 24 * 60)) return false;
  return dueOf(account) > 0 || hasMoneyOnItsWay(tx, row);
}

async function blankClaims(tx: Database, { accountId }: OrderRow, which?: SQL): Promise<void> {
  await tx
    .update(claims)
    .set({ note: null, reason: null })
    .where(and(eq(claims.accountId, accountId), which));
}

/** The lead's name and contact, which settling money needs. The document number is never kept. */
function leadOf(row: OrderRow, owner: Owner): Pick<OrderRow, "travellers" | "phone" | "email"> {
  const travellers = row.travellers.slice(0, 1).map((lead) => ({ ...lead, document: null }));
  return { travellers, phone: row.phone, email: row.email ?? emailOf(owner) ?? null };
}
