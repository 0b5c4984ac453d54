// Limits on holds and unpaid orders. Both take stock and cost nothing, so without limits one caller could empty a shop.
import { and, eq, gte, isNotNull, ne, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { orders, sales } from "@/db/schema/orders";
import type { Actor } from "@/lib/identity/audit/record";
import { keyedDigest } from "@/lib/identity/privacy/keys";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, dayOf } from "@/lib/platform/time";
import { IS_HELD } from "./expiry";
import { balanceOf, DUE, ofItsAccount, readAccounts } from "./ledger";
import type { OrderRow } from "./row";
import type { Allocation } from "./stock";
import { refuse } from "./wording";

/** A whole office may share one network address, so an address gets the limits of this many users. */
const USERS_AT_AN_ADDRESS = 3;
export const MAX_OPEN_HOLDS = { user: 10, address: 10 * USERS_AT_AN_ADDRESS };

const MAY_OWE = or(IS_HELD, sql`${ofItsAccount(DUE)} > 0`);

/** Matches sales for days still to come. Yesterday in UTC is included, since it may still be today somewhere. */
const isToCome = (now: Date): SQL => gte(sales.day, addDays(dayOf(now.toISOString()), -1));

export function addressDigestOf({ config, secret }: BaseRuntime, { address }: Actor): string | null {
  return address && config.RATE_LIMIT_PER_MINUTE > 0 ? keyedDigest(secret, "address", address) : null;
}

/**
 * Checks a user's limits before a hold is stored. The runtime's `db` must be a transaction that has locked the user.
 */
export async function checkLimits(
  { db, config, now }: BaseRuntime,
  { userId, isSample }: Pick<OrderRow, "userId" | "isSample">,
  allocations: Allocation[],
): Promise<void> {
  const most = config.MAX_UNPAID_UNITS;
  const wanted = allocations.reduce((sum, { units }) => sum + units, 0);
  const isOwn = eq(orders.userId, userId);
  if ((await db.$count(orders, and(isOwn, IS_HELD))) >= MAX_OPEN_HOLDS.user)
    throw refuse.tooManyHolds(MAX_OPEN_HOLDS.user);
  if (most > 0 && wanted > 0 && wanted + (await unpaidUnits(db, isOwn, isSample, now())) > most)
    throw wanted > most ? refuse.tooLarge(most) : refuse.tooMuchUnpaid(most);
}

/**
 * Checks the limits of the network address. It runs after the hold has its stock, so that a buyer who waits for a
 * fare's lock does not keep everyone else at that address waiting.
 */
export async function checkAddress(
  { db, config, now }: BaseRuntime,
  { addressDigest, isSample }: OrderRow,
  allocations: Allocation[],
): Promise<void> {
  if (!addressDigest) return;
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${addressDigest}, 0))`);
  const isShared = eq(orders.addressDigest, addressDigest);
  if ((await db.$count(orders, and(isShared, IS_HELD))) > MAX_OPEN_HOLDS.address) throw refuse.busyAddress();
  const most = config.MAX_UNPAID_UNITS * USERS_AT_AN_ADDRESS;
  if (most > 0 && allocations.length > 0 && (await unpaidUnits(db, isShared, isSample, now())) > most)
    throw refuse.unpaidAtAddress();
}

/**
 * Counts the places in holds, and in orders on which something is due now. An order whose deposit is paid does not
 * count.
 */
async function unpaidUnits(db: Database, whose: SQL, isSample: boolean, now: Date): Promise<number> {
  const rows = await db
    .select({ order: orders, units: sql`sum(${sales.units})`.mapWith(Number) })
    .from(orders)
    .innerJoin(sales, eq(sales.orderId, orders.id))
    .where(and(whose, eq(orders.isSample, isSample), isToCome(now), MAY_OWE))
    .groupBy(orders.id);
  const accountOf = await readAccounts(
    db,
    rows.map(({ order }) => order),
  );
  const unpaid = rows.filter(
    ({ order }) => order.status === "held" || balanceOf(order, accountOf(order), now).dueNow.amount > 0,
  );
  return unpaid.reduce((sum, { units }) => sum + units, 0);
}

/** Erases the digest of the network address from orders that no longer count against its limit. */
export async function forgetAddresses({ db, now }: BaseRuntime): Promise<void> {
  const itsDays = db
    .select({ day: sales.day })
    .from(sales)
    .where(and(eq(sales.orderId, orders.id), isToCome(now())));
  const hasStopped = or(notExists(itsDays), sql`not ${MAY_OWE}`);
  await db
    .update(orders)
    .set({ addressDigest: null })
    .where(and(isNotNull(orders.addressDigest), ne(orders.status, "held"), hasStopped));
}
