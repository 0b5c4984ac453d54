import { and, desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { auditLog } from "@/db/schema/audit";
import { user } from "@/db/schema/auth";
import { orders } from "@/db/schema/orders";
import {
  contains,
  DayRange,
  during,
  PAGE_SIZE,
  type Page,
  PageNumber,
  pageOf,
  SearchWords,
} from "@/lib/platform/listing";

export const AuditQuery = DayRange.extend({
  /** Part of an email address, an order's reference or a product's code, or the id of a user or of what was written. */
  q: SearchWords,
  action: SearchWords,
  channel: SearchWords,
  page: PageNumber,
});
export type AuditQuery = z.infer<typeof AuditQuery>;

export interface AuditLine {
  id: number;
  at: string;
  userId: string;
  /** Null for a guest, the terminal, or an account that is gone. */
  email: string | null;
  channel: string;
  action: string;
  subject: string;
  /** The order's reference, when the subject is an order. */
  reference?: string;
  details: Record<string, unknown>;
}

/** A page of the log, with every action and channel that the whole log holds, to filter by. */
export type AuditPage = Page<AuditLine> & { actions: string[]; channels: string[] };

/** A page of the audit log, newest first. */
export async function listWrites(db: Database, query: AuditQuery): Promise<AuditPage> {
  const where = and(
    query.q ? mentions(db, query.q) : undefined,
    query.action ? eq(auditLog.action, query.action) : undefined,
    query.channel ? eq(auditLog.door, query.channel) : undefined,
    during(auditLog.at, query),
  );
  const page = await pageOf(query.page, await db.$count(auditLog, where), (offset) => readLines(db, where, offset));
  const known = await db.selectDistinct({ action: auditLog.action, channel: auditLog.door }).from(auditLog);
  const distinct = (field: "action" | "channel"): string[] => [...new Set(known.map((row) => row[field]))].sort();
  return { ...page, actions: distinct("action"), channels: distinct("channel") };
}

function mentions(db: Database, words: string): SQL | undefined {
  const people = db.select({ id: user.id }).from(user).where(contains(user.email, words));
  const referred = db
    .select({ id: sql`${orders.id}::text` })
    .from(orders)
    .where(contains(orders.reference, words));
  return or(
    eq(auditLog.userId, words),
    eq(auditLog.subject, words),
    contains(sql`${auditLog.details} ->> 'code'`, words),
    inArray(auditLog.userId, people),
    inArray(auditLog.subject, referred),
  );
}

async function readLines(db: Database, where: SQL | undefined, offset: number): Promise<AuditLine[]> {
  const rows = await db
    .select({ line: auditLog, email: user.email })
    .from(auditLog)
    .leftJoin(user, eq(user.id, auditLog.userId))
    .where(where)
    .orderBy(desc(auditLog.id))
    .limit(PAGE_SIZE)
    .offset(offset);
  const ids = rows.map(({ line }) => line.subject).filter((subject) => z.guid().safeParse(subject).success);
  const named = await db
    .select({ id: orders.id, reference: orders.reference })
    .from(orders)
    .where(inArray(orders.id, ids));
  return rows.map(({ line: { door, ...line }, email }) => ({
    ...line,
    channel: door,
    at: line.at.toISOString(),
    email: email?.endsWith(".invalid") ? null : email,
    reference: named.find(({ id }) => id === line.subject)?.reference,
    details: line.details as AuditLine["details"],
  }));
}
