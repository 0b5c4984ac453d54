import type { Order } from "./order";

export type PaymentState = "unpaid" | "depositPaid" | "partPaid" | "paid" | "feeDue" | "refundOwed" | "refunded";

/**
 * Where an order's money stands, for the traveller and the desk alike. Undefined when none has moved or has to: a hold,
 * a sample, a free cancellation of an unpaid order, or an order that has passed its money on in a change.
 */
export function paymentStateOf({
  status,
  isSample,
  balance: { paid, refunded, due, dueNow },
}: Pick<Order, "status" | "isSample" | "balance">): PaymentState | undefined {
  if (status === "held" || (paid.amount === 0 && (isSample || due.amount === 0))) return undefined;
  if (due.amount < 0) return "refundOwed";
  if (status === "canceled" || status === "expired") {
    if (due.amount > 0) return "feeDue";
    return refunded.amount > 0 ? "refunded" : "paid";
  }
  if (due.amount === 0) return "paid";
  if (paid.amount === 0) return "unpaid";
  return dueNow.amount === 0 ? "depositPaid" : "partPaid";
}
