// News is a message that answers no question: an alert, a change to an order, or a reply from staff. Until the user
// has opened it, "the second" and "yes" still refer to what they last saw.
import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import { messages, threads } from "@/db/schema/chat";
import { enquiries } from "@/db/schema/enquiries";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Step } from "../coordinator/step";
import { type ChatMessage, textOf } from "./message";

/** Whether a turn is running. `db` must be a transaction: the thread is locked, so no turn begins until it ends. */
export async function isAnswering({ db, now }: BaseRuntime, id: string): Promise<boolean> {
  const [row] = await db.select({ until: threads.leaseUntil }).from(threads).where(eq(threads.id, id)).for("update");
  return Boolean(row?.until && row.until > now());
}

/** Adds the message to the thread, creating the thread if need be, and moves the thread to the top of the list. */
export async function postNews(
  { db, now }: BaseRuntime,
  thread: { id: string; userId: string; title: string },
  message: ChatMessage,
): Promise<void> {
  const set = { newsId: message.id, updatedAt: now() };
  await db
    .insert(threads)
    .values({ ...thread, ...set, createdAt: now() })
    .onConflictDoUpdate({ target: threads.id, set });
  await db
    .insert(messages)
    .values({ ...message, role: "assistant", threadId: thread.id, text: textOf(message), createdAt: now() });
}

/** The parts of a thread's task memory that are kept after news. A question that the last reply asked is dropped. */
interface Kept {
  steps?: Step[];
  earlier?: Step[];
  cards?: [string, string][];
}

/** Marks the thread as read, if `last` is still its newest message. If `last` is news, follow-ups then refer to it. */
export async function markSeen({ db }: BaseRuntime, threadId: string, last: ChatMessage): Promise<void> {
  await db.transaction(async (tx) => {
    const isUnseen = and(eq(threads.id, threadId), isNotNull(threads.newsId), isNull(threads.lease));
    const [thread] = await tx.select().from(threads).where(isUnseen).for("update");
    const [newest] = await tx
      .select({ id: messages.id })
      .from(messages)
      .where(eq(messages.threadId, threadId))
      .orderBy(desc(messages.position))
      .limit(1);
    if (!thread || newest?.id !== last.id) return;
    const task = thread.newsId === last.id ? taskAfter(last, thread.task ?? {}) : undefined;
    await tx.update(threads).set({ newsId: null, task }).where(isUnseen);
    // The user has now seen what staff wrote, so it need not be mailed.
    await tx.update(enquiries).set({ unseenFrom: null }).where(eq(enquiries.threadId, threadId));
  });
}

/** A task memory in which the next message answers no question of the assistant's. */
export function withNothingAsked<Task extends object>(task: Task): Task {
  return {
    ...task,
    order: undefined,
    waiting: undefined,
    failed: undefined,
    watched: undefined,
    enquired: undefined,
    before: undefined,
  };
}

function taskAfter({ id, parts }: ChatMessage, before: Kept): object {
  const { steps: open = [], earlier = [], cards = [] } = before;
  const steps = parts.find((part) => part.type === "data-plan")?.data.steps;
  if (!steps) return withNothingAsked({ ...before, steps: open, earlier, cards });
  return {
    steps,
    earlier: [...open, ...earlier],
    cards: [...steps.map((step) => [id, step.id]), ...cards],
    brief: parts.find((part) => part.type === "data-brief")?.data,
  };
}
