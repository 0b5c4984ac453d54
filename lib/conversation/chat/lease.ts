// A thread runs one turn at a time. Its row holds that turn under a lease, which runs out if the server dies.

import { randomUUID } from "node:crypto";
import { and, type Column, eq, isNotNull, isNull, lte, notExists, type SQL, sql } from "drizzle-orm";
import { messages, threads } from "@/db/schema/chat";
import { profiles } from "@/db/schema/memory";
import { orders } from "@/db/schema/orders";
import { slot, statement } from "@/db/statement";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { IS_SHOP } from "@/lib/travel/goods";
import { type Profile, toProfile } from "../memory/profile";
import { type ChatMessage, textOf } from "./message";
import { noSuchThread } from "./threads";

export const LEASE_MS = 15_000;
const TITLE_LENGTH = 60;

/** The question and the ids of a turn. They stay the same if another server takes the turn over. */
export interface OpenTurn {
  question: ChatMessage;
  answerId: string;
  traceId: string;
  /** The user wrote the question before they had all of the last reply, so it cannot be a yes to that reply. */
  isEarly?: boolean;
}

/** How far a running turn has come. */
export interface Progress {
  answer: ChatMessage;
  /** The work that is done, which a second attempt need not repeat. */
  work: unknown;
}

export interface Lease {
  id: string;
  threadId: string;
  turn: OpenTurn;
  /** Present when the turn is taken over from an attempt that was interrupted. */
  progress?: Progress;
  /** The thread's task memory, which a new thread lacks. */
  task: unknown;
  profile: Profile;
  /** Whether the user has a hold or a booking. Most have none, and their turns skip the query for orders. */
  hasOrders: boolean;
  withStaff: boolean;
  /** Whether an operator has set anything up. Without one, no turn searches the shop's documents and products. */
  isShop: boolean;
}

export const NO_TURN = { lease: null, leaseUntil: null, turn: null, progress: null, stop: false };

const until = ({ now }: BaseRuntime): Date => new Date(now().getTime() + LEASE_MS);

/** The columns of a `Lease`. */
function granted(userId: string | SQL) {
  const profile = sql<Parameters<typeof toProfile>[0] | null>`(
    select json_build_object('preferences', own.preferences, 'remembers', own.remembers)
    from ${profiles} own where own.user_id = ${userId})`;
  const { lease: id, id: threadId, turn, progress, task, withStaff } = threads;
  const hasOrders = sql<boolean>`exists (
    select from ${orders} own where own.user_id = ${userId} and own.status in ('held', 'requested', 'confirmed'))`;
  return { id, threadId, turn, progress, task, profile, hasOrders, withStaff, isShop: IS_SHOP };
}

function toLease(row?: Record<string, unknown>): Lease | undefined {
  if (!row) return undefined;
  const profile = toProfile((row.profile ?? undefined) as Parameters<typeof toProfile>[0]);
  return { ...row, progress: row.progress ?? undefined, task: row.task ?? undefined, profile } as Lease;
}

const taking = statement((db) => {
  const [id, userId] = [slot("id", threads.id), slot("userId", threads.userId)];
  const [messageId, now] = [slot("messageId", threads.messageId), slot("now", threads.updatedAt)];
  const set = {
    lease: slot("lease", threads.lease),
    leaseUntil: slot("leaseUntil", threads.leaseUntil),
    turn: slot("turn", threads.turn),
    messageId,
    updatedAt: now,
  };
  const stored = db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.threadId, id), eq(messages.id, messageId)));
  // The row's own copy of the id covers a message that was saved while this statement waited for the row.
  const isNew = and(sql`${threads.messageId} is distinct from ${messageId}`, notExists(stored));
  return db
    .insert(threads)
    .values({ id, userId, title: slot("title", threads.title), createdAt: now, ...set })
    .onConflictDoUpdate({
      target: threads.id,
      set,
      setWhere: and(eq(threads.userId, userId), isNull(threads.lease), isNew),
    })
    .returning(granted(userId));
});

