// The periodic jobs for unpaid orders: a reminder of the balance, and the lapse of an order on which nothing is paid.
import { and, eq, exists, gte, isNotNull, lte, sql } from "drizzle-orm";
import { orders, sales } from "@/db/schema/orders";
import { deadlines } from "@/db/schema/payments";
import { recordWrite } from "@/lib/identity/audit/record";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import { canMail } from "@/lib/platform/mail/send";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, dayOf, minutes } from "@/lib/platform/time";
import { endOrder } from "./cancel";
import { balanceOf, DUE, lockAccount, ofItsAccount, readAccount, readAccounts } from "./ledger";
import { remindOfBalance } from "./notify";
import { hasMoneyOnItsWay } from "./paying/account";
import { mayLapse, stopDeadline } from "./paying/deadline";
import { mailMoneyNews } from "./paying/mail";
import type { OrderRow } from "./row";

/** How many days ahead a balance is reminded of: enough that a daily cron can miss one run. */
const REMIND_DAYS = 3;

export async function lapseUnpaid(runtime: BaseRuntime, signal?: AbortSignal): Promise<void> {
  const { db } = runtime;
  const now = runtime.now();
  const isOverdue = lte(deadlines.lapsesAt, now);
  for (const { accountId } of await db.select().from(deadlines).where(isOverdue)) {
    if (signal?.aborted) return;
    const lapsed = await db.transaction(async (tx) => {
      const row = await lockAccount(tx, accountId);
      const isStillOverdue = await tx.$count(deadlines, and(eq(deadlines.accountId, accountId), isOverdue));
      if (!row || !isStillOverdue || (await hasMoneyOnItsWay(tx, row))) return undefined;
      await stopDeadline(tx, row);
      if (!mayLapse(row, await readAccount(tx, row), now)) return undefined;
      const entry = { action: "order.lapse", subject: row.id, details: { reference: row.reference } };
      await recordWrite(tx, now, { userId: row.userId, channel: "clock" }, entry);
      await mailMoneyNews({ ...runtime, db: tx }, row, "lapsed");
      return endOrder(tx, row, now, "expired");
    });
    if (lapsed) sendQueuedMail(runtime);
  }
}

/** Mails a reminder of each balance that falls due soon, once for each due date. */
export async function remindOfBalances(runtime: BaseRuntime, signal?: AbortSignal): Promise<void> {
  const { db } = runtime;
  if (!canMail(runtime.config)) return;
  const now = runtime.now();
  const today = dayOf(now.toISOString());
  const daysAhead = db
    .select({ day: sales.day })
    .from(sales)
    .where(and(eq(sales.orderId, orders.id), gte(sales.day, today)));
  const rows = await db
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.status, "confirmed"),
        eq(orders.isSample, false),
        isNotNull(orders.email),
        // An order confirmed in the last 12 hours is skipped, since its confirmation gave the same date.
        lte(orders.confirmedAt, new Date(now.getTime() - minutes(12 * 60))),
        exists(daysAhead),
        sql`${ofItsAccount(DUE)} > 0`,
      ),
    );
  const accountOf = await readAccounts(db, rows);
  for (const row of rows) {
    const { dueBy } = balanceOf(row, accountOf(row), now);
    if (signal?.aborted) return;
    if (!dueBy || dueBy > addDays(today, REMIND_DAYS) || (await hasMoneyOnItsWay(db, row))) continue;
    await db.transaction(async (tx) => {
      const within = { ...runtime, db: tx };
      if (await noteReminder(within, row, dueBy)) await remindOfBalance(within, row);
    });
  }
  sendQueuedMail(runtime);
}

/** Records a reminder for this due date, and returns false if one was recorded already. */
async function noteReminder({ db }: BaseRuntime, { accountId }: OrderRow, remindedOf: Day): Promise<boolean> {
  const noted = await db
    .insert(deadlines)
    .values({ accountId, remindedOf })
    .onConflictDoUpdate({
      target: deadlines.accountId,
      set: { remindedOf },
      setWhere: sql`${deadlines.remindedOf} is distinct from ${remindedOf}`,
    })
    .returning();
  return noted.length > 0;
}
