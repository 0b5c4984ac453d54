// Mails the staff replies that the customer has not seen on the page. Anyone can give any address, so a mail holds only
// what staff wrote: none of the customer's words, and nothing that a customer could trigger alone.
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, gte, isNotNull, lte, type SQL } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { messages, threads } from "@/db/schema/chat";
import { enquiries } from "@/db/schema/enquiries";
import { type ChatMessage, textOf } from "@/lib/conversation/chat/message";
import { selectMessages } from "@/lib/conversation/chat/threads";
import { contactInWords, ENQUIRY_NEWS } from "@/lib/conversation/enquiries/wording";
import { emailOf, OWNER_COLUMNS } from "@/lib/identity/auth/owner";
import { queueMail, sendQueuedMail } from "@/lib/platform/mail/outbox";
import { canMail } from "@/lib/platform/mail/send";
import { formatMoney } from "@/lib/platform/money";
import { publicUrl } from "@/lib/platform/public-url";
import { type BaseRuntime, inBackground } from "@/lib/platform/runtime";
import { clockOf, dayOf, formatDay, inZone } from "@/lib/platform/time";
import { headingOf } from "@/lib/travel/booking/mail-wording";
import { readShop } from "@/lib/travel/shop";

/** How long to wait before mailing. An open page shows a reply within a second, and then no mail is needed. */
const GRACE_MS = 5000;

type Row = typeof enquiries.$inferSelect;

/** Mails a reply in the background if it stays unseen. If the server stops first, the periodic job sends it. */
export function mailIfUnseen(runtime: BaseRuntime, id: string): void {
  const mail = (): Promise<void> => mailWhere(runtime, eq(enquiries.id, id));
  if (canMail(runtime.config)) inBackground(runtime, sleep(GRACE_MS).then(mail));
}

export function mailUnseenReplies(runtime: BaseRuntime): Promise<void> {
  return mailWhere(runtime, lte(enquiries.repliedAt, new Date(runtime.now().getTime() - GRACE_MS)));
}

async function mailWhere(runtime: BaseRuntime, where: SQL): Promise<void> {
  const isDue = and(where, isNotNull(enquiries.unseenFrom));
  const due = await runtime.db
    .select({ id: enquiries.id, userId: threads.userId })
    .from(enquiries)
    .innerJoin(threads, eq(threads.id, enquiries.threadId))
    .where(isDue);
  for (const { id, userId } of due) {
    await runtime.db.transaction(async (tx) => {
      const [owner] = await tx.select(OWNER_COLUMNS).from(user).where(eq(user.id, userId)).for("key share");
      const isIt = and(eq(enquiries.id, id), isDue);
      const [row] = await tx.select().from(enquiries).where(isIt).for("update");
      if (!owner || !row) return;
      await tx.update(enquiries).set({ unseenFrom: null }).where(isIt);
      const to = row.contact.email ?? emailOf(owner);
      if (to) await queueReplies({ ...runtime, db: tx }, row, { to, userId });
    });
  }
  if (due.length > 0) sendQueuedMail(runtime);
}

async function queueReplies(runtime: BaseRuntime, row: Row, reader: { to: string; userId: string }): Promise<void> {
  const { threadId, unseenFrom, locale } = row;
  const shop = await readShop(runtime.db);
  const unseen = await selectMessages(
    runtime.db,
    and(eq(messages.threadId, threadId), gte(messages.position, unseenFrom ?? 0)),
  );
  const paragraphs = [
    ...unseen.filter(({ metadata }) => metadata?.from === "staff").flatMap((message) => inWords(message, row)),
    `${ENQUIRY_NEWS.readOn[locale]}\n${publicUrl(runtime.config)}/chat/${threadId}`,
    [shop.name, contactInWords(shop, locale)].filter(Boolean).join("\n"),
    row.contact.email && ENQUIRY_NEWS.why[locale],
  ];
  const text = paragraphs.filter(Boolean).join("\n\n");
  await queueMail(runtime, { ...reader, subject: ENQUIRY_NEWS.replied(shop.name)[locale], text });
}

function inWords(message: ChatMessage, { locale, timeZone }: Row): string[] {
  const holds = message.parts.flatMap((part) => {
    if (part.type !== "data-order") return [];
    const { reference, items, total, expiresAt = "" } = part.data;
    const local = inZone(new Date(expiresAt), timeZone);
    const until = `${formatDay(dayOf(local), locale)} ${clockOf(local)}`;
    const held = ENQUIRY_NEWS.holdSent(reference, formatMoney(total, locale), until)[locale];
    return [...items.map(({ offer }) => headingOf(offer, locale)), held].join("\n");
  });
  return [textOf(message), ...holds];
}
