// A notice may never come, so the gateways are asked. Setting `askedAt` is what takes a row, so one process asks at a time.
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
/** How often a reader may have a gateway asked, and how long they wait for it. */
const READ_EVERY_MS = 4000;
const READ_WAIT_MS = 2500;
/** Longer than all the calls of one try at a refund can take. */
const REFUND_RETRY_MS = minutes(2);
const DAY_MS = minutes(24 * 60);
/** A card's bank can send a refund back for this long. */
const REFUND_WATCH_MS = 30 * DAY_MS;

const ago = ({ now }: BaseRuntime, ms: number): Date => new Date(now().getTime() - ms);

/** Tries them all, and gives how many could not be done. Each of those is tried again later. */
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

/** Asks about the unsettled checkouts among these, and closes those that are no longer wanted. */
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

/** Follows `dropCheckout`, outside its transaction. Nobody waits for it. */
export function closeAtGateway(runtime: BaseRuntime, { accountId }: { accountId: string }): void {
  if (gatewaysOf(runtime).length > 0) inBackground(runtime, askAboutCheckouts(runtime, isClosing(accountId)));
}

/** Gives the reply that the gateway waits for. */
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

/** Before one order is shown. A slow gateway does not hold the reader up: its answer is entered when it comes. */
export async function catchUp(runtime: BaseRuntime, row: OrderRow): Promise<void> {
  if (!takesMoney(row) || gatewaysOf(runtime).length === 0) return;
  const asking = Promise.all([
    askAboutCheckouts(runtime, and(eq(checkouts.accountId, row.accountId), notAskedFor(runtime, READ_EVERY_MS))),
    askAboutRefunds(runtime, eq(refunds.accountId, row.accountId)),
  ]);
  inBackground(runtime, asking);
  await Promise.race([asking, sleep(READ_WAIT_MS, undefined, { ref: false })]);
}

/** A periodic job. */
export async function askGateways(runtime: BaseRuntime, signal?: AbortSignal): Promise<void> {
  if (gatewaysOf(runtime).length === 0) return;
  // A bank debit takes days.
  const isDue = or(
    and(ne(checkouts.state, "processing"), notAskedFor(runtime, minutes(1))),
    notAskedFor(runtime, minutes(60)),
  );
  const failures =
    (await askAboutCheckouts(runtime, isDue, signal)) + (await askAboutRefunds(runtime, undefined, signal));
  if (failures > 0) throw new Error(`${failures} payments or refunds could not be asked about`);
}
