import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { TravelRuntime } from "../runtime";
import { findOrder, lockOrder, requirePerson, updateOrder } from "./access";
import { expireHolds } from "./expiry";
import { type CancellationQuote, CancelRequest, type Order } from "./order";
import { presentOrder } from "./present";
import { refuse } from "./refusals";
import { itemsOf, type OrderRow } from "./row";
import { returnStock } from "./stock";
import { quoteWithdrawal } from "./suppliers/cancel";
import { decline } from "./suppliers/refusals";
import { checkSettled } from "./suppliers/state";
import { feeFor } from "./terms";

/** What canceling would cost now. It changes nothing, so any door may ask. */
export async function quoteCancellation(runtime: TravelRuntime, actor: Actor, id: string): Promise<CancellationQuote> {
  await expireHolds(runtime);
  const row = await findOrder(runtime.db, actor, id);
  if (row.status === "canceled") throw refuse.canceled();
  if (row.status === "expired") throw refuse.expired();
  const fee = (await quoteWithdrawal(runtime, actor, row))?.fee ?? feeToCancel(row, actor, runtime.now());
  const refund = { ...fee, amount: row.status === "held" ? 0 : row.total - fee.amount };
  return { orderId: row.id, fee, refund, paid: row.paid };
}

/** Releases a hold, or cancels a confirmed order. One that is over already is given back as it is. */
export async function cancelOrder(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  given: CancelRequest = {},
  locale?: Locale,
): Promise<Order> {
  const { acceptedFee, onlyIfHeld } = parseInput(CancelRequest, given);
  await expireHolds(runtime);
  const found = await findOrder(runtime.db, actor, id);
  const supplierFee = onlyIfHeld ? undefined : await cancelAtSupplier(runtime, actor, found, acceptedFee);
  const canceled = await runtime.db.transaction(async (tx) => {
    const [row] = await lockOrder(tx, found.id);
    if (row.status === "canceled" || row.status === "expired") return row;
    const isConfirmed = row.status !== "held";
    if (isConfirmed && onlyIfHeld) return row;
    if (isConfirmed && actor.door !== "desk") requirePerson(actor);

    const now = runtime.now();
    const fee = supplierFee ?? feeToCancel(row, actor, now);
    if (acceptedFee && !covers(acceptedFee, fee)) throw refuse.feeGrew(fee);
    const action = isConfirmed ? "order.cancel" : "order.release";
    await recordWrite(tx, now, actor, { action, subject: row.id, details: { reference: row.reference, fee } });
    await returnStock(tx, itemsOf(row));
    const cancellationFee = isConfirmed ? fee.amount : null;
    return updateOrder(tx, row, { status: "canceled", cancellationFee, addressDigest: null });
  });
  return presentOrder(runtime, canceled, locale);
}

/** Cancels an issued ticket, outside any transaction, and gives the fee. */
async function cancelAtSupplier(
  runtime: TravelRuntime,
  actor: Actor,
  row: OrderRow,
  accepted?: Money,
): Promise<Money | undefined> {
  if (row.status !== "confirmed" || !row.supplier) return undefined;
  if (actor.door !== "desk") requirePerson(actor);
  if (!accepted) throw decline.refundUnseen();
  const withdrawal = await quoteWithdrawal(runtime, actor, row);
  if (withdrawal && !covers(accepted, withdrawal.fee)) throw refuse.feeGrew(withdrawal.fee);
  await withdrawal?.carryOut();
  return withdrawal?.fee;
}

function feeToCancel(row: OrderRow, { door }: Actor, now: Date): Money {
  checkSettled(row, now);
  // It was issued while this was under way.
  if (row.supplier?.state === "issued") throw decline.refundUnseen();
  const isFree = row.status !== "confirmed" || door === "desk";
  return { amount: isFree ? 0 : feeFor(itemsOf(row), now), currency: row.currency };
}

function covers(accepted: Money, fee: Money): boolean {
  return fee.amount === 0 || (accepted.currency === fee.currency && accepted.amount >= fee.amount);
}
