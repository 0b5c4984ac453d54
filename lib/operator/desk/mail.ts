// Mail that could not be sent. The desk sees each one's recipient and subject, but not its text.
import { and, desc, eq, inArray, isNotNull, lte, ne, or } from "drizzle-orm";
import { z } from "zod";
import { outbox } from "@/db/schema/outbox";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import { sendDueMail, TRY_FOR_HOURS } from "@/lib/platform/mail/outbox";
import { canMail, type MailFailure } from "@/lib/platform/mail/send";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";

const MOST_LISTED = 50;
/** Mail that has waited this long with no try is stuck behind other mail that fails. */
const LATE_MINUTES = 5;
const IS_THE_DESKS = and(eq(outbox.isPrivate, false), ne(outbox.to, ""));

export interface UnsentMail {
  total: number;
  /** Newest first. */
  mails: { id: string; to: string; subject: string; at: string; failure?: MailFailure; isGivenUp: boolean }[];
}

export async function listUnsentMail({ db, now }: BaseRuntime): Promise<UnsentMail> {
  const isLate = lte(outbox.createdAt, new Date(now().getTime() - minutes(LATE_MINUTES)));
  const failing = db.select({ to: outbox.to }).from(outbox).where(isNotNull(outbox.failure));
  const where = and(IS_THE_DESKS, or(inArray(outbox.to, failing), isLate));
  const rows = await db.select().from(outbox).where(where).orderBy(desc(outbox.position)).limit(MOST_LISTED);
  return {
    total: await db.$count(outbox, where),
    mails: rows.map(({ id, to, subject, createdAt, failure, givesUpAt }) => ({
      id,
      to,
      subject,
      at: createdAt.toISOString(),
      failure: failure ?? undefined,
      isGivenUp: givesUpAt <= now(),
    })),
  };
}

async function change(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  action: string,
  set: Partial<Omit<typeof outbox.$inferSelect, "position">>,
): Promise<void> {
  await runtime.db.transaction(async (tx) => {
    const isIt = and(IS_THE_DESKS, eq(outbox.id, id));
    const [found] = z.guid().safeParse(id).success ? await tx.update(outbox).set(set).where(isIt).returning() : [];
    if (!found)
      throw new AppError("not_found", { zh: "这封邮件已经发出或删除了", en: "That mail has gone, or was deleted" });
    await recordWrite(tx, runtime.now(), actor, { action, subject: id });
  });
}

/** Tries a mail again now, and restarts the time after which the outbox gives up on it. */
export async function retryMail(runtime: BaseRuntime, actor: Actor, id: string): Promise<void> {
  if (!canMail(runtime.config)) {
    throw new AppError("conflict", {
      zh: "本站现在不发送邮件。请检查 SMTP_URL",
      en: "This site sends no mail now. Check SMTP_URL",
    });
  }
  const now = runtime.now();
  const givesUpAt = new Date(now.getTime() + minutes(TRY_FOR_HOURS * 60));
  await change(runtime, actor, id, "mail.retry", { tries: 0, nextTryAt: now, givesUpAt });
  await sendDueMail(runtime);
}

/**
 * Erases a mail's recipient and text. The empty row stays for a while, since a missing row would mean that it was sent.
 */
export function dropMail(runtime: BaseRuntime, actor: Actor, id: string): Promise<void> {
  return change(runtime, actor, id, "mail.drop", { to: "", subject: "", text: "", givesUpAt: runtime.now() });
}
