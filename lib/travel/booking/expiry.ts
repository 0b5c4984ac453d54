import { and, asc, inArray, lte, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { orders } from "@/db/schema/orders";
import { statement } from "@/db/statement";
import { recordWrite } from "@/lib/identity/audit/record";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { inLine, isBusy } from "@/lib/platform/transactions";
import { returnStock } from "./stock";

const BATCH = 200;
/**
 * How long searches may skip the check for expired holds. It is far shorter than a hold, so no hold made meanwhile, on
 * any replica, can expire within it.
 */
const QUIET_MS = 5000;

/** Written out, not a parameter, so that a prepared statement can still use the index of open holds. */
export const IS_HELD = sql`${orders.status} = 'held'`;

const nextToExpire = statement((db) =>
  db.select({ at: orders.expiresAt }).from(orders).where(IS_HELD).orderBy(asc(orders.expiresAt)).limit(1),
);

/** For each database, a span of time in which no hold is known to expire. */
const quietTimes = new WeakMap<Database, [from: number, until: number]>();

async function isAnyDue(db: Database, at: Date): Promise<boolean> {
  const [next] = await nextToExpire(db).execute();
  const until = Math.min(next?.at.getTime() ?? Number.POSITIVE_INFINITY, at.getTime() + QUIET_MS);
  quietTimes.set(db, [at.getTime(), until]);
  return until <= at.getTime();
}

/** A cheaper `expireHolds` for searches, which asks the database only when a hold may have expired. */
export async function expireHoldsIfDue(runtime: BaseRuntime): Promise<void> {
  const [from, until] = quietTimes.get(runtime.db) ?? [0, 0];
  const at = runtime.now().getTime();
  if (at >= from && at < until) return;
  await expireHolds(runtime).catch((error: unknown) => {
    if (!isBusy(error)) throw error;
    // It is better for a search to show slightly too few places than to wait for a locked order.
    quietTimes.set(runtime.db, [at, runtime.now().getTime() + QUIET_MS]);
  });
}

/** Returns the stock of expired holds. With none due it costs one index look-up, so every reader of orders calls it. */
export async function expireHolds({ db, now }: BaseRuntime): Promise<void> {
  const at = now();
  const isDue = and(IS_HELD, lte(orders.expiresAt, at));
  while (await isAnyDue(db, at)) {
    await db.transaction(async (tx) => {
      // A second reader waits for the lock rather than skipping, so that it never reads the stock before it is
      // returned.
      const due = await tx
        .select({ id: orders.id, userId: orders.userId })
        .from(orders)
        .where(isDue)
        .orderBy(asc(orders.id))
        .limit(BATCH)
        .for("no key update");
      const ids = due.map(({ id }) => id);
      await tx.update(orders).set({ status: "expired", addressDigest: null }).where(inArray(orders.id, ids));
      for (const { id, userId } of due) {
        await recordWrite(tx, at, { userId, channel: "clock" }, { action: "order.expire", subject: id });
      }
      await returnStock(tx, ids);
    }, inLine("expiry"));
  }
}
