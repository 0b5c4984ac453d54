// Records what a gateway reports, by webhook or when polled. States only move forward, so a report may safely arrive
// twice or out of order.
import { and, eq } from "drizzle-orm";
import { checkouts, refunds } from "@/db/schema/payments";
import { recordWrite } from "@/lib/identity/audit/record";
import { AppError, messageOf } from "@/lib/platform/errors";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { findGateway } from "../../payments";
import type { CheckoutReport, RefundReport } from "../../payments/gateway";
import type { GatewayId } from "../../payments/payment";
import { dueOf, lockAccount, post, readAccount } from "../ledger";
import { refuse } from "../wording";
import { type CheckoutRow, dropCheckout, type RefundRow } from "./account";
import { stopDeadline } from "./deadline";
import { mailMoneyNews } from "./mail";

/** The order in which states advance. `paid` comes even after `closed`, since money that arrives late still counts. */
const CHECKOUT_STATES: CheckoutRow["state"][] = ["open", "closing", "processing", "closed", "paid"];
const REFUND_STATES: RefundRow["state"][] = ["pending", "done", "failed"];

const isFurther = <State>(states: State[], next: State, last: State): boolean =>
  states.indexOf(next) > states.indexOf(last);

function mismatch(id: string): AppError {
  return new AppError("invalid_request", {
    zh: `支付渠道的会话、金额或货币与 ${id} 不符，未入账`,
    en: `The gateway's session, amount or currency is not that of ${id}, so it was not counted`,
  });
}

const isSame = (a: Money, b: Money): boolean => a.amount === b.amount && a.currency === b.currency;

/** Applies a gateway's report to a checkout, and returns whether that added a payment to the ledger. */
export async function settleCheckout(
  runtime: BaseRuntime,
  known: CheckoutRow,
  report: CheckoutReport,
): Promise<boolean> {
  const { id, accountId, method, amount, currency } = known;
  const isOurs = report.id === id && report.sessionId === known.sessionId;
  if (!isOurs || (report.state === "paid" && !isSame(report.amount, known))) throw mismatch(id);
  if (!isFurther(CHECKOUT_STATES, report.state, known.state)) return false;

  const paid = await runtime.db.transaction(async (tx) => {
    const row = await lockAccount(tx, accountId);
    const [last] = await tx.select().from(checkouts).where(eq(checkouts.id, id));
    if (!row || !last || !isFurther(CHECKOUT_STATES, report.state, last.state)) return undefined;
    const chargeId = report.state === "paid" ? report.chargeId : null;
    await tx.update(checkouts).set({ state: report.state, chargeId }).where(eq(checkouts.id, id));
    if (report.state !== "paid") return undefined;

    const now = runtime.now();
    const details = { reference: row.reference, method, amount: { amount, currency }, chargeId };
    await recordWrite(
      tx,
      now,
      { userId: row.userId, channel: "gateway" },
      { action: "order.pay", subject: row.id, details },
    );
    await post(tx, row, now, { kind: "payment", amount, method });
    await stopDeadline(tx, row);
    await dropCheckout(tx, row);
    const due = dueOf(await readAccount(tx, row));
    await mailMoneyNews({ ...runtime, db: tx }, row, "received", amount);
    if (due < 0) await mailMoneyNews({ ...runtime, db: tx }, row, "overpaid", -due);
    return row;
  });
  if (paid) sendQueuedMail(runtime);
  return Boolean(paid);
}

export async function settleRefund(
  runtime: BaseRuntime,
  { id, accountId, amount }: RefundRow,
  { method, currency }: CheckoutRow,
  report: RefundReport,
): Promise<void> {
  if (report.id !== id || !isSame(report.amount, { amount, currency })) throw mismatch(id);
  const { state, gatewayId, reason } = report;
  const changed = await runtime.db.transaction(async (tx) => {
    const row = await lockAccount(tx, accountId);
    const [last] = await tx.select().from(refunds).where(eq(refunds.id, id));
    if (!row || !last || isFurther(REFUND_STATES, last.state, state)) return undefined;
    await tx.update(refunds).set({ state, gatewayId, reason }).where(eq(refunds.id, id));
    if (state === last.state) return undefined;

    const now = runtime.now();
    const action = state === "done" ? "order.refund" : "order.refund_failed";
    const details = { reference: row.reference, method, amount: report.amount, why: reason };
    await recordWrite(tx, now, { userId: row.userId, channel: "gateway" }, { action, subject: row.id, details });
    if (state === "done") await post(tx, row, now, { kind: "refund", amount, method });
    if (last.state === "done") await post(tx, row, now, { kind: "refund", amount: -amount, method });
    await dropCheckout(tx, row);
    await mailMoneyNews({ ...runtime, db: tx }, row, state === "done" ? "refunded" : "refundFailed", amount, reason);
    return row;
  });
  if (changed) sendQueuedMail(runtime);
}

/**
 * Verifies and applies a webhook. Returns the reply for the gateway, and the id of the ledger that was paid into, if
 * any. A notice about a checkout or refund that we never started is ignored.
 */
export async function takeNotice(
  runtime: BaseRuntime,
  gatewayId: string,
  body: Buffer,
  headers: Headers,
): Promise<{ receipt: string; paidInto?: string }> {
  const gateway = findGateway(runtime, gatewayId);
  if (!gateway) throw refuse.noGateway();
  const report = await gateway.readNotice(body, headers).catch((error: unknown) => {
    runtime.log.warn({ gateway: gateway.id, cause: messageOf(error) }, "a payment notice was refused");
    throw refuse.badNotice();
  });
  const paidInto =
    report &&
    (await settle(runtime, gateway.id, report).catch((error: unknown) => {
      runtime.log.warn({ gateway: gateway.id, cause: messageOf(error) }, "a signed payment notice was not counted");
      throw error;
    }));
  return { receipt: gateway.receipt, paidInto };
}

async function settle(
  runtime: BaseRuntime,
  method: GatewayId,
  report: CheckoutReport | RefundReport,
): Promise<string | undefined> {
  const { db } = runtime;
  const isItsOwn = eq(checkouts.method, method);
  if (report.about === "checkout") {
    const [known] = await db
      .select()
      .from(checkouts)
      .where(and(eq(checkouts.id, report.id), isItsOwn));
    return known && (await settleCheckout(runtime, known, report)) ? known.accountId : undefined;
  }
  const [known] = await db
    .select()
    .from(refunds)
    .innerJoin(checkouts, eq(checkouts.id, refunds.checkoutId))
    .where(and(eq(refunds.id, report.id), isItsOwn));
  if (known) await settleRefund(runtime, known.refunds, known.checkouts, report);
  return undefined;
}
