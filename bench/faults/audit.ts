// Compares what the guests were told with what the database holds. Each fault is given in words.
import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { threads } from "@/db/schema/chat";
import { orders } from "@/db/schema/orders";
import type { ChatMessage } from "@/lib/conversation/chat/message";
import type { Guest } from "./guest";

/** Every accepted message is there once, with one answer after it, which is the one that its user saw. */
export async function turnFaults({ threadId, turns, call }: Guest): Promise<string[]> {
  const accepted = turns.filter(({ isAccepted }) => isAccepted);
  if (accepted.length === 0) return [];
  const { messages = [] } = (await call<{ messages: ChatMessage[] }>(`/api/threads/${threadId}`)) ?? {};
  const faults: string[] = accepted.flatMap(({ messageId, ending }, at) => {
    const [question, answer] = messages.slice(2 * at);
    if (question?.id !== messageId) return "is missing, or out of order";
    if (!answer?.metadata) return "never ended";
    return ending && JSON.stringify(ending) !== JSON.stringify(answer.metadata) ? "has another answer" : [];
  });
  if (messages.length > 2 * accepted.length) faults.push("is there twice");
  return faults.map((fault) => `A turn of thread ${threadId} ${fault}`);
}

export async function orderFaults(db: Database, { threadId, orders: shown }: Guest): Promise<string[]> {
  const stored = await db
    .select({ id: orders.id, status: orders.status })
    .from(orders)
    .innerJoin(threads, eq(threads.userId, orders.userId))
    .where(eq(threads.id, threadId));
  const faults = [...shown.values()].flatMap(({ id, status }) => {
    const now = stored.find((row) => row.id === id)?.status ?? "lost";
    return now === status ? [] : `Order ${id} was shown as ${status}, and is ${now}`;
  });
  if (stored.length > 1) faults.push(`The guest of thread ${threadId} has ${stored.length} orders`);
  if (stored.length > 0 && shown.size === 0) faults.push(`The guest of thread ${threadId} never saw their order`);
  return faults;
}
