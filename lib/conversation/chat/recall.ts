import { and, desc, eq, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { messages, threads } from "@/db/schema/chat";
import type { StepResult } from "@/lib/travel/result";
import type { ChatMessage } from "./message";

/** The latest result, in one thread or in all of a user's, that showed the item with this id. It holds that item alone. */
export async function recallItem(
  db: Database,
  among: { threadId: string } | { userId: string },
  id: string,
): Promise<StepResult | undefined> {
  const isAmong = "userId" in among ? eq(threads.userId, among.userId) : eq(threads.id, among.threadId);
  // The text only narrows the search: a reply may name an item that it does not show.
  const mentionsIt = sql`strpos(${messages.parts}::text, ${`"id":${JSON.stringify(id)}`}) > 0`;
  const replies = await db
    .select({ parts: messages.parts })
    .from(messages)
    .innerJoin(threads, eq(threads.id, messages.threadId))
    .where(and(isAmong, eq(messages.role, "assistant"), mentionsIt))
    .orderBy(desc(messages.position));
  return replies
    .flatMap(({ parts }) => (parts as ChatMessage["parts"]).toReversed())
    .flatMap((part) => (part.type === "data-result" ? part.data : []))
    .map((result) => ({ ...result, items: result.items.filter((item) => Object(item).id === id) }))
    .find(({ items }) => items.length > 0);
}
