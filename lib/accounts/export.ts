// All that is kept of one user, for that user. A table that belongs to a user needs a line here.
import { desc, eq } from "drizzle-orm";
import { a2aEvents, a2aTasks } from "@/db/schema/a2a";
import { auditLog } from "@/db/schema/audit";
import { session, user } from "@/db/schema/auth";
import { messages, threads } from "@/db/schema/chat";
import { enquiries } from "@/db/schema/enquiries";
import { history } from "@/db/schema/memory";
import { orders } from "@/db/schema/orders";
import { outbox } from "@/db/schema/outbox";
import { claims } from "@/db/schema/payments";
import { readProfile } from "@/lib/conversation/memory/profile";
import { listTrips } from "@/lib/conversation/saved-trips/store";
import { readWatches, toWatch } from "@/lib/conversation/watches/store";
import type { Actor } from "@/lib/identity/audit/record";
import { emailOf } from "@/lib/identity/auth/owner";
import { listKeys } from "@/lib/identity/keys/keys";
import { listConnections } from "@/lib/identity/oauth/connections";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { presentOrders } from "@/lib/travel/booking/present";
import { listTravellers } from "@/lib/travel/booking/travellers";

/**
 * Exports the user's data in full. Secrets are left out and document numbers stay masked, since no password is asked
 * for.
 */
export async function exportUser(runtime: BaseRuntime, actor: Actor): Promise<Record<string, unknown>> {
  const { db } = runtime;
  const { userId } = actor;
  await expireHolds(runtime);
  const [own] = await db.select().from(user).where(eq(user.id, userId));
  const ordered = await db.select().from(orders).where(eq(orders.userId, userId)).orderBy(desc(orders.position));
  return {
    exportedAt: runtime.now(),
    account: own && {
      id: own.id,
      email: emailOf(own) ?? null,
      emailVerified: own.emailVerified,
      role: own.role,
      createdAt: own.createdAt,
    },
    ...(await readProfile(db, userId)),
    history: await db
      .select({
        at: history.createdAt,
        text: history.text,
        skill: history.skill,
        args: history.args,
        summary: history.summary,
      })
      .from(history)
      .innerJoin(threads, eq(threads.id, history.threadId))
      .where(eq(threads.userId, userId))
      .orderBy(history.id),
    threads: await threadsOf(runtime, userId),
    enquiries: await db
      .select({ threadId: threads.id, at: enquiries.createdAt, wanted: enquiries.wanted, contact: enquiries.contact })
      .from(enquiries)
      .innerJoin(threads, eq(threads.id, enquiries.threadId))
      .where(eq(threads.userId, userId))
      .orderBy(enquiries.createdAt),
    orders: await presentOrders(runtime, ordered),
    reportedPayments: await db
      .select({
        order: orders.reference,
        at: claims.createdAt,
        amount: claims.amount,
        note: claims.note,
        state: claims.state,
        reason: claims.reason,
      })
      .from(claims)
      .innerJoin(orders, eq(orders.id, claims.accountId))
      .where(eq(orders.userId, userId))
      .orderBy(claims.position),
    itineraries: (await listTrips(db, userId)).map(({ sharePath, ...kept }) => ({
      ...kept,
      shared: Boolean(sharePath),
    })),
    watches: (await readWatches(runtime, userId)).map((row) => ({
      ...toWatch(row, row.wish.locale),
      search: row.wish.query,
    })),
    // A mail's recipient and text are left out, since it may be one to an operator about this user.
    unsentMail: await db
      .select({ at: outbox.createdAt, subject: outbox.subject })
      .from(outbox)
      .where(eq(outbox.userId, userId))
      .orderBy(outbox.position),
    travellers: await listTravellers(runtime, actor),
    keys: await listKeys(runtime, actor),
    connections: await listConnections(runtime, actor),
    sessions: await db
      .select({ createdAt: session.createdAt, expiresAt: session.expiresAt })
      .from(session)
      .where(eq(session.userId, userId)),
    agentEvents: await db
      .select({ taskId: a2aTasks.id, agent: a2aTasks.agent, event: a2aEvents.event })
      .from(a2aEvents)
      .innerJoin(a2aTasks, eq(a2aTasks.id, a2aEvents.taskId))
      .where(eq(a2aTasks.userId, userId))
      .orderBy(a2aEvents.position),
    // `door` is the released name of the channel.
    activity: await db
      .select({ at: auditLog.at, door: auditLog.door, action: auditLog.action, subject: auditLog.subject })
      .from(auditLog)
      .where(eq(auditLog.userId, userId))
      .orderBy(auditLog.id),
  };
}

async function threadsOf({ db }: BaseRuntime, userId: string): Promise<object[]> {
  const isTheirs = eq(threads.userId, userId);
  const { id, title, createdAt } = threads;
  const all = await db.select({ id, title, createdAt }).from(threads).where(isTheirs).orderBy(createdAt);
  const byThread = new Map(all.map((thread) => [thread.id, { ...thread, messages: [] as object[] }]));
  const { threadId, role, text, parts } = messages;
  const said = await db
    .select({ threadId, at: messages.createdAt, role, text, parts })
    .from(messages)
    .innerJoin(threads, eq(threads.id, threadId))
    .where(isTheirs)
    .orderBy(messages.position);
  for (const { threadId: of, ...message } of said) byThread.get(of)?.messages.push(message);
  return [...byThread.values()];
}
