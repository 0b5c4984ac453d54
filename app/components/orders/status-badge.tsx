import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Order } from "@/lib/travel/booking/order";

const OVER = "bg-ink/6 text-muted";
const COLORS = {
  held: "bg-caution-wash text-caution",
  requested: "bg-caution-wash text-caution",
  confirmed: "bg-accent-wash text-accent",
  sample: "bg-caution-wash text-caution",
  paid: "bg-accent-wash text-accent",
  changed: OVER,
  released: OVER,
  canceled: OVER,
  expired: OVER,
};

/** An order's status, told apart as far as a traveller would. */
function standingOf({ status, paid, isSample, replacedBy, cancellationFee }: Order): keyof typeof COLORS {
  if (status === "confirmed" && isSample) return "sample";
  if (status === "confirmed" && paid) return "paid";
  if (status !== "canceled") return status;
  if (replacedBy) return "changed";
  return cancellationFee ? "canceled" : "released";
}

export function StatusBadge({ order }: { order: Order }): ReactNode {
  const t = useTranslations("order.standings");
  const standing = standingOf(order);
  return (
    <span className={`block whitespace-nowrap rounded-full px-2.5 py-1 font-medium text-xs ${COLORS[standing]}`}>
      {t(standing)}
    </span>
  );
}
