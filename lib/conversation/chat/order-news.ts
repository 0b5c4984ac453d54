// News of an order, in the thread where it was booked.
import { randomUUID } from "node:crypto";
import { and, desc, eq, sql } from "drizzle-orm";
import { messages, threads } from "@/db/schema/chat";
import type { Mail } from "@/lib/platform/mail/send";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import type { Order } from "@/lib/travel/booking/order";
import { isAnswering, postNews } from "./news";

/**
 * Posts the news in the thread that last showed the order, or in a new thread if there is none or that one is busy.
 * A user with no thread at all does not use the chat: nothing is posted, and the result is false. `db` must be a
 * transaction that has locked the user.
 */
export async function postOrderNews(
  runtime: BaseRuntime,
  userId: string,
  order: Order,
  { subject, text }: Omit<Mail, "to">,
): Promise<boolean> {
  const { db } = runtime;
  const isTheirs = eq(threads.userId, userId);
  if ((await db.$count(threads, isTheirs)) === 0) return false;
  const [last] = await db
    .select({ id: threads.id })
    .from(messages)
    .innerJoin(threads, eq(threads.id, messages.threadId))
    .where(and(isTheirs, eq(messages.role, "assistant"), sql`strpos(${messages.parts}::text, ${order.id}) > 0`))
    .orderBy(desc(messages.position))
    .limit(1);
  const id = last && !(await isAnswering(runtime, last.id)) ? last.id : randomUUID();
  await postNews(
    runtime,
    { id, userId, title: subject },
    {
      id: randomUUID(),
      role: "assistant",
      metadata: { traceId: "", route: "rules", modelCalls: 0, complete: true },
      parts: [
        { type: "data-order", id: order.id, data: order },
        { type: "text", text: escapeMarkdown(`${subject}\n\n${text}`), state: "done" },
      ],
    },
  );
  return true;
}
