// What the steps of paying share: locking the order that holds the ledger, and reading its checkouts and refunds.
import { randomUUID } from "node:crypto";
import { and, asc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { checkouts, claims, refunds } from "@/db/schema/payments";
import type { Money } from "@/lib/platform/money";
import { AT_THE_DESK, type Method } from "../../payments/payment";
import { lockOrder } from "../access";
import { type Account, dueOf } from "../ledger";
import type { OrderRow } from "../row";
import { refuse } from "../wording";

export type CheckoutRow = typeof checkouts.$inferSelect;
export type RefundRow = typeof refunds.$inferSelect;

/**
 * Matches a checkout that may have been paid, or may yet be. It has no parameters, so that the partial index is used.
 */
export const IS_UNSETTLED = sql`${checkouts.state} in ('open', 'closing', 'processing')`;

/** An id for a checkout or refund. Alipay allows no hyphen in one. */
export const newId = (): string => randomUUID().replaceAll("-", "");

export const takesMoney = (row: OrderRow): boolean => !row.isSample && row.confirmedAt !== null && !row.replacedBy;

export function checkTakesMoney(row: OrderRow, money?: Money): void {
  if (row.isSample) throw refuse.sampleTakesNoMoney();
  if (!row.confirmedAt) throw refuse.payBeforeConfirming();
  if (row.replacedBy) throw refuse.moneyOnNewOrder();
  if (money && money.currency !== row.currency) throw refuse.otherCurrency(row.currency);
}

export async function lockForMoney(tx: Database, id: string, money?: Money): Promise<OrderRow> {
  const [row] = await lockOrder(tx, id);
  checkTakesMoney(row, money);
  return row;
}

/**
 * Marks the order's open checkout to be closed, since its amount is out of date. Call it under the order's lock
 * whenever what is due changes, and call `closeAtGateway` after the commit.
 */
export async function dropCheckout(tx: Database, row: OrderRow): Promise<void> {
  if (!takesMoney(row)) return;
  const isOpen = and(eq(checkouts.accountId, row.accountId), eq(checkouts.state, "open"));
  await tx.update(checkouts).set({ state: "closing" }).where(isOpen);
}

export const isWaitingClaim = ({ accountId }: OrderRow) =>
  and(eq(claims.accountId, accountId), eq(claims.state, "waiting"));

export async function hasMoneyOnItsWay(db: Database, row: OrderRow): Promise<boolean> {
  const unsettled = await db.$count(checkouts, and(eq(checkouts.accountId, row.accountId), IS_UNSETTLED));
  return unsettled + (await db.$count(claims, isWaitingClaim(row))) > 0;
}

export interface GatewayRecords {
  checkouts: CheckoutRow[];
  refunds: RefundRow[];
}

/** The checkouts and refunds of these ledgers at payment gateways, oldest first. */
export async function readGatewayRecords(db: Database, accountIds: string[]): Promise<GatewayRecords> {
  const opened = await db
    .select()
    .from(checkouts)
    .where(and(inArray(checkouts.accountId, accountIds), inArray(checkouts.state, ["open", "processing", "paid"])))
    .orderBy(asc(checkouts.position));
  if (opened.length === 0) return { checkouts: [], refunds: [] };
  const isTheirs = inArray(refunds.accountId, accountIds);
  return { checkouts: opened, refunds: await db.select().from(refunds).where(isTheirs).orderBy(asc(refunds.position)) };
}

export const sumOf = (rows: { amount: number }[]): number => rows.reduce((sum, { amount }) => sum + amount, 0);

export interface RefundPart {
  method: Method;
  amount: number;
  checkout?: CheckoutRow;
}

/**
 * Plans the refund that is owed and not yet under way: against the latest online payments first, and the rest by hand.
 */
export function planRefund(account: Account, records: GatewayRecords): RefundPart[] {
  let left = -dueOf(account) - sumOf(records.refunds.filter(({ state }) => state === "pending"));
  const parts: RefundPart[] = [];
  for (const checkout of records.checkouts.filter(({ state }) => state === "paid").reverse()) {
    const gone = records.refunds.filter(({ checkoutId, state }) => checkoutId === checkout.id && state !== "failed");
    const amount = Math.min(left, checkout.amount - sumOf(gone));
    if (amount <= 0) continue;
    parts.push({ method: checkout.method, amount, checkout });
    left -= amount;
  }
  return left > 0 ? [...parts, { method: AT_THE_DESK, amount: left }] : parts;
}
