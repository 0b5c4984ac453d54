// What staff may read. Every read starts from an enquiry, so a thread that was not passed to staff cannot be reached.
import { and, asc, desc, eq, isNotNull, isNull, lte, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import { messages, threads } from "@/db/schema/chat";
import { enquiries } from "@/db/schema/enquiries";
import type { ChatMessage } from "@/lib/conversation/chat/message";
import type { Enquiry } from "@/lib/conversation/enquiries/enquiry";
import { stateOf } from "@/lib/conversation/enquiries/store";
import { emailOf, OWNER_COLUMNS } from "@/lib/identity/auth/owner";
import { AppError } from "@/lib/platform/errors";
import { contains, PAGE_SIZE, type Page, PageNumber, pageOf, SearchWords } from "@/lib/platform/listing";
import { canMail } from "@/lib/platform/mail/send";
import type { BaseRuntime } from "@/lib/platform/runtime";

export const InboxQuery = z.object({
  /** Part of what is wanted, or of a contact. */
  q: SearchWords,
  state: z.enum(["waiting", "open", "closed"]).optional(),
  page: PageNumber,
});
export type InboxQuery = z.infer<typeof InboxQuery>;

export interface DeskEnquiry extends Pick<Enquiry, "id" | "state" | "wanted" | "contact"> {
  /** The email address of a customer who is signed in. */
  account?: string;
  /** The address that an unseen reply is mailed to. */
  mailsTo?: string;
  waitingSince?: string;
  updatedAt: string;
  /** The position of the last message that staff may read. The page reloads the messages when it changes. */
  lastPosition: number;
}

export type DeskMessage = ChatMessage & { at: string };

export function noSuchEnquiry(): AppError {
  return new AppError("not_found", {
    zh: "没有这条咨询，客人可能已经撤回",
    en: "There is no such enquiry. The customer may have withdrawn it",
  });
}

export function isEnquiry(id: string): SQL {
  if (!z.guid().safeParse(id).success) throw noSuchEnquiry();
  return eq(enquiries.id, id);
}

const STATES = {
  waiting: isNotNull(enquiries.waitingSince),
  open: isNull(enquiries.closedAfter),
  closed: isNotNull(enquiries.closedAfter),
};

async function select(runtime: BaseRuntime, where: SQL | undefined, offset = 0): Promise<DeskEnquiry[]> {
  const lastPosition = sql`coalesce(${enquiries.closedAfter},
    (select max(own.position) from ${messages} own where own.thread_id = ${threads.id}), 0)`.mapWith(Number);
  const rows = await runtime.db
    .select({ row: enquiries, withStaff: threads.withStaff, owner: OWNER_COLUMNS, lastPosition })
    .from(enquiries)
    .innerJoin(threads, eq(threads.id, enquiries.threadId))
    .innerJoin(user, eq(user.id, threads.userId))
    .where(where)
    .orderBy(sql`${enquiries.waitingSince} nulls last`, STATES.closed, desc(enquiries.updatedAt), enquiries.id)
    .limit(PAGE_SIZE)
    .offset(offset);
  return rows.map(({ row, withStaff, owner, lastPosition }) => ({
    id: row.id,
    state: stateOf({ ...row, withStaff }),
    wanted: row.wanted,
    contact: row.contact,
    account: emailOf(owner),
    mailsTo: canMail(runtime.config) ? (row.contact.email ?? emailOf(owner)) : undefined,
    waitingSince: row.waitingSince?.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    lastPosition,
  }));
}

/** Whoever has waited longest comes first, and the closed ones last. */
export async function listEnquiries(runtime: BaseRuntime, { q, state, page }: InboxQuery): Promise<Page<DeskEnquiry>> {
  const ways = sql`(select string_agg(value, ' ') from json_each_text(${enquiries.contact}))`;
  const where = and(q ? or(contains(enquiries.wanted, q), contains(ways, q)) : undefined, state && STATES[state]);
  return pageOf(page, await runtime.db.$count(enquiries, where), (offset) => select(runtime, where, offset));
}

export function countWaiting(db: Database): Promise<number> {
  return db.$count(enquiries, STATES.waiting);
}

export async function readEnquiry(runtime: BaseRuntime, id: string): Promise<DeskEnquiry> {
  const [found] = await select(runtime, isEnquiry(id));
  if (!found) throw noSuchEnquiry();
  return found;
}

/** The whole thread or, once its enquiry is closed, as much as there was then. */
export async function readMessages(runtime: BaseRuntime, id: string): Promise<DeskMessage[]> {
  await readEnquiry(runtime, id);
  const { role, parts, metadata, createdAt } = messages;
  const rows = await runtime.db
    .select({ id: messages.id, role, parts, metadata, createdAt })
    .from(messages)
    .innerJoin(enquiries, eq(enquiries.threadId, messages.threadId))
    .where(and(isEnquiry(id), or(STATES.open, lte(messages.position, enquiries.closedAfter))))
    .orderBy(asc(messages.position));
  return rows.map(
    ({ createdAt, ...row }) =>
      ({ ...row, metadata: row.metadata ?? undefined, at: createdAt.toISOString() }) as DeskMessage,
  );
}
