// What a turn reads from its thread, and what it leaves there.
import { setTimeout as sleep } from "node:timers/promises";
import { and, desc, eq, gte, sql } from "drizzle-orm";
import { messages, threads, traces } from "@/db/schema/chat";
import { history } from "@/db/schema/memory";
import { filling, slot, slots, statement } from "@/db/statement";
import { maskContacts } from "@/lib/identity/privacy/contacts";
import { hasCode, messageOf } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import type { TraceRecord } from "@/lib/platform/trace/span";
import { isReply, type Passage } from "@/lib/travel/knowledge/api";
import type { NewRequest } from "../memory/history";
import { isHeldBy, type Lease, NO_TURN } from "./lease";
import { type ChatMessage, textOf } from "./message";
import { summarise } from "./summary";
import { selectMessages } from "./threads";

const HISTORY_LENGTH = 10;
const PAST_MESSAGE_CHARS = 400;
const LAST_MESSAGE_CHARS = 1200;
const END_CHARS = 120;
const CONTACT = /[\w.+-]+@[\w-]+\.[\w.]+|\+\d[\d ()-]{7,}\d|\d{3,4}[ -]\d{3,4}[ -]\d{4}|\d{9,}/g;
/** The waits between attempts to save, which add up to enough for a database to restart. */
const SAVE_AGAIN_MS = [200, 1000, 3000, 6000];
const NOT_NULL_VIOLATION = "23502";

interface PastMessage {
  role: "user" | "assistant" | "staff";
  text: string;
  /** The names and payment details on the orders that the message showed, which a model must not see. */
  details?: string[];
}

type Parts = ChatMessage["parts"];

/** The last of these messages, as a model gets them: with no traveller's name and no way to reach or pay anyone. */
export function asHistory(past: PastMessage[]): string[] {
  const details = past.flatMap(({ details = [] }) => details).sort((a, b) => b.length - a.length);
  return past.slice(-HISTORY_LENGTH).map(({ role, text }, at, kept) => {
    const masked = maskContacts(
      details.reduce((rest, detail) => rest.replaceAll(detail, "…"), text).replace(CONTACT, "…"),
    );
    const room = role === "user" || at === kept.length - 1 ? LAST_MESSAGE_CHARS : PAST_MESSAGE_CHARS;
    // A long message is cut in the middle, since a reply asks its question at the end.
    return `${role}: ${masked.length > room ? `${masked.slice(0, room - END_CHARS)} … ${masked.slice(-END_CHARS)}` : masked}`;
  });
}

/** The last messages, oldest first. */
export async function loadHistory({ db }: BaseRuntime, threadId: string): Promise<string[]> {
  const rows = await db
    .select({ role: messages.role, text: messages.text, parts: messages.parts, metadata: messages.metadata })
    .from(messages)
    .where(eq(messages.threadId, threadId))
    .orderBy(desc(messages.position))
    .limit(HISTORY_LENGTH);
  const past = rows.reverse().map(({ role, text, parts, metadata }): PastMessage => {
    const isStaff = (metadata as ChatMessage["metadata"])?.from === "staff";
    return { role: isStaff ? "staff" : role, text, details: detailsIn(parts as Parts) };
  });
  return asHistory(past);
}

function detailsIn(parts: Parts): string[] {
  const orders = parts.flatMap((part) => (part.type === "data-order" ? part.data : []));
  const items = parts.flatMap((part) => (part.type === "data-result" ? part.data.items : []));
  const shops = (items.filter(isReply) as Passage[]).flatMap(({ origin, text }) =>
    origin === "details" ? text.split("\n") : [],
  );
  return orders
    .flatMap(({ travellers, paymentInstructions }) => [...travellers.map(({ name }) => name), paymentInstructions])
    .concat(shops)
    .flatMap((detail) => (detail ? [detail, escapeMarkdown(detail)] : []));
}

/** One of the user's stored messages and its answer, or neither. */
export function readExchange({ db }: BaseRuntime, threadId: string, messageId: string): Promise<ChatMessage[]> {
  const isIt = and(eq(messages.threadId, threadId), eq(messages.id, messageId));
  const asked = db.select({ position: messages.position }).from(messages).where(isIt).limit(1);
  return selectMessages(db, and(eq(messages.threadId, threadId), gte(messages.position, sql`${asked}`)), { limit: 2 });
}

export interface FinishedTurn {
  answer: ChatMessage;
  task: unknown;
  requests?: NewRequest[];
  trace?: TraceRecord;
}

/** Stores the turn and frees its thread. It does nothing if the lease is gone, so it is safe to try again. */
export async function saveTurn(runtime: BaseRuntime, lease: Lease, turn: FinishedTurn): Promise<void> {
  for (const wait of [...SAVE_AGAIN_MS, undefined]) {
    try {
      return await write(runtime, lease, turn);
    } catch (error) {
      if (isLeaseGone(error)) return;
      if (!wait || runtime.database === "pglite") throw error;
      await sleep(wait);
    }
  }
}

function isLeaseGone(error: unknown): boolean {
  const cause = error instanceof Error ? error.cause : undefined;
  return hasCode(cause, NOT_NULL_VIOLATION) && messageOf(cause).includes("thread_id");
}

/** Saves a turn in one statement. If the lease is gone, the thread's id comes out null and the whole statement fails. */
const saving = statement((db, requests: number, hasTrace: boolean) => {
  const now = slot("now", threads.updatedAt);
  const closed = db.$with("closed").as(
    db
      .update(threads)
      .set({ ...NO_TURN, task: slot("task", threads.task), updatedAt: now })
      .where(isHeldBy({ id: slot("lease", threads.lease), threadId: slot("threadId", threads.id) }))
      .returning({ id: threads.id }),
  );
  const threadId = sql`(select id from closed)`;
  const request = (_: unknown, at: number) => ({
    ...slots(`request${at}`, history, ["text", "skill", "args", "summary"]),
    threadId,
    createdAt: now,
  });
  const asked = requests > 0 && db.insert(history).values(Array.from({ length: requests }, request));
  const traced =
    hasTrace &&
    db.insert(traces).values({
      ...slots("trace", traces, ["id", "startedAt", "spans"]),
      ...slots("summary", traces, ["question", "route", "milliseconds", "tokens", "failure", "foundNothing"]),
      ...slots("summary", traces, ["exactHit", "semanticHit", "gap", "gapKey", "reply"]),
      threadId,
    });
  const others = Object.entries({ asked, traced }).flatMap(([name, insert]) =>
    insert ? db.$with(name).as(insert) : [],
  );
  const rows = ["question", "answer"].map((name) => ({
    ...slots(name, messages, ["id", "role", "text", "parts", "metadata"]),
    threadId,
    createdAt: now,
  }));
  return db
    .with(closed, ...others)
    .insert(messages)
    .values(rows);
});

async function write(
  { db, now }: BaseRuntime,
  { id: lease, threadId, turn: { question } }: Lease,
  { answer, task, requests = [], trace }: FinishedTurn,
): Promise<void> {
  const rowOf = (message: ChatMessage): object => ({ ...message, metadata: message.metadata, text: textOf(message) });
  const rows = [
    filling("question", rowOf(question)),
    filling("answer", rowOf(answer)),
    ...requests.map((request, at) => filling(`request${at}`, request)),
    trace && filling("trace", { ...trace, startedAt: new Date(trace.startedAt) }),
    trace && filling("summary", summarise(trace, question, answer)),
  ];
  const values = Object.assign({ lease, threadId, task, now: now() }, ...rows);
  await saving(db, requests.length, trace !== undefined).execute(values);
}
