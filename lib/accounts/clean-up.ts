import { and, eq, gt, inArray, isNotNull, isNull, lte, notExists, notInArray, or, type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Database } from "@/db/client";
import { attempts, session, user, verification } from "@/db/schema/auth";
import { threads } from "@/db/schema/chat";
import { itineraries } from "@/db/schema/itineraries";
import { apiKeys } from "@/db/schema/keys";
import { orders } from "@/db/schema/orders";
import { watches } from "@/db/schema/watches";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";

/**
 * How long an idle guest is kept. It is long, since the owner of a laptop is a guest too, and may travel twice a year.
 */
const GUEST_DAYS = 180;
const BATCH = 200;

/**
 * An order that is open, or was ever more than a hold, is the shop's record, and keeps its guest from being deleted.
 */
const IS_KEPT = or(
  notInArray(orders.status, ["expired", "canceled"]),
  isNotNull(orders.confirmedAt),
  isNotNull(orders.supplier),
);

function isIdleGuest(db: Database, since: Date): SQL | undefined {
  const hasNo = (table: PgTable & { userId: PgColumn }, condition?: SQL): SQL =>
    notExists(
      db
        .select({ one: sql`1` })
        .from(table)
        .where(and(eq(table.userId, user.id), condition)),
    );
  return and(
    eq(user.isAnonymous, true),
    lte(user.createdAt, since),
    hasNo(session, gt(session.updatedAt, since)),
    hasNo(threads, gt(threads.updatedAt, since)),
    hasNo(itineraries, gt(itineraries.savedAt, since)),
    hasNo(watches, isNull(watches.toldAt)),
    hasNo(apiKeys, gt(apiKeys.lastUsedAt, since)),
    hasNo(orders, or(IS_KEPT, gt(orders.createdAt, since))),
  );
}

/** Deletes the guests who have long been away, with all that they own. */
export async function purgeGuests(runtime: BaseRuntime, signal?: AbortSignal): Promise<void> {
  const since = new Date(runtime.now().getTime() - minutes(GUEST_DAYS * 24 * 60));
  await expireHolds(runtime);
  for (let found = BATCH; found === BATCH && !signal?.aborted; ) {
    found = await runtime.db.transaction(async (tx) => {
      const idle = (among?: SQL) =>
        tx
          .select({ id: user.id })
          .from(user)
          .where(and(isIdleGuest(tx, since), among));
      const locked = (await idle().limit(BATCH).for("update", { skipLocked: true })).map(({ id }) => id);
      // Checked again under the lock, since a guest may have come back just before it was taken.
      const ids = (await idle(inArray(user.id, locked))).map(({ id }) => id);
      await tx.delete(orders).where(inArray(orders.userId, ids));
      await tx.delete(user).where(inArray(user.id, ids));
      return locked.length;
    });
  }
}

/** Deletes the sessions, reset links and counts of sign-in attempts that have run out. */
export async function purgeSessions({ db, now }: BaseRuntime): Promise<void> {
  await db.delete(session).where(lte(session.expiresAt, now()));
  await db.delete(verification).where(lte(verification.expiresAt, now()));
  await db.delete(attempts).where(lte(attempts.endsAt, now()));
}
