import { FlaskConical } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Order } from "@/lib/travel/booking/order";

/** Warns that an order holds sample items. It has borders as well as a colour, since printers leave backgrounds out. */
export function SampleBanner({ order: { items, isSample } }: { order: Pick<Order, "items" | "isSample"> }): ReactNode {
  const t = useTranslations("order.sample");
  if (!items.some(({ offer }) => offer.source === "sample")) return null;
  return (
    <p className="relative -mb-px flex gap-2 border-caution/50 border-y border-dashed bg-caution-wash text-[13px] text-caution print:border-y-2">
      <FlaskConical className="mt-0.5 print:hidden" />
      <span>
        <strong className="mr-1.5 print:block print:text-2xl">{t(isSample ? "title" : "mixedTitle")}</strong>
        {t(isSample ? "body" : "mixedBody")}
      </span>
    </p>
  );
}