/**
 * Takes the thread for a turn, creating it if need be, in one statement since every turn pays for it. Gives nothing if
 * the thread is busy, is another user's, or already has the message.
 */
export async function takeLease(
  runtime: BaseRuntime,
  userId: string,
  id: string,
  turn: OpenTurn,
): Promise<Lease | undefined> {
  const title = [...textOf(turn.question).replace(/\s+/g, " ")].slice(0, TITLE_LENGTH).join("");
  const lease = { lease: randomUUID(), leaseUntil: until(runtime), turn, messageId: turn.question.id };
  const [row] = await taking(runtime.db).execute({ id, userId, title, now: runtime.now(), ...lease });
  return toLease(row);
}

/** Takes on a turn whose lease has run out. */
export async function takeOver(
  runtime: BaseRuntime,
  userId: string,
  id: string,
  old: string,
): Promise<Lease | undefined> {
  const [row] = await runtime.db
    .update(threads)
    .set({ lease: randomUUID(), leaseUntil: until(runtime), stop: false })
    .where(and(eq(threads.id, id), eq(threads.lease, old), lte(threads.leaseUntil, runtime.now())))
    .returning(granted(userId));
  return toLease(row);
}

export const isHeldBy = ({ id, threadId }: Record<"id" | "threadId", string | SQL>): SQL | undefined =>
  and(eq(threads.id, threadId), eq(threads.lease, id));

const renewing = statement((db) => {
  const isAmong = (column: Column, name: string): SQL =>
    sql`${column} = any(string_to_array(${sql.placeholder(name)}, ',')::uuid[])`;
  return db
    .update(threads)
    .set({ leaseUntil: slot("until", threads.leaseUntil) })
    .where(and(isAmong(threads.id, "threadIds"), isAmong(threads.lease, "ids")))
    .returning({ lease: threads.lease, stop: threads.stop });
});

/** Extends the leases, and gives the ids of those whose turns should go on: still held, and not asked to stop. */
export async function renewLeases(runtime: BaseRuntime, leases: Lease[]): Promise<Set<string | null>> {
  const [ids, threadIds] = [leases.map(({ id }) => id).join(), leases.map(({ threadId }) => threadId).join()];
  const rows = await renewing(runtime.db).execute({ ids, threadIds, until: until(runtime) });
  return new Set(rows.filter(({ stop }) => !stop).map(({ lease }) => lease));
}

export async function saveProgress(
  runtime: BaseRuntime,
  lease: Lease,
  progress: Progress,
  isGivenUp = false,
): Promise<void> {
  const leaseUntil = isGivenUp ? runtime.now() : undefined;
  await runtime.db.update(threads).set({ progress, leaseUntil }).where(isHeldBy(lease));
}

/** Undoes `takeLease` for a message that was then refused. A thread that the message created is deleted. */
export async function dropLease({ db }: BaseRuntime, lease: Lease): Promise<void> {
  const stored = db.select({ id: messages.id }).from(messages).where(eq(messages.threadId, lease.threadId));
  await db.delete(threads).where(and(isHeldBy(lease), notExists(stored)));
  await db
    .update(threads)
    .set({ ...NO_TURN, messageId: null })
    .where(isHeldBy(lease));
}

/** Marks the thread's running turn to be stopped, and gives its lease's id. Gives nothing if no turn is running. */
export async function askToStop({ db }: BaseRuntime, userId: string, id: string): Promise<string | undefined> {
  const isOwn = and(eq(threads.id, id), eq(threads.userId, userId));
  const [row] = await db
    .update(threads)
    .set({ stop: true })
    .where(and(isOwn, isNotNull(threads.lease)))
    .returning({ lease: threads.lease });
  if (!row && (await db.$count(threads, isOwn)) === 0) throw noSuchThread();
  return row?.lease ?? undefined;
}
