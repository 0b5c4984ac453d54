// The outbox: a mail is stored in the same transaction as the change that it reports, then sent, with retries.
import { and, asc, eq, exists, gt, inArray, isNull, lt, lte, notExists, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { outbox } from "@/db/schema/outbox";
import { type BaseRuntime, inBackground } from "../runtime";
import { minutes } from "../time";
import { canMail, deliver, type Mail, type MailFailure } from "./send";

export interface QueuedMail extends Mail {
  /** A UUID, for a caller who will ask whether it has gone. */
  id?: string;
  /** The user whom the mail is about. The mail is deleted with their account. */
  userId?: string;
  /** Private mail is never listed for the operator. */
  isPrivate?: boolean;
  /** Hours after which the mail is too old to send. */
  forHours?: number;
}

type Row = typeof outbox.$inferSelect;

/** Long enough for a cron that runs once a day to try twice. */
export const TRY_FOR_HOURS = 72;
/** The wait before the next try, after each failure. The last one repeats. */
const WAIT_MINUTES = [1, 5, 15, 30, 60, 120, 240];
/** How often to try a mail that the SMTP server refuses with a permanent error. */
const MOST_REFUSALS = 3;
/** How long a process may claim a mail: far longer than a try takes. If the process dies, the mail waits this long. */
const LEASE_MINUTES = 5;
/** How long mail that was given up is kept, so that the operator can send it again. */
export const KEEP_DAYS = 7;

const after = (now: Date, wait: number): Date => new Date(now.getTime() + minutes(wait));

/**
 * Stores mail, and tells whether the site sends any. Give it the write's transaction as `db`, and call
 * `sendQueuedMail` once that is committed.
 */
export async function queueMail({ db, config, now }: BaseRuntime, ...mails: QueuedMail[]): Promise<boolean> {
  if (!canMail(config)) return false;
  const at = now();
  const rows = mails.map(({ forHours = TRY_FOR_HOURS, isPrivate = false, ...mail }) => ({
    ...mail,
    isPrivate,
    createdAt: at,
    nextTryAt: at,
    givesUpAt: after(at, forHours * 60),
  }));
  if (rows.length > 0) await db.insert(outbox).values(rows);
  return true;
}

/** Starts sending the mail that is due, in the background. */
export function sendQueuedMail(runtime: BaseRuntime): void {
  if (canMail(runtime.config)) inBackground(runtime, sendDueMail(runtime));
}

/** Sends the mail that is due. Any number of processes may do so at once. */
export async function sendDueMail(runtime: BaseRuntime, signal?: AbortSignal): Promise<void> {
  while (canMail(runtime.config) && !signal?.aborted) {
    const mail = await takeNext(runtime);
    if (!mail) return;
    const failure = await deliver(runtime, mail, mail.id);
    if (failure) await putOff(runtime, mail, failure);
    else await runtime.db.delete(outbox).where(eq(outbox.id, mail.id));
    // The remaining mails would fail in the same way, and each could take a whole timeout.
    if (failure === "unreachable" || failure === "signIn") return;
  }
}

/**
 * Claims the next mail to send. Each address gets its mail in order, so a confirmation never follows its cancellation.
 */
async function takeNext({ db, now }: BaseRuntime): Promise<Row | undefined> {
  const at = now();
  const other = alias(outbox, "other");
  const toSameAddress = (condition: ReturnType<typeof lt>) =>
    db
      .select({ one: sql`1` })
      .from(other)
      .where(and(eq(other.to, outbox.to), gt(other.givesUpAt, at), condition));
  const isFree = or(isNull(outbox.leaseUntil), lte(outbox.leaseUntil, at));
  return db.transaction(async (tx) => {
    const [next] = await tx
      .select()
      .from(outbox)
      .where(
        and(
          gt(outbox.givesUpAt, at),
          isFree,
          notExists(toSameAddress(lt(other.position, outbox.position))),
          exists(toSameAddress(lte(other.nextTryAt, at))),
        ),
      )
      .orderBy(asc(outbox.nextTryAt), asc(outbox.position))
      .limit(1)
      .for("update", { skipLocked: true });
    const leaseUntil = after(at, LEASE_MINUTES);
    if (next) await tx.update(outbox).set({ leaseUntil }).where(eq(outbox.id, next.id));
    return next;
  });
}

async function putOff({ db, now }: BaseRuntime, mail: Row, failure: MailFailure): Promise<void> {
  const at = now();
  const tries = mail.tries + 1;
  const isHopeless = failure === "refused" && tries >= MOST_REFUSALS;
  const nextTryAt = after(at, WAIT_MINUTES[Math.min(tries, WAIT_MINUTES.length) - 1] ?? 0);
  if (!isHopeless) {
    const behindIt = db
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(eq(outbox.to, mail.to), gt(outbox.position, mail.position)))
      .for("update", { skipLocked: true });
    await db.update(outbox).set({ nextTryAt }).where(inArray(outbox.id, behindIt));
  }
  await db
    .update(outbox)
    .set({ tries, failure, nextTryAt, leaseUntil: null, givesUpAt: isHopeless ? at : undefined })
    .where(eq(outbox.id, mail.id));
}

/** Deletes mail that was given up, once the operator has had time to see it. */
export async function purgeMail({ db, now }: BaseRuntime): Promise<void> {
  const isSeen = lte(outbox.givesUpAt, after(now(), -KEEP_DAYS * 24 * 60));
  await db.delete(outbox).where(or(isSeen, and(outbox.isPrivate, lte(outbox.givesUpAt, now()))));
}
