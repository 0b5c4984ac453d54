import { and, asc, inArray, lte, sql } from "drizzle-orm";
import { orders } from "@/db/schema/orders";
import { recordWrite } from "../audit/record";
import type { Runtime } from "../runtime";
import { itemsOf } from "./row";
import { returnStock } from "./stock";

const BATCH = 200;

/** Written out, not a parameter, so that a prepared statement can still use the index of open holds. */
export const IS_HELD = sql`${orders.status} = 'held'`;

/** Gives back the stock of holds that have run out. With none it costs one look at an index, so every reader calls it. */
export async function expireHolds({ db, now }: Runtime): Promise<void> {
  const at = now();
  const isDue = and(IS_HELD, lte(orders.expiresAt, at));
  while ((await db.select({ id: orders.id }).from(orders).where(isDue).limit(1)).length > 0) {
    await db.transaction(async (tx) => {
      // A second reader waits here rather than skipping, and so never sees the stock before it is back.
      const due = await tx.select().from(orders).where(isDue).orderBy(asc(orders.id)).limit(BATCH).for("update");
      const ids = due.map(({ id }) => id);
      await tx.update(orders).set({ status: "expired", addressDigest: null }).where(inArray(orders.id, ids));
      for (const { id, userId } of due) {
        await recordWrite(tx, at, { userId, door: "clock" }, { action: "order.expire", subject: id });
      }
      await returnStock(tx, due.flatMap(itemsOf));
    });
  }
}
