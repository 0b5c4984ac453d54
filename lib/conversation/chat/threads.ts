import { and, asc, desc, eq, exists, ilike, or, type SQL } from "drizzle-orm";
import type { Database } from "@/db/client";
import { messages, threads } from "@/db/schema/chat";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { ChatMessage, ThreadSummary } from "./message";

const MAX_LISTED = 200;

/** Also the error for another user's thread, so that nobody can learn that it exists. */
export function noSuchThread(): AppError {
  return new AppError("not_found", "There is no such thread.");
}

const owned = (userId: string, id: string): SQL | undefined => and(eq(threads.id, id), eq(threads.userId, userId));

/** The newest first. `search` looks in titles and messages. */
export async function listThreads({ db }: BaseRuntime, userId: string, search = ""): Promise<ThreadSummary[]> {
  const pattern = `%${search.replace(/[\\%_]/g, "\\$&")}%`;
  const mentions = db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.threadId, threads.id), ilike(messages.text, pattern)));
  const rows = await db
    .select({ id: threads.id, title: threads.title, updatedAt: threads.updatedAt, newsId: threads.newsId })
    .from(threads)
    .where(and(eq(threads.userId, userId), search ? or(ilike(threads.title, pattern), exists(mentions)) : undefined))
    .orderBy(desc(threads.updatedAt))
    .limit(MAX_LISTED);
  return rows.map(({ newsId, ...row }) => ({
    ...row,
    updatedAt: row.updatedAt.toISOString(),
    ...(newsId && { hasNews: true }),
  }));
}

/** Stored messages, the oldest first unless `order` is `desc`. */
export async function selectMessages(
  db: Database,
  where: SQL | undefined,
  { limit, order = asc }: { limit?: number; order?: typeof asc } = {},
): Promise<ChatMessage[]> {
  const all = db
    .select({ id: messages.id, role: messages.role, parts: messages.parts, metadata: messages.metadata })
    .from(messages)
    .where(where)
    .orderBy(order(messages.position));
  const rows = await (limit ? all.limit(limit) : all);
  return rows.map((row) => ({ ...row, metadata: row.metadata ?? undefined }) as ChatMessage);
}

export async function renameThread({ db }: BaseRuntime, userId: string, id: string, title: string): Promise<void> {
  const renamed = await db.update(threads).set({ title }).where(owned(userId, id)).returning({ id: threads.id });
  if (renamed.length === 0) throw noSuchThread();
}

export async function deleteThread({ db }: BaseRuntime, userId: string, id: string): Promise<void> {
  const deleted = await db.delete(threads).where(owned(userId, id)).returning({ id: threads.id });
  if (deleted.length === 0) throw noSuchThread();
}
