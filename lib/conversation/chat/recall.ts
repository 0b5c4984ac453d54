// Finds what stored replies showed.
import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { messages, threads } from "@/db/schema/chat";
import type { StepResult } from "@/lib/travel/result";
import type { ChatMessage } from "./message";
import { type Card, cardsIn, idOf } from "./screen";

/** How far back to look in a thread that does not say which of its replies are in reach. */
const RECENT_REPLIES = 6;

/** Whether a message's parts have this field, at any depth. It searches their text, which is quicker than parsing. */
export function hasField(name: string, value: string): SQL {
  return sql`strpos(${messages.parts}::text, ${`"${name}":${JSON.stringify(value)}`}) > 0`;
}

async function cardsWhere(db: Database, where: SQL | undefined, limit: number): Promise<Card[]> {
  const replies = await db
    .select({ id: messages.id, parts: messages.parts })
    .from(messages)
    .innerJoin(threads, eq(threads.id, messages.threadId))
    .where(and(where, eq(messages.role, "assistant")))
    .orderBy(desc(messages.position))
    .limit(limit);
  return replies.flatMap((reply) => cardsIn(reply as ChatMessage));
}

/** The cards of these replies, or else of the last few; the newest reply's first. */
export async function recallCards(db: Database, threadId: string, messageIds?: string[]): Promise<Card[]> {
  if (messageIds?.length === 0) return [];
  const where = and(eq(messages.threadId, threadId), messageIds && inArray(messages.id, messageIds));
  return cardsWhere(db, where, messageIds?.length ?? RECENT_REPLIES);
}

type Among = { threadId: string } | { userId: string };

/** The latest card, in one thread or in all of a user's, that showed the item with this id. */
export async function recallCard(db: Database, among: Among, id: string): Promise<Card | undefined> {
  const isAmong = "userId" in among ? eq(threads.userId, among.userId) : eq(threads.id, among.threadId);
  // A reply may name an item that it does not show, so the cards are checked too.
  const cards = await cardsWhere(db, and(isAmong, hasField("id", id)), 100);
  return cards.find(({ items }) => items.some((item) => idOf(item) === id));
}

/** The result that last showed the item with this id, without its other items. */
export async function recallItem(db: Database, among: Among, id: string): Promise<StepResult | undefined> {
  const card = await recallCard(db, among, id);
  if (!card) return undefined;
  const { messageId: _, args: __, ...result } = card;
  return { ...result, items: card.items.filter((item) => idOf(item) === id) };
}
