// An order's money. Every order in a chain of changes writes to one ledger, and a balance is only ever its sum.
import { and, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { ledger, orders } from "@/db/schema/orders";
import type { Money } from "@/lib/platform/money";
import { addDays, type Day, dayOf } from "@/lib/platform/time";
import { sumOf } from "../catalogue/quote";
import { BALANCE_DAYS, shareOf } from "../catalogue/terms";
import type { Balance } from "./order";
import { billedItems, changeOf, chargeFor, type Item, isLive, itemsOf, liveLines, type OrderRow, offerOf } from "./row";
import { endOfDay } from "./timing";

export type Entry = Pick<typeof ledger.$inferInsert, "kind" | "amount" | "method">;

/** The sums of a ledger, in minor units. Fees are among what is charged. */
export interface Account {
  charged: number;
  fees: number;
  paid: number;
  refunded: number;
}

const EMPTY: Account = { charged: 0, fees: 0, paid: 0, refunded: 0 };

const sumOfKinds = (...kinds: Entry["kind"][]): SQL<number> =>
  sql`coalesce(sum(${ledger.amount}) filter (where ${inArray(ledger.kind, kinds)}), 0)`.mapWith(Number);

/** The fields of an `Account` as SQL, to select from the ledger. */
export const SUMS = {
  charged: sumOfKinds("charge", "fee"),
  fees: sumOfKinds("fee"),
  paid: sumOfKinds("payment"),
  refunded: sumOfKinds("refund"),
};

/** `dueOf` as SQL, to select from the ledger. */
export const DUE = sql`${SUMS.charged} - ${SUMS.paid} + ${SUMS.refunded}`;

/** Matches the order that currently holds a ledger: the last confirmed one in its chain of changes. */
export const HAS_ACCOUNT = and(isNotNull(orders.confirmedAt), isNull(orders.replacedBy));

/** A subquery that gives, for each row of `orders`, one of `SUMS` (or an expression of them) over its ledger. */
export function ofItsAccount(sums: SQL): SQL<number> {
  return sql`(select ${sums} from ${ledger} where ${ledger.accountId} = ${orders.accountId})`.mapWith(Number);
}

export const dueOf = ({ charged, paid, refunded }: Account): number => charged - paid + refunded;

export async function readAccounts(db: Database, rows: OrderRow[]): Promise<(row: OrderRow) => Account> {
  const ids = rows.filter((row) => row.confirmedAt || row.replaces).map(({ accountId }) => accountId);
  const sums =
    ids.length === 0
      ? []
      : await db
          .select({ id: ledger.accountId, ...SUMS })
          .from(ledger)
          .where(inArray(ledger.accountId, [...new Set(ids)]))
          .groupBy(ledger.accountId);
  const byId = new Map(sums.map(({ id, ...account }) => [id, account]));
  return ({ accountId }) => byId.get(accountId) ?? EMPTY;
}

export async function readAccount(db: Database, row: OrderRow): Promise<Account> {
  return (await readAccounts(db, [row]))(row);
}

/** Locks the order that currently holds this ledger, however often it has been changed. */
export async function lockAccount(tx: Database, accountId: string): Promise<OrderRow | undefined> {
  const isIt = and(eq(orders.accountId, accountId), HAS_ACCOUNT);
  const [row] = await tx.select().from(orders).where(isIt).for("no key update");
  // If a change commits while this waits for the lock, no row comes back, and only a new statement sees its successor.
  return row ?? ((await tx.$count(orders, isIt)) > 0 ? lockAccount(tx, accountId) : undefined);
}

/**
 * Adds entries to an order's ledger, skipping zeros. The transaction must have locked the order that holds the ledger.
 */
export async function post(tx: Database, { accountId }: OrderRow, at: Date, ...entries: Entry[]): Promise<void> {
  const rows = entries.filter(({ amount }) => amount !== 0).map((entry) => ({ ...entry, accountId, at }));
  if (rows.length > 0) await tx.insert(ledger).values(rows);
}

/** Whether nothing is due. An order that ended before any payment, or was refunded in full, does not count as paid. */
export function isPaid(row: OrderRow, account: Account): boolean {
  if (row.replacedBy) return row.wasPaid;
  return row.confirmedAt !== null && dueOf(account) <= 0 && (isLive(row) || account.paid > account.refunded);
}

/**
 * An order's balance. A hold shows what confirming would lead to; a replaced order shows zero, as its money moved on.
 */
export function balanceOf(row: OrderRow, stored: Account, now: Date): Balance {
  const account = accountShown(row, stored);
  const due = dueOf(account);
  const later = isLive(row) ? billedItems(row, itemsOf(row)).flatMap((item) => restOf(item, now)) : [];
  const dueNow = Math.max(0, due - later.reduce((sum, { amount }) => sum + amount, 0));
  const money = (amount: number): Money => ({ amount, currency: row.currency });
  return {
    charged: money(account.charged),
    fees: money(account.fees),
    paid: money(account.paid),
    refunded: money(account.refunded),
    due: money(due),
    dueNow: money(dueNow),
    dueBy: due > dueNow ? later.map(({ by }) => by).sort()[0] : undefined,
  };
}

function accountShown(row: OrderRow, stored: Account): Account {
  if (row.status !== "held") return row.confirmedAt && !row.replacedBy ? stored : EMPTY;
  const fees = stored.fees + (changeOf(row)?.fee.amount ?? 0);
  return { ...stored, fees, charged: chargeFor(row, itemsOf(row)) + fees };
}

/** The part of an item's price that its deposit defers, with the day it is due. Empty once that day has come. */
function restOf(item: Item, now: Date): { amount: number; by: Day }[] {
  const { deposit, balanceDays = BALANCE_DAYS } = item.terms;
  const [lines, offer] = [liveLines(item), offerOf(item)];
  const by = addDays(dayOf(offer.start), -balanceDays);
  if (!deposit || endOfDay(addDays(by, -1), offer) <= now.getTime()) return [];
  const amount = sumOf(lines) - shareOf(deposit, lines);
  return amount > 0 ? [{ amount, by }] : [];
}
