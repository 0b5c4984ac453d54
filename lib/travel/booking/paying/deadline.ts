// The time that an order has in which to be paid, where the shop lets unpaid orders lapse.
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

/** For an order that has just been confirmed, and is no change: a change keeps the time that its order had. */
export async function startDeadline(tx: Database, row: OrderRow, now: Date): Promise<void> {
  const lapsesAt = takesMoney(row) && (await deadlineFrom(tx, now));
  if (!lapsesAt || balanceOf(row, await readAccount(tx, row), now).dueNow.amount === 0) return;
  await tx.insert(deadlines).values({ accountId: row.accountId, lapsesAt });
}

/** The traveller could not know that the desk would not find their payment. */
export async function restartDeadline(tx: Database, row: OrderRow, now: Date): Promise<void> {
  await tx
    .update(deadlines)
    .set({ lapsesAt: await deadlineFrom(tx, now) })
    .where(isRunning(row));
}

export async function stopDeadline(tx: Database, row: OrderRow): Promise<void> {
  await tx.update(deadlines).set({ lapsesAt: null }).where(isRunning(row));
}

/** Only the operator may end an order that has some money on it, a supplier's ticket, or a part that has begun. */
export function mayLapse(row: OrderRow, account: Account, now: Date): boolean {
  const isUnpaid = account.paid === 0 && dueOf(account) > 0;
  const isAhead = liveItems(row).every((item) => Date.parse(offerOf(item).start) > now.getTime());
  return isLive(row) && isUnpaid && isAhead && (row.supplier?.state ?? "waiting") === "waiting";
}
