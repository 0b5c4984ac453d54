import { refunds } from "@/db/schema/payments";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { parseInput } from "@/lib/platform/errors";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { findGateway } from "../../payments";
import { AT_THE_DESK, RefundRequest } from "../../payments/payment";
import { findOrder, requireOperator } from "../access";
import { post, readAccount } from "../ledger";
import type { OrderRow } from "../row";
import { refuse } from "../wording";
import { lockForMoney, newId, planRefund, readGatewayRecords, sumOf } from "./account";
import { sendRefunds } from "./ask";
import { mailMoneyNews } from "./mail";

/**
 * Refunds all that an order is owed. Each part is stored before it is sent to its gateway, and is resent under the same
 * id until the gateway answers, so that neither a second approval nor a lost reply can refund it twice.
 */
export async function approveRefund(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  given: RefundRequest,
): Promise<OrderRow> {
  await requireOperator(runtime.db, actor);
  const { amount, byHand } = parseInput(RefundRequest, given);
  const found = await findOrder(runtime.db, actor, id);
  const { row, stored } = await runtime.db.transaction(async (tx) => {
    const row = await lockForMoney(tx, found.id, amount);
    const { accountId, reference } = row;
    const parts = planRefund(await readAccount(tx, row), await readGatewayRecords(tx, [accountId]));
    if (parts.length === 0) throw refuse.nothingOwed();
    if (sumOf(parts) !== amount.amount) throw refuse.balanceMoved();

    const now = runtime.now();
    const online = parts.flatMap(({ checkout, amount }) => {
      if (!checkout || byHand) return [];
      if (!findGateway(runtime, checkout.method)) throw refuse.gatewayOff(checkout.method);
      const times = { createdAt: now, askedAt: now };
      return { id: newId(), accountId, checkoutId: checkout.id, state: "pending" as const, amount, ...times };
    });
    const returned = amount.amount - sumOf(online);
    const details = { reference, amount, byHand: returned > 0 ? { ...amount, amount: returned } : undefined };
    await recordWrite(tx, now, actor, { action: "order.approve_refund", subject: row.id, details });
    await post(tx, row, now, { kind: "refund", amount: returned, method: AT_THE_DESK });
    if (returned > 0) await mailMoneyNews({ ...runtime, db: tx }, row, "refunded", returned);
    return { row, stored: online.length > 0 ? await tx.insert(refunds).values(online).returning() : [] };
  });
  sendQueuedMail(runtime);
  await sendRefunds(runtime, stored, true);
  return row;
}
