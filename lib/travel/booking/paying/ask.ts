// Polls the gateways, since their notices may never arrive. A process claims a row by setting its `askedAt`, so only
// one asks about it at a time.
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, gt, inArray, isNotNull, isNull, lte, ne, or, type SQL } from "drizzle-orm";
import pLimit from "p-limit";
import { checkouts, refunds } from "@/db/schema/payments";
import { messageOf } from "@/lib/platform/errors";
import { type BaseRuntime, inBackground } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";
import { findGateway, gatewaysOf } from "../../payments";
import type { OrderRow } from "../row";
import { IS_UNSETTLED, type RefundRow, takesMoney } from "./account";
import { settleCheckout, settleRefund, takeNotice } from "./reports";

const AT_ONCE = 4;
/** How often reading an order may trigger a poll, and how long the reader waits for the answer. */
const READ_EVERY_MS = 4000;
const READ_WAIT_MS = 2500;
/** The wait before a pending refund is sent again: longer than all the calls of one attempt can take. */
const REFUND_RETRY_MS = minutes(2);
const DAY_MS = minutes(24 * 60);
/** How long a completed refund is still watched, since a card's bank can reject it this late. */
const REFUND_WATCH_MS = 30 * DAY_MS;

const ago = ({ now }: BaseRuntime, ms: number): Date => new Date(now().getTime() - ms);

/** Runs `work` on every row and returns how many failed. Those are tried again at a later poll. */
async function tryEach<Row extends { id: string }>(
  { log }: BaseRuntime,
  rows: Row[],
  work: (row: Row) => Promise<void>,
  signal?: AbortSignal,
): Promise<number> {
  let failures = 0;
  const limit = pLimit(AT_ONCE);
  async function attempt(row: Row): Promise<void> {
    if (signal?.aborted) return;
    await work(row).catch((error: unknown) => {
      failures += 1;
      log.warn({ id: row.id, cause: messageOf(error) }, "a payment gateway gave no usable answer");
    });
  }
  await Promise.all(rows.map((row) => limit(attempt, row)));
  return failures;
}

/**
 * Polls the unsettled checkouts that match `which`, closes those no longer wanted, and returns how many calls failed.
 */
export async function askAboutCheckouts(
  runtime: BaseRuntime,
  which: SQL | undefined,
  signal?: AbortSignal,
): Promise<number> {
  const methods = gatewaysOf(runtime).map(({ id }) => id);
  if (methods.length === 0) return 0;
  const taken = await runtime.db
    .update(checkouts)
    .set({ askedAt: runtime.now() })
    .where(and(IS_UNSETTLED, inArray(checkouts.method, methods), which))
    .returning();
  return tryEach(
    runtime,
    taken,
    async (checkout) => {
      const gateway = findGateway(runtime, checkout.method);
      const isOver = checkout.state === "closing" || (checkout.state === "open" && checkout.expiresAt <= runtime.now());
      const report = await (isOver ? gateway?.close(checkout) : gateway?.ask(checkout));
      if (report && (await settleCheckout(runtime, checkout, report))) closeAtGateway(runtime, checkout);
    },
    signal,
  );
}

export const isClosing = (accountId: string): SQL | undefined =>
  and(eq(checkouts.accountId, accountId), eq(checkouts.state, "closing"));

/** Closes, in the background, the checkouts that `dropCheckout` marked. Call it after the transaction has committed. */
export function closeAtGateway(runtime: BaseRuntime, { accountId }: { accountId: string }): void {
  if (gatewaysOf(runtime).length > 0) inBackground(runtime, askAboutCheckouts(runtime, isClosing(accountId)));
}

/** Handles a gateway's webhook, and returns the reply that the gateway expects. */
export async function receiveNotice(
  runtime: BaseRuntime,
  gateway: string,
  body: Buffer,
  headers: Headers,
): Promise<string> {
  const { receipt, paidInto } = await takeNotice(runtime, gateway, body, headers);
  if (paidInto) closeAtGateway(runtime, { accountId: paidInto });
  return receipt;
}

export function sendRefunds(
  runtime: BaseRuntime,
  rows: RefundRow[],
  isNew: boolean,
  signal?: AbortSignal,
): Promise<number> {
  return tryEach(
    runtime,
    rows,
    async (refund) => {
      const [checkout] = await runtime.db.select().from(checkouts).where(eq(checkouts.id, refund.checkoutId));
      const gateway = checkout && findGateway(runtime, checkout.method);
      if (!gateway || !checkout.chargeId) return;
      const amount = { amount: refund.amount, currency: checkout.currency };
      await settleRefund(
        runtime,
        refund,
        checkout,
        await gateway.refund({ ...refund, amount, isNew, chargeId: checkout.chargeId }),
      );
    },
    signal,
  );
}

async function askAboutRefunds(runtime: BaseRuntime, which?: SQL, signal?: AbortSignal): Promise<number> {
  const isPending = and(eq(refunds.state, "pending"), lte(refunds.askedAt, ago(runtime, REFUND_RETRY_MS)));
  const mayStillFail = and(
    eq(refunds.state, "done"),
    isNotNull(refunds.gatewayId),
    gt(refunds.createdAt, ago(runtime, REFUND_WATCH_MS)),
    lte(refunds.askedAt, ago(runtime, DAY_MS)),
  );
  const taken = await runtime.db
    .update(refunds)
    .set({ askedAt: runtime.now() })
    .where(and(or(isPending, mayStillFail), which))
    .returning();
  return sendRefunds(runtime, taken, false, signal);
}

const notAskedFor = (runtime: BaseRuntime, ms: number): SQL | undefined =>
  or(isNull(checkouts.askedAt), lte(checkouts.askedAt, ago(runtime, ms)));

/**
 * Polls the gateways about one order before it is shown. The reader waits only briefly; a late answer is still
 * recorded.
 */
export async function catchUp(runtime: BaseRuntime, row: OrderRow): Promise<void> {
  if (!takesMoney(row) || gatewaysOf(runtime).length === 0) return;
  const asking = Promise.all([
    askAboutCheckouts(runtime, and(eq(checkouts.accountId, row.accountId), notAskedFor(runtime, READ_EVERY_MS))),
    askAboutRefunds(runtime, eq(refunds.accountId, row.accountId)),
  ]);
  inBackground(runtime, asking);
  await Promise.race([asking, sleep(READ_WAIT_MS, undefined, { ref: false })]);
}

/** The periodic job that polls for every unsettled checkout and refund. */
export async function askGateways(runtime: BaseRuntime, signal?: AbortSignal): Promise<void> {
  if (gatewaysOf(runtime).length === 0) return;
  // A checkout that is processing is polled only hourly, since a bank debit takes days.
  const isDue = or(
    and(ne(checkouts.state, "processing"), notAskedFor(runtime, minutes(1))),
    notAskedFor(runtime, minutes(60)),
  );
  const failures =
    (await askAboutCheckouts(runtime, isDue, signal)) + (await askAboutRefunds(runtime, undefined, signal));
  if (failures > 0) throw new Error(`${failures} payments or refunds could not be asked about`);
}
