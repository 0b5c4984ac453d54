// What staff do in a thread that was passed to them. Each step leaves a message, which is how an open page learns of
// it.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { messages, threads } from "@/db/schema/chat";
import { enquiries } from "@/db/schema/enquiries";
import { type ChatMessage, MAX_MESSAGE_LENGTH } from "@/lib/conversation/chat/message";
import { isAnswering, postNews, withNothingAsked } from "@/lib/conversation/chat/news";
import { ENQUIRY_NEWS } from "@/lib/conversation/enquiries/wording";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { tryLockUser } from "@/lib/identity/auth/owner";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import { AppError } from "@/lib/platform/errors";
import { userText } from "@/lib/platform/text/user-text";
import { holdOrder } from "@/lib/travel/booking";
import { requireOperator } from "@/lib/travel/booking/access";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { HOLD_MINUTES, HoldRequest } from "@/lib/travel/booking/order";
import { readOffer } from "@/lib/travel/inventory/read-offer";
import type { TravelRuntime } from "@/lib/travel/runtime";
import { mailIfUnseen } from "./mail";
import { isEnquiry, noSuchEnquiry } from "./read";

/** With the `id` that its sender made, a reply that is sent again is stored once. */
export const StaffReply = z.object({ id: z.uuid().optional(), text: userText(MAX_MESSAGE_LENGTH) });

const MAX_HOLD_MINUTES = 72 * 60;

export const StaffHold = z.object({
  id: z.uuid().optional(),
  items: HoldRequest.shape.items,
  minutes: z.int().min(HOLD_MINUTES).max(MAX_HOLD_MINUTES).default(HOLD_MINUTES),
});

export const Handling = z.object({ action: z.enum(["take", "hand_back", "close"]) });

const TRIES = 100;
const TRY_AGAIN_MS = 200;

type Row = typeof enquiries.$inferSelect;

interface Locked {
  /** The runtime, with the transaction as its `db`. */
  inside: TravelRuntime;
  row: Row;
  thread: typeof threads.$inferSelect;
}

/** Runs `work` in a transaction between two of the thread's turns, so that a question and its answer stay together. */
async function inThread(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  work: (locked: Locked) => Promise<void>,
): Promise<void> {
  await requireOperator(runtime.db, actor);
  for (let tries = 0; tries < TRIES; tries++) {
    const isDone = await runtime.db.transaction(async (tx) => {
      const inside = { ...runtime, db: tx };
      const read = async (): Promise<Omit<Locked, "inside">> => {
        const [found] = await tx
          .select({ row: enquiries, thread: threads })
          .from(enquiries)
          .innerJoin(threads, eq(threads.id, enquiries.threadId))
          .where(isEnquiry(id));
        if (!found) throw noSuchEnquiry();
        return found;
      };
      // Locks the user and then the thread, in the same order as a deletion or a sign-in. A guest who has just signed
      // in no longer exists, and the next try finds the thread's new owner.
      const { userId, id: threadId } = (await read()).thread;
      const isThere = await tryLockUser(tx, userId);
      if (!isThere || (await isAnswering(inside, threadId))) return false;
      const found = await read();
      if (found.row.closedAfter !== null) {
        throw new AppError("conflict", {
          zh: "这条咨询已结束，只有客人能重新发起",
          en: "This enquiry is closed, and only the customer can open it again",
        });
      }
      await work({ ...found, inside });
      return true;
    });
    if (isDone) return;
    await sleep(TRY_AGAIN_MS);
  }
  throw new AppError("conflict", {
    zh: "助手还在回答客人的上一条消息，请稍后再试",
    en: "The assistant is still answering the customer. Try again in a moment",
  });
}

