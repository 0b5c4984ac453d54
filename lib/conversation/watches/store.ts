// A user's watches: starting, listing and stopping them.
import { and, asc, eq, gte, inArray, isNull, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import { outbox } from "@/db/schema/outbox";
import { watches } from "@/db/schema/watches";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { emailOf, lockUser } from "@/lib/identity/auth/owner";
import { isSameSecret, keyedDigest } from "@/lib/identity/privacy/keys";
import { digestOf } from "@/lib/platform/cache/digest";
import { AppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { canMail } from "@/lib/platform/mail/send";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, dayIn } from "@/lib/platform/time";
import { addressDigestOf } from "@/lib/travel/booking/limits";
import type { Watch } from "./watch";
import type { Wish } from "./wish";
import { waitsFor } from "./wording";

/** An office shares a network address, so it gets the limit of three users. */
export const MAX_WATCHES = { user: 10, address: 30 };
/** How long a search with no day is watched. */
const UNDATED_DAYS = 90;

export type WatchRow = Omit<typeof watches.$inferSelect, "wish"> & { wish: Wish };

export const IS_WAITING = isNull(watches.toldAt);

/** Today's date in the world's last time zone, so that no watch ends while its day still lasts anywhere. */
export const earliestToday = (now: Date): Day => dayIn(now, "Etc/GMT+12");

export const noSuchWatch = (): AppError =>
  new AppError("not_found", { zh: "没有这条提醒", en: "There is no such alert" });

export function toWatch(row: WatchRow, locale: Locale): Watch {
  const { id, kind, until, wish, lastDay, threadId, isSample } = row;
  return {
    id,
    kind,
    title: wish.title[locale],
    until,
    waitsFor: waitsFor(wish, locale),
    limit: until === "price" ? wish.query.maxPrice : undefined,
    lastDay,
    state: row.toldAt ? "told" : "waiting",
    threadId,
    checkedAt: row.checkedAt.toISOString(),
    isSample,
  };
}

/** A user's watches, the oldest first, including those that have sent their news. */
export async function readWatches({ db, now }: BaseRuntime, userId: string): Promise<WatchRow[]> {
  const rows = await db
    .select()
    .from(watches)
    .where(and(eq(watches.userId, userId), gte(watches.lastDay, earliestToday(now()))))
    .orderBy(asc(watches.createdAt), asc(watches.subjectKey));
  return rows as WatchRow[];
}

export async function listWatches(runtime: BaseRuntime, userId: string, locale: Locale): Promise<Watch[]> {
  return (await readWatches(runtime, userId)).map((row) => toWatch(row, locale));
}

/** Starts a watch. It replaces the user's watch of the same thing, so asking twice makes one. */
export function startWatch(
  runtime: BaseRuntime,
  actor: Actor,
  { wish, threadId, isSample }: Pick<WatchRow, "wish" | "threadId" | "isSample">,
): Promise<WatchRow> {
  const { userId } = actor;
  const { until, query, locale } = wish;
  const { maxPrice: _, sort: __, ...subject } = query;
  const [subjectKey, searchKey] = [digestOf([until, subject]), digestOf([until, query, locale])];
  const [at, addressDigest] = [runtime.now(), addressDigestOf(runtime, actor)];
  const today = earliestToday(at);
  const lastDay = (query.kind === "hotel" ? query.date : (query.endDate ?? query.date)) ?? addDays(today, UNDATED_DAYS);
  return runtime.db.transaction(async (tx) => {
    const count = (whose: SQL): Promise<number> =>
      tx.$count(watches, and(whose, IS_WAITING, gte(watches.lastDay, today)));
    await lockUser(tx, userId);
    const replaced = await tx
      .delete(watches)
      .where(and(eq(watches.userId, userId), eq(watches.subjectKey, subjectKey)))
      .returning();
    // With the watches that it took over from a guest, an account may be past the limit, and can still change them.
    const isAnother = replaced.every(({ toldAt }) => toldAt);
    if (isAnother && (await count(eq(watches.userId, userId))) >= MAX_WATCHES.user) {
      throw new AppError("too_many", {
        zh: `最多同时保留${MAX_WATCHES.user}条提醒，请先取消一条`,
        en: `You can have ${MAX_WATCHES.user} alerts at a time, so stop one first`,
      });
    }
    if (addressDigest) {
      await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${addressDigest}, 0))`);
      if ((await count(eq(watches.addressDigest, addressDigest))) >= MAX_WATCHES.address) {
        throw new AppError("too_many", {
          zh: "你所在的网络已经设了太多提醒",
          en: "Too many alerts have been set from your network",
        });
      }
    }
    const keys = { kind: query.kind, until, subjectKey, searchKey, addressDigest };
    const [row] = await tx
      .insert(watches)
      .values({ userId, threadId, ...keys, wish, lastDay, isSample, createdAt: at, checkedAt: at })
      .returning();
    await recordWrite(tx, at, actor, { action: "watch.start", subject: row?.id ?? "" });
    return row as WatchRow;
  });
}

/** Stops these of the user's watches, or all of them. Gives those that there were. */
export function stopWatches({ db, now }: BaseRuntime, actor: Actor, ids?: string[]): Promise<WatchRow[]> {
  return db.transaction(async (tx) => {
    const isMeant = ids ? inArray(sql`${watches.id}::text`, ids) : IS_WAITING;
    const rows = await tx
      .delete(watches)
      .where(and(eq(watches.userId, actor.userId), isMeant))
      .returning();
    if (!ids) await tx.delete(outbox).where(and(eq(outbox.userId, actor.userId), outbox.isPrivate));
    for (const { id } of rows) await recordWrite(tx, now(), actor, { action: "watch.stop", subject: id });
    return rows as WatchRow[];
  });
}

/** The token for the link in a watch's email. Whoever has it can stop the user's watches, and do nothing else. */
export function stopToken({ secret }: BaseRuntime, userId: string): string {
  return `${userId}.${keyedDigest(secret, "token", `stop watches ${userId}`)}`;
}

export async function stopByLink(runtime: BaseRuntime, token: string): Promise<void> {
  const [userId = ""] = token.split(".");
  if (!isSameSecret(token, stopToken(runtime, userId))) {
    throw new AppError("invalid_request", {
      zh: "链接不完整，请从邮件里重新打开",
      en: "The link is incomplete. Open it again from the email",
    });
  }
  await stopWatches(runtime, { userId, channel: "web" });
}

/** Moves a guest's watches to an account. Of two watches of one thing, the account's own stays. */
export async function transferWatches(tx: Database, guestId: string, userId: string): Promise<void> {
  const own = tx
    .select({ key: watches.subjectKey })
    .from(watches)
    .where(and(eq(watches.userId, userId), IS_WAITING));
  await tx.delete(watches).where(and(eq(watches.userId, guestId), inArray(watches.subjectKey, own)));
  await tx.update(watches).set({ userId }).where(eq(watches.userId, guestId));
}

export type Reach = { by: "mail"; email: string } | { by: "noMail" | "guest" | "unverified" };

/** Whether a user is told by email as well as in the thread, and if not, why not. */
export async function reachOf({ db, config }: BaseRuntime, userId: string): Promise<Reach> {
  if (!canMail(config)) return { by: "noMail" };
  const [owner] = await db.select().from(user).where(eq(user.id, userId));
  const email = owner && emailOf(owner);
  if (!email) return { by: "guest" };
  return owner.emailVerified ? { by: "mail", email } : { by: "unverified" };
}
