import { and, desc, eq, sql } from "drizzle-orm";
import { messages } from "@/db/schema/chat";
import type { StepResult } from "../coordinator/result";
import type { Runtime } from "../runtime";
import type { ChatMessage } from "./message";

/** The thread's latest result that showed the item with this id, holding that item alone. */
export async function recallItem({ db }: Runtime, threadId: string, id: string): Promise<StepResult | undefined> {
  const hasIt = sql`strpos(${messages.parts}::text, ${`"id":${JSON.stringify(id)}`}) > 0`;
  const [row] = await db
    .select({ parts: messages.parts })
    .from(messages)
    .where(and(eq(messages.threadId, threadId), eq(messages.role, "assistant"), hasIt))
    .orderBy(desc(messages.position))
    .limit(1);
  return ((row?.parts ?? []) as ChatMessage["parts"])
    .flatMap((part) => (part.type === "data-result" ? part.data : []))
    .map((result) => ({ ...result, items: result.items.filter((item) => Object(item).id === id) }))
    .findLast(({ items }) => items.length > 0);
}