/** Adds a message to the thread and gives its position. Any question that the assistant had asked is dropped. */
async function post(
  { inside, thread }: Locked,
  { id = randomUUID(), parts }: Pick<ChatMessage, "parts"> & { id?: string },
  from: "staff" | "note",
  withStaff: boolean,
): Promise<SQL<number>> {
  const metadata = { traceId: "", route: "rules" as const, modelCalls: 0, complete: true, from, withStaff };
  const { userId, title } = thread;
  await postNews(inside, { id: thread.id, userId, title }, { id, role: "assistant", metadata, parts });
  const task = thread.task ? withNothingAsked(thread.task) : undefined;
  await inside.db.update(threads).set({ withStaff, task }).where(eq(threads.id, thread.id));
  return sql`(select max(own.position) from ${messages} own where own.thread_id = ${thread.id})`;
}

const inWords = (text: string): ChatMessage["parts"] => [{ type: "text", text, state: "done" }];

/** Posts a message from staff. That also takes the thread over from the assistant, if staff did not have it yet. */
async function answer(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  { action, messageId }: { action: string; messageId?: string },
  write: (locked: Locked) => Promise<ChatMessage["parts"]>,
): Promise<void> {
  await inThread(runtime, actor, id, async (locked) => {
    const { inside, row, thread } = locked;
    const isSent = messageId && and(eq(messages.threadId, thread.id), eq(messages.id, messageId));
    if (isSent && (await inside.db.$count(messages, isSent)) > 0) return;
    const parts = await write(locked);
    if (!thread.withStaff) await post(locked, { parts: inWords(ENQUIRY_NEWS.taken[row.locale]) }, "note", true);
    const position = await post(locked, { id: messageId, parts }, "staff", true);
    const at = runtime.now();
    await inside.db
      .update(enquiries)
      .set({ waitingSince: null, repliedAt: at, updatedAt: at, unseenFrom: row.unseenFrom ?? position })
      .where(eq(enquiries.id, id));
    await recordWrite(inside.db, at, actor, { action, subject: id });
  });
  mailIfUnseen(runtime, id);
}

export function reply(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  given: z.infer<typeof StaffReply>,
): Promise<void> {
  const parts = inWords(redactDocuments(given.text));
  return answer(runtime, actor, id, { action: "enquiry.reply", messageId: given.id }, async () => parts);
}

/** Holds offers and sends them to the customer. The hold is the customer's own, and only they can confirm it. */
export async function sendHold(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  { id: messageId, items, minutes }: z.infer<typeof StaffHold>,
): Promise<void> {
  await expireHolds(runtime);
  await answer(runtime, actor, id, { action: "enquiry.hold", messageId }, async ({ inside, row, thread }) => {
    for (const { offerId } of items) {
      if ((await readOffer(inside, offerId, row.locale))?.source !== "operator")
        throw new AppError("not_found", {
          zh: "这不是本店在售的产品",
          en: "That is not one of the shop's offers on sale",
        });
    }
    const customer: Actor = { userId: thread.userId, channel: "tool" };
    const order = await holdOrder(inside, customer, { items }, row.locale, { by: actor, minutes });
    return [{ type: "data-order", id: order.id, data: order }];
  });
}

export function handle(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  { action }: z.infer<typeof Handling>,
): Promise<void> {
  return inThread(runtime, actor, id, async (locked) => {
    const { inside, row, thread } = locked;
    const takes = action === "take";
    if (action !== "close" && thread.withStaff === takes) return;
    const note = {
      take: ENQUIRY_NEWS.taken[row.locale],
      hand_back: ENQUIRY_NEWS.handedBack[row.locale],
      close: ENQUIRY_NEWS.closedNote[row.locale],
    }[action];
    const position = await post(locked, { parts: inWords(note) }, "note", takes);
    const at = runtime.now();
    await inside.db
      .update(enquiries)
      .set({
        updatedAt: at,
        ...(!takes && { waitingSince: null }),
        ...(action === "close" && { closedAfter: position }),
      })
      .where(eq(enquiries.id, id));
    await recordWrite(inside.db, at, actor, { action: `enquiry.${action}`, subject: id });
  });
}
