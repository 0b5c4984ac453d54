// The deadline for paying an order, in a shop that lets unpaid orders lapse.
import { and, eq, isNotNull } from "drizzle-orm";
import type { Database } from "@/db/client";
import { deadlines } from "@/db/schema/payments";
import { minutes } from "@/lib/platform/time";
import { readShop } from "../../shop";
import { type Account, balanceOf, dueOf, readAccount } from "../ledger";
import { isLive, liveItems, type OrderRow, offerOf } from "../row";
import { takesMoney } from "./account";

async function deadlineFrom(tx: Database, now: Date): Promise<Date | null> {
  const { lapseHours } = await readShop(tx);
  return lapseHours > 0 ? new Date(now.getTime() + minutes(60 * lapseHours)) : null;
}

const isRunning = ({ accountId }: OrderRow) => and(eq(deadlines.accountId, accountId), isNotNull(deadlines.lapsesAt));

/**
 * Starts the deadline of a newly confirmed order. Not for a change, which keeps the deadline of the order it replaces.
 */
export async function startDeadline(tx: Database, row: OrderRow, now: Date): Promise<void> {
  const lapsesAt = takesMoney(row) && (await deadlineFrom(tx, now));
  if (!lapsesAt || balanceOf(row, await readAccount(tx, row), now).dueNow.amount === 0) return;
  await tx.insert(deadlines).values({ accountId: row.accountId, lapsesAt });
}

/** Gives the full time again after a claim is rejected, since the traveller believed that they had paid. */
export async function restartDeadline(tx: Database, row: OrderRow, now: Date): Promise<void> {
  await tx
    .update(deadlines)
    .set({ lapsesAt: await deadlineFrom(tx, now) })
    .where(isRunning(row));
}

export async function stopDeadline(tx: Database, row: OrderRow): Promise<void> {
  await tx.update(deadlines).set({ lapsesAt: null }).where(isRunning(row));
}

/**
 * Whether an order may lapse by itself. Only the operator may end one that is partly paid, is ticketed or has begun.
 */
export function mayLapse(row: OrderRow, account: Account, now: Date): boolean {
  const isUnpaid = account.paid === 0 && dueOf(account) > 0;
  const isAhead = liveItems(row).every((item) => Date.parse(offerOf(item).start) > now.getTime());
  return isLive(row) && isUnpaid && isAhead && (row.supplier?.state ?? "waiting") === "waiting";
}
