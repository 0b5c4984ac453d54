import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Order } from "@/lib/travel/booking/order";
import { Badge } from "../components/badge";

/** The status, and what money is still to move: in for a confirmed order, and back for a canceled one. */
export function Standing({ order: { status, paid, isSample, replacedBy, supplier } }: { order: Order }): ReactNode {
  const t = useTranslations("desk.orders.states");
  const isConfirmed = status === "confirmed" || status === "requested";
  return (
    <span className="inline-flex flex-wrap justify-end gap-1">
      {isSample && <Badge tone="caution">{t("sample")}</Badge>}
      <Badge tone={status === "requested" ? "caution" : isConfirmed ? "good" : "plain"}>
        {t(replacedBy ? "changed" : status)}
      </Badge>
      {supplier?.state === "unknown" && <Badge tone="danger">{t("unknown")}</Badge>}
      {isConfirmed && paid && <Badge tone="good">{t("paid")}</Badge>}
      {isConfirmed && !paid && !isSample && <Badge tone="caution">{t("unpaid")}</Badge>}
      {!isConfirmed && paid && !replacedBy && <Badge tone="danger">{t("refundDue")}</Badge>}
    </span>
  );
}
