import type { Actor } from "@/lib/identity/audit/record";
import type { Money } from "@/lib/platform/money";
import { confirmCancellation, quoteRefund } from "../../providers/duffel/orders";
import { faultOf } from "../../providers/guard";
import type { TravelRuntime } from "../../runtime";
import { itemsOf, type OrderRow } from "../row";
import { checkNotBegun } from "../timing";
import { refuse } from "../wording";
import { hadNoEffect, withSupplier } from "./state";

export interface Withdrawal {
  /** The order's total, less what the airline gives back. */
  fee: Money;
  /** Cancels the ticket at the supplier. */
  carryOut(): Promise<void>;
}

/** Asks the supplier what canceling an order's ticket would cost. Undefined if the order has no ticket. */
export async function quoteWithdrawal(
  runtime: TravelRuntime,
  { channel }: Actor,
  row: OrderRow,
): Promise<Withdrawal | undefined> {
  const ticket = row.status === "confirmed" && row.supplier?.orderId;
  if (!ticket) return undefined;
  if (channel !== "desk") for (const item of itemsOf(row)) checkNotBegun(item, runtime.now());
  const { quoteId, refund } = await withSupplier(runtime, (wire) => quoteRefund(ticket, wire));
  const isKnown = refund?.currency === row.currency;
  // With no known refund, only the desk may go on, and only once the ticket has been canceled at the supplier.
  if (!isKnown && (quoteId || channel !== "desk")) throw refuse.refundUnknown();
  return {
    fee: { amount: isKnown ? Math.max(0, row.total - refund.amount) : 0, currency: row.currency },
    async carryOut() {
      if (!quoteId) return;
      await withSupplier(runtime, (wire) => confirmCancellation(quoteId, wire)).catch((error: unknown) => {
        throw hadNoEffect(faultOf(error)) ? error : refuse.cancellationUnknown();
      });
    },
  };
}
