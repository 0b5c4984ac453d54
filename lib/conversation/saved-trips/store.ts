import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { itineraries } from "@/db/schema/itineraries";
import { recallItem } from "@/lib/conversation/chat/recall";
import { lockUser } from "@/lib/identity/auth/owner";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { type KeptTrip, type PricedTrip, sourcesOf } from "./kept";

export const MAX_SAVED = 100;
const TRIP_ID = /^[\w-]{1,64}$/;

export function noSuchTrip(): AppError {
  return new AppError("not_found", { zh: "没有这个行程", en: "There is no such trip" });
}

/**
 * The condition for one of a user's trips. An id of the wrong shape matches nothing, and never reaches the database.
 */
export function owned(userId: string, id: string): SQL | undefined {
  return and(eq(itineraries.userId, userId), TRIP_ID.test(id) ? eq(itineraries.id, id) : sql`false`);
}

export function toKept({ trip, sources, asOf, savedAt, shareToken }: typeof itineraries.$inferSelect): KeptTrip {
  return {
    trip: trip as Itinerary,
    sources,
    asOf: asOf.toISOString(),
    savedAt: savedAt.toISOString(),
    sharePath: shareToken ? `/shared/${shareToken}` : undefined,
  };
}

/** A user's saved trips, the newest first. */
export async function listTrips(db: Database, userId: string): Promise<KeptTrip[]> {
  const own = db.select().from(itineraries).where(eq(itineraries.userId, userId));
  return (await own.orderBy(desc(itineraries.savedAt), itineraries.id)).map(toKept);
}

/**
 * A user's trip, saved or shown in a reply. A caller only ever names a trip: its contents come from the server's own
 * record.
 */
export async function readTrip(db: Database, userId: string, id: string): Promise<KeptTrip> {
  const [saved] = await db.select().from(itineraries).where(owned(userId, id));
  const found = saved ? toKept(saved) : TRIP_ID.test(id) && (await findInReplies(db, userId, id));
  if (!found) throw noSuchTrip();
  return found;
}

async function findInReplies(db: Database, userId: string, id: string): Promise<PricedTrip | undefined> {
  const shown = await recallItem(db, { userId }, id);
  if (shown?.skill !== "itinerary") return undefined;
  const trip = Itinerary.safeParse(shown.items[0]).data;
  return trip && { trip, sources: shown.sources, asOf: shown.asOf };
}

/** Saving a trip again changes nothing. */
export function saveTrip({ db, now }: BaseRuntime, userId: string, id: string): Promise<KeptTrip> {
  return db.transaction(async (tx) => {
    await lockUser(tx, userId);
    const kept = await readTrip(tx, userId, id);
    return kept.savedAt ? kept : addTrip(tx, userId, kept, now());
  });
}

/** Saves one trip in place of another, whose link, if it is shared, now shows the new one. */
export function replaceTrip({ db, now }: BaseRuntime, userId: string, id: string, trip: Itinerary): Promise<KeptTrip> {
  return db.transaction(async (tx) => {
    await lockUser(tx, userId);
    const sources = [...new Set([...sourcesOf(trip), ...(await readTrip(tx, userId, id)).sources])];
    const [old] = await tx.delete(itineraries).where(owned(userId, id)).returning();
    const [twin] = await tx.delete(itineraries).where(owned(userId, trip.id)).returning();
    const priced = { trip, sources, asOf: now().toISOString() };
    return addTrip(tx, userId, priced, now(), old?.shareToken ?? twin?.shareToken);
  });
}

/** Puts a revised trip in the place of the one that it was made from, if that is saved. */
export async function followRevision(
  runtime: BaseRuntime,
  userId: string,
  trip: Itinerary,
): Promise<KeptTrip | undefined> {
  const { id, revises = id } = trip;
  const isSaved = revises !== id && (await runtime.db.$count(itineraries, owned(userId, revises))) > 0;
  return isSaved ? replaceTrip(runtime, userId, revises, trip) : undefined;
}

/** The transaction must have locked the user. */
async function addTrip(
  tx: Database,
  userId: string,
  { trip, sources, asOf }: PricedTrip,
  savedAt: Date,
  shareToken: string | null = null,
): Promise<KeptTrip> {
  if ((await tx.$count(itineraries, eq(itineraries.userId, userId))) >= MAX_SAVED) {
    throw new AppError("too_many", {
      zh: `最多保存${MAX_SAVED}个行程，请先删除一些`,
      en: `At most ${MAX_SAVED} trips can be saved; remove one first`,
    });
  }
  const row = { userId, id: trip.id, trip, sources, asOf: new Date(asOf), savedAt, shareToken };
  await tx.insert(itineraries).values(row);
  return toKept(row);
}

export async function deleteTrip(db: Database, userId: string, id: string): Promise<void> {
  const deleted = await db.delete(itineraries).where(owned(userId, id)).returning({ id: itineraries.id });
  if (deleted.length === 0) throw noSuchTrip();
}

/**
 * Moves a guest's trips to an account. Where both have saved one trip, the account's copy stays, and takes the guest's
 * link if it has none.
 */
export async function transferTrips(tx: Database, guestId: string, userId: string): Promise<void> {
  const rows = await tx.delete(itineraries).where(eq(itineraries.userId, guestId)).returning();
  if (rows.length === 0) return;
  await tx
    .insert(itineraries)
    .values(rows.map((row) => ({ ...row, userId })))
    .onConflictDoUpdate({
      target: [itineraries.userId, itineraries.id],
      set: { shareToken: sql`coalesce(${itineraries.shareToken}, excluded.share_token)` },
    });
}
