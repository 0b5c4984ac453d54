import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Order } from "@/lib/travel/booking/order";
import { type PaymentState, paymentStateOf } from "@/lib/travel/booking/payment-state";
import { Badge, type BadgeTone } from "../components/badge";

const TONES: Record<PaymentState, BadgeTone> = {
  unpaid: "caution",
  depositPaid: "good",
  partPaid: "caution",
  paid: "good",
  feeDue: "caution",
  refundOwed: "danger",
  refunded: "plain",
};

/** Badges for an order's status and its payment, the latter in the words that the traveller reads. */
export function Standing({ order }: { order: Order }): ReactNode {
  const { status, isSample, replacedBy, supplier } = order;
  const t = useTranslations();
  const payment = paymentStateOf(order);
  return (
    <span className="inline-flex flex-wrap justify-end gap-1">
      {isSample && <Badge tone="caution">{t("desk.orders.states.sample")}</Badge>}
      <Badge tone={status === "requested" ? "caution" : status === "confirmed" ? "good" : "plain"}>
        {t(`desk.orders.states.${replacedBy ? "changed" : status}`)}
      </Badge>
      {supplier?.state === "unknown" && <Badge tone="danger">{t("desk.orders.states.unknown")}</Badge>}
      {order.payment?.claim?.state === "waiting" && <Badge tone="danger">{t("desk.payments.claimed")}</Badge>}
      {payment && <Badge tone={TONES[payment]}>{t(`order.paymentStates.${payment}`)}</Badge>}
    </span>
  );
}
