// The dashboard's money: the sum of orders' balances. A chain of changes has one ledger, and so counts once.
import { and, count, desc, eq, gt, inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/client";
import { ledger, orders } from "@/db/schema/orders";
import { type Account, HAS_ACCOUNT, SUMS } from "@/lib/travel/booking/ledger";

/** Orders of one currency, canceled ones included. Amounts are in minor units. */
export interface Sales extends Account {
  isSample: boolean;
  currency: string;
  /** How many orders are not canceled, and the total price of their lines that are not. */
  count: number;
  total: number;
  canceled: number;
  /** What travellers owe, and what the shop owes them. One order's debt does not cover another's refund. */
  unpaid: number;
  toRefund: number;
}

/** Sums the orders that were first confirmed after `since`, or all of them. */
export function readSales(db: Database, since?: Date): Promise<Sales[]> {
  const account = db
    .select({
      charged: SUMS.charged.as("charged"),
      fees: SUMS.fees.as("fees"),
      paid: SUMS.paid.as("paid"),
      refunded: SUMS.refunded.as("refunded"),
    })
    .from(ledger)
    .where(eq(ledger.accountId, orders.accountId))
    .as("account");
  const first = alias(orders, "first");
  const stands = inArray(orders.status, ["confirmed", "requested"]);
  const due = sql`${account.charged} - ${account.paid} + ${account.refunded}`;
  const sum = (amount: SQLWrapper): SQL<number> => sql`sum(${amount})`.mapWith(Number);
  return db
    .select({
      isSample: orders.isSample,
      currency: orders.currency,
      count: sum(sql`(${stands})::int`),
      total: sum(sql`case when ${stands} then ${account.charged} - ${account.fees} else 0 end`),
      canceled: sum(sql`(not ${stands})::int`),
      charged: sum(account.charged),
      fees: sum(account.fees),
      paid: sum(account.paid),
      refunded: sum(account.refunded),
      unpaid: sum(sql`greatest(0, ${due})`),
      toRefund: sum(sql`greatest(0, -(${due}))`),
    })
    .from(orders)
    .innerJoin(first, eq(first.id, orders.accountId))
    .crossJoinLateral(account)
    .where(and(HAS_ACCOUNT, since && gt(first.confirmedAt, since)))
    .groupBy(orders.isSample, orders.currency)
    .orderBy(orders.isSample, desc(count()), orders.currency);
}

export type Outstanding = Pick<Sales, "currency" | "unpaid" | "toRefund">;

/** What is still to be paid or refunded on real orders, however old they are. */
export async function readOutstanding(db: Database): Promise<Outstanding[]> {
  return (await readSales(db))
    .filter(({ isSample, unpaid, toRefund }) => !isSample && unpaid + toRefund > 0)
    .map(({ currency, unpaid, toRefund }) => ({ currency, unpaid, toRefund }));
}
