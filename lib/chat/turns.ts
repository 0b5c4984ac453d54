// What a turn reads from its thread, and what it leaves there.
import { desc, eq } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { messages, threads } from "@/db/schema/chat";
import { history, profiles } from "@/db/schema/memory";
import type { NewRequest } from "../memory/history";
import { type Profile, toProfile } from "../memory/profile";
import type { Runtime } from "../runtime";
import type { TraceRecord } from "../trace/span";
import { saveTrace } from "../trace/store";
import { summarise } from "../trace/summary";
import { type ChatMessage, textOf } from "./message";
import { noSuchThread } from "./threads";

export const HISTORY_LENGTH = 10;
const TITLE_LENGTH = 60;

export interface PastMessage {
  role: "user" | "assistant";
  text: string;
}

/** A thread's task memory, which a new thread lacks, and its user's profile. Throws if it is another user's thread. */
export async function loadContext(
  { db }: Runtime,
  userId: string,
  threadId: string,
): Promise<{ task: unknown; profile: Profile }> {
  const [row] = await db
    .select({
      owner: threads.userId,
      task: threads.task,
      preferences: profiles.preferences,
      remembers: profiles.remembers,
    })
    .from(user)
    .leftJoin(threads, eq(threads.id, threadId))
    .leftJoin(profiles, eq(profiles.userId, user.id))
    .where(eq(user.id, userId));
  if (row?.owner && row.owner !== userId) throw noSuchThread();
  return { task: row?.task ?? undefined, profile: toProfile(row) };
}

/** The last messages, oldest first. */
export async function loadHistory({ db }: Runtime, threadId: string): Promise<PastMessage[]> {
  const rows = await db
    .select({ role: messages.role, text: messages.text })
    .from(messages)
    .where(eq(messages.threadId, threadId))
    .orderBy(desc(messages.position))
    .limit(HISTORY_LENGTH);
  return rows.reverse();
}

export interface FinishedTurn {
  userId: string;
  threadId: string;
  question: ChatMessage;
  answer: ChatMessage;
  task: unknown;
  requests: NewRequest[];
  trace: TraceRecord;
}

export async function saveTurn(
  runtime: Runtime,
  { userId, threadId, question, answer, task, requests, trace }: FinishedTurn,
): Promise<void> {
  const now = runtime.now();
  const title = [...textOf(question).replace(/\s+/g, " ")].slice(0, TITLE_LENGTH).join("");
  await runtime.db.transaction(async (tx) => {
    const saved = await tx
      .insert(threads)
      .values({ id: threadId, userId, title, task, createdAt: now, updatedAt: now })
      .onConflictDoUpdate({ target: threads.id, set: { task, updatedAt: now }, setWhere: eq(threads.userId, userId) })
      .returning({ id: threads.id });
    if (saved.length === 0) throw noSuchThread();
    const rows = [question, answer].map((message) => ({
      ...message,
      role: message.role as PastMessage["role"],
      threadId,
      text: textOf(message),
      createdAt: now,
    }));
    await tx.insert(messages).values(rows);
    if (requests.length > 0)
      await tx.insert(history).values(requests.map((request) => ({ ...request, threadId, createdAt: now })));
    await saveTrace(tx, threadId, trace, summarise(trace, question, answer));
  });
}
