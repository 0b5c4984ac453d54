import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Order } from "@/lib/travel/booking/order";
import { type PaymentState, paymentStateOf } from "@/lib/travel/booking/payment-state";

const OVER = "bg-ink/6 text-muted";
const GOOD = "bg-good-wash text-good";
const WAITING = "bg-caution-wash text-caution";
const BACK = "bg-cool/10 text-cool";

const COLORS = {
  held: WAITING,
  requested: WAITING,
  confirmed: GOOD,
  sample: WAITING,
  changed: OVER,
  released: OVER,
  canceled: OVER,
  expired: OVER,
};

const PAYMENT_COLORS: Record<PaymentState, string> = {
  unpaid: WAITING,
  depositPaid: GOOD,
  partPaid: WAITING,
  paid: GOOD,
  feeDue: WAITING,
  refundOwed: BACK,
  refunded: BACK,
};

const PILL = "whitespace-nowrap rounded-full px-2.5 py-1 font-medium text-xs";

/** An order's status as a traveller would name it, which tells changed, canceled and released orders apart. */
function standingOf({ status, isSample, replacedBy, cancellationFee }: Order): keyof typeof COLORS {
  if (status === "confirmed" && isSample) return "sample";
  if (status !== "canceled") return status;
  if (replacedBy) return "changed";
  return cancellationFee ? "canceled" : "released";
}

/** Badges for an order's status and its payment. */
export function StatusBadge({ order }: { order: Order }): ReactNode {
  const t = useTranslations("order");
  const [standing, payment] = [standingOf(order), paymentStateOf(order)];
  return (
    <span className="flex flex-wrap justify-end gap-1">
      <span className={`${PILL} ${COLORS[standing]}`}>{t(`standings.${standing}`)}</span>
      {payment && <span className={`${PILL} ${PAYMENT_COLORS[payment]}`}> {t(`paymentStates.${payment}`)}</span>}
    </span>
  );
}
