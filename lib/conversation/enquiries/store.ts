// What a thread's owner does with its enquiry. The thread is always locked before the enquiry.
import { and, eq, like, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import { threads } from "@/db/schema/chat";
import { enquiries } from "@/db/schema/enquiries";
import { products } from "@/db/schema/inventory";
import { outbox } from "@/db/schema/outbox";
import { shop } from "@/db/schema/shop";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { countAttempt } from "@/lib/identity/auth/attempts";
import { emailOf, OWNER_COLUMNS } from "@/lib/identity/auth/owner";
import type { Contact } from "@/lib/identity/privacy/contacts";
import type { Locale } from "@/lib/platform/locale";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";
import { mailOperators } from "@/lib/travel/booking/paying/mail";
import { isOpen } from "@/lib/travel/opening-hours";
import { readShop } from "@/lib/travel/shop";
import { MAX_MESSAGE_LENGTH } from "../chat/message";
import { noSuchThread } from "../chat/threads";
import type { Enquiry, EnquiryState } from "./enquiry";
import { contactInWords, ENQUIRY_NEWS, openingInWords } from "./wording";

export type EnquiryRow = typeof enquiries.$inferSelect & { withStaff: boolean };

/** For this long after a reply, staff are taken to be at their desk. */
const AT_THE_DESK_MINUTES = 10;

/** Whether there is anyone to pass a customer to: a named shop, an operator, or inventory that one has loaded. */
export async function hasShop(db: Database): Promise<boolean> {
  const found = sql<boolean>`exists (select from ${shop} own where own.name <> '')
    or exists (select from ${products} own where own.source = 'operator')
    or exists (select from ${user} own where own.role = 'operator')`;
  const [row] = await db.select({ found }).from(sql`(select 1) one`);
  return Boolean(row?.found);
}

export function stateOf({ closedAfter, withStaff, waitingSince }: EnquiryRow): EnquiryState {
  if (closedAfter !== null) return "closed";
  return withStaff ? "taken" : waitingSince ? "waiting" : "answered";
}

export function areStaffAbout({ repliedAt }: EnquiryRow, now: Date): boolean {
  return repliedAt !== null && now.getTime() - repliedAt.getTime() < minutes(AT_THE_DESK_MINUTES);
}

export async function presentEnquiry(runtime: BaseRuntime, row: EnquiryRow, locale: Locale): Promise<Enquiry> {
  const [{ hours }, now] = [await readShop(runtime.db), runtime.now()];
  const { id, wanted, contact, timeZone } = row;
  const opening = { hours: openingInWords(hours, now, locale, timeZone), isShopOpen: isOpen(hours, now) };
  return { id, state: stateOf(row), wanted, contact, ...opening };
}

/** Throws if the thread is not the user's. */
export async function findEnquiry(db: Database, userId: string, threadId: string): Promise<EnquiryRow | undefined> {
  const [found] = await db
    .select({ withStaff: threads.withStaff, row: enquiries })
    .from(threads)
    .leftJoin(enquiries, eq(enquiries.threadId, threads.id))
    .where(and(eq(threads.id, threadId), eq(threads.userId, userId)));
  if (!found) throw noSuchThread();
  return found.row ? { ...found.row, withStaff: found.withStaff } : undefined;
}

async function changing<T>(
  runtime: BaseRuntime,
  userId: string,
  threadId: string,
  change: (inside: BaseRuntime, row?: EnquiryRow) => Promise<T>,
): Promise<T> {
  const result = await runtime.db.transaction(async (tx) => {
    // Mail refers to its user, whom a deletion or a sign-in locks before their threads.
    await tx.select({ id: user.id }).from(user).where(eq(user.id, userId)).for("key share");
    await tx.select({ id: threads.id }).from(threads).where(eq(threads.id, threadId)).for("no key update");
    return change({ ...runtime, db: tx }, await findEnquiry(tx, userId, threadId));
  });
  sendQueuedMail(runtime);
  return result;
}

/**
 * Drops the shop's own contact details: "I rang 0871-5550100 and nobody answered" gives the shop's number, not the
 * customer's.
 */
async function withoutShops(db: Database, contact: Contact): Promise<Contact> {
  const { phone, email, wechat } = await readShop(db);
  const plain = (value: string): string => value.toLowerCase().replace(/[\s()-]/g, "");
  const own = [phone, email, wechat].map(plain);
  return Object.fromEntries(Object.entries(contact).filter(([, value]) => !own.includes(plain(value))));
}

interface Said {
  wanted?: string;
  contact: Contact;
  locale: Locale;
  timeZone: string;
}

/** Passes the thread on to staff, or adds to the enquiry that it has. Saying the same twice changes nothing. */
export async function passOn(runtime: BaseRuntime, actor: Actor, threadId: string, said: Said): Promise<EnquiryRow> {
  const { userId, address } = actor;
  const before = await findEnquiry(runtime.db, userId, threadId);
  if (!before || stateOf(before) === "closed")
    await countAttempt(runtime, { kind: "enquiry", account: userId, address });

  return changing(runtime, userId, threadId, async (inside, known) => {
    const at = runtime.now();
    const open = known && stateOf(known) !== "closed" ? known : undefined;
    const wishes = open?.wanted.includes(said.wanted ?? "") ? [open.wanted] : [open?.wanted, said.wanted];
    const set = {
      locale: open?.locale ?? said.locale,
      timeZone: said.timeZone,
      wanted: [...wishes.filter(Boolean).join("\n")].slice(0, 2 * MAX_MESSAGE_LENGTH).join(""),
      contact: { ...known?.contact, ...(await withoutShops(inside.db, said.contact)) },
      waitingSince: open?.waitingSince ?? at,
      closedAfter: null,
      updatedAt: at,
    };
    const [saved] = await inside.db
      .insert(enquiries)
      .values({ ...set, threadId, createdAt: at })
      .onConflictDoUpdate({ target: enquiries.threadId, set })
      .returning();
    const row = { ...(saved as EnquiryRow), withStaff: known?.withStaff ?? false };
    if (!open) await recordWrite(inside.db, at, actor, { action: "enquiry.open", subject: row.id });
    // One mail when the wait begins, and one more for the first way to reach the customer.
    const isReachable = ({ contact }: EnquiryRow): boolean => Object.keys(contact).length > 0;
    if (!open?.waitingSince || isReachable(row) !== isReachable(open))
      await tellOperators(inside, userId, row, open ? "added" : "newEnquiry", row.wanted);
    return row;
  });
}

/** Notes a message that goes to staff in place of the assistant. Gives the enquiry as it was before the message. */
export function noteMessage(
  runtime: BaseRuntime,
  userId: string,
  threadId: string,
  { text, contact }: { text: string; contact: Contact },
): Promise<EnquiryRow | undefined> {
  return changing(runtime, userId, threadId, async (inside, row) => {
    if (!row) return undefined;
    const at = runtime.now();
    // A contact that is mentioned in passing may be someone else's, so it replaces nothing, not even the account's
    // address.
    const { email, ...numbers } = await withoutShops(inside.db, contact);
    const [owner] = await inside.db.select(OWNER_COLUMNS).from(user).where(eq(user.id, userId));
    const isNew = email && owner && !emailOf(owner);
    const set = {
      contact: { ...numbers, ...(isNew && { email }), ...row.contact },
      waitingSince: row.waitingSince ?? at,
      updatedAt: at,
    };
    await inside.db.update(enquiries).set(set).where(eq(enquiries.id, row.id));
    if (!row.waitingSince && !areStaffAbout(row, at))
      await tellOperators(inside, userId, { ...row, ...set }, "added", text);
    return row;
  });
}

/** The assistant answers again. The enquiry stays with the shop. */
export function resumeAssistant(
  runtime: BaseRuntime,
  userId: string,
  threadId: string,
): Promise<EnquiryRow | undefined> {
  return changing(runtime, userId, threadId, async ({ db }, row) => {
    await db.update(threads).set({ withStaff: false }).where(eq(threads.id, threadId));
    return row && { ...row, withStaff: false };
  });
}

/** Takes the thread and the contact details away from staff. Tells whether they had it. */
export function withdrawEnquiry(runtime: BaseRuntime, actor: Actor, threadId: string): Promise<boolean> {
  return changing(runtime, actor.userId, threadId, async ({ db }, row) => {
    if (!row) return false;
    await db.delete(enquiries).where(eq(enquiries.id, row.id));
    // Mail to staff that still waits has the customer's words, and ends with the enquiry's link.
    await db.delete(outbox).where(and(eq(outbox.userId, actor.userId), like(outbox.text, `%?open=${row.id}%`)));
    await db.update(threads).set({ withStaff: false }).where(eq(threads.id, threadId));
    await recordWrite(db, runtime.now(), actor, { action: "enquiry.withdraw", subject: row.id });
    return true;
  });
}

function tellOperators(
  runtime: BaseRuntime,
  userId: string,
  { id, contact, locale }: EnquiryRow,
  news: "newEnquiry" | "added",
  said: string,
): Promise<void> {
  const paragraphs = [
    ENQUIRY_NEWS[news][locale],
    // Quoted, so that a stranger's words cannot pass for the site's.
    said.replace(/^(?=.)/gm, "> "),
    contactInWords(contact, locale) || ENQUIRY_NEWS.noContact[locale],
    `${publicUrl(runtime.config)}/admin/inbox?open=${id}`,
  ];
  return mailOperators(runtime, {
    userId,
    subject: ENQUIRY_NEWS[news][locale],
    text: paragraphs.filter(Boolean).join("\n\n"),
  });
}
