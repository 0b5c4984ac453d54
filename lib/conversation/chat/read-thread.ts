// Reads a thread for its user: all of it, or one page of its messages.
import { and, desc, eq, inArray, lt, type SQL } from "drizzle-orm";
import type { Database } from "@/db/client";
import { messages, threads } from "@/db/schema/chat";
import { enquiries } from "@/db/schema/enquiries";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { ChatMessage, ThreadPage } from "./message";
import { markSeen } from "./news";
import { readOpenTurn } from "./open-turn";
import { hasField } from "./recall";
import { noSuchThread, selectMessages } from "./threads";

interface Paging {
  /** How many stored messages to give at most. */
  limit?: number;
  /** The id of a message of this thread. */
  before?: string;
}

/**
 * While a turn runs, the last message is the user's, and sending it again gives that turn's stream. Only the newest
 * page has that turn, and only reading the newest page marks the thread's news as seen.
 */
export async function readThread(
  runtime: BaseRuntime,
  userId: string,
  id: string,
  { limit, before }: Paging = {},
): Promise<ThreadPage> {
  const { db } = runtime;
  const thread = await readOpenTurn(runtime, userId, id);
  if (!thread) throw noSuchThread();
  const { title, open } = thread;

  const isEarlier = before === undefined ? undefined : lt(messages.position, await positionOf(db, id, before));
  const where = and(eq(messages.threadId, id), isEarlier);
  // One more than was asked for shows whether there is another page.
  const found = await selectMessages(db, where, { limit: limit && limit + 1, order: desc });
  const stored = found.slice(0, limit).reverse();
  const nextBefore = found.length > stored.length ? stored[0]?.id : undefined;
  if (before !== undefined) return { title, messages: stored, nextBefore };

  const last = stored.at(-1);
  if (thread.hasNews && last) await markSeen(runtime, id, last);
  // The open turn may have been stored between the two reads.
  const isOpen = open && !found.some((message) => message.id === open.question.id);
  const unfinished = isOpen ? [open.question, ...(open.isInterrupted ? [open.answer] : [])] : [];
  const context = nextBefore ? await readContext(db, id, stored) : undefined;
  return { title, messages: [...stored, ...unfinished], nextBefore, context };
}

/** A message of another thread, or of another user, is refused exactly as one that does not exist. */
async function positionOf(db: Database, threadId: string, messageId: string): Promise<number> {
  const [row] = await db
    .select({ position: messages.position })
    .from(messages)
    .where(and(eq(messages.threadId, threadId), eq(messages.id, messageId)))
    .orderBy(messages.position)
    .limit(1);
  if (row) return row.position;
  throw new AppError("invalid_request", {
    zh: "before: 必须是这个对话中某条消息的 id",
    en: "before: must be the id of a message in this thread",
  });
}

/** What `readContext` needs of a thread's task memory. */
interface Remembered {
  cards?: [messageId: string, stepId: string][];
  brief?: unknown;
  order?: unknown;
}

/**
 * The replies from before the newest page that the conversation still rests on, oldest first: those with cards within
 * reach, and the last to show the brief, the enquiry and an order that awaits an answer. Searching a long thread is
 * slow, so each is looked for only when the page lacks it and the thread is known to have it.
 */
async function readContext(db: Database, threadId: string, page: ChatMessage[]): Promise<ChatMessage[]> {
  const [thread] = await db
    .select({ task: threads.task, enquiryId: enquiries.id })
    .from(threads)
    .leftJoin(enquiries, eq(enquiries.threadId, threads.id))
    .where(eq(threads.id, threadId));
  const { cards = [], brief, order }: Remembered = thread?.task ?? {};
  const isReply = and(eq(messages.threadId, threadId), eq(messages.role, "assistant"));
  const lacks = (type: string): boolean => !page.some(({ parts }) => parts.some((part) => part.type === type));

  const searches: SQL[] = [];
  if (brief && lacks("data-brief")) searches.push(hasField("type", "data-brief"));
  if (order && lacks("data-order")) searches.push(hasField("type", "data-order"));
  if (thread?.enquiryId) searches.push(hasField("id", thread.enquiryId));
  const latest = await Promise.all(
    searches.map((search) => selectMessages(db, and(isReply, search), { limit: 1, order: desc })),
  );

  const wanted = [...cards.map(([messageId]) => messageId), ...latest.flat().map(({ id }) => id)];
  const missing = wanted.filter((id) => !page.some((message) => message.id === id));
  return missing.length > 0 ? selectMessages(db, and(isReply, inArray(messages.id, missing))) : [];
}
