import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney, type Money } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";

export function Amount({ label, money, isMain }: { label: string; money: Money; isMain?: boolean }): ReactNode {
  const locale = useLocale();
  return (
    <div className="flex items-baseline justify-between gap-4">
      <dt className={isMain ? "font-medium" : "text-muted"}>{label}</dt>
      <dd className={isMain ? "font-semibold text-warm text-xl" : ""}>{formatMoney(money, locale)}</dd>
    </div>
  );
}

export function Totals({ order: { total, replaces } }: { order: Order }): ReactNode {
  const t = useTranslations("order.totals");
  if (!replaces) {
    return (
      <dl className="border-t">
        <Amount label={t("total")} money={total} isMain />
      </dl>
    );
  }
  const { reference, fee, difference, wasPaid } = replaces;
  const due = fee.amount + (wasPaid ? difference : total).amount;
  const outcome = due < 0 ? "back" : wasPaid ? "more" : "withFee";
  return (
    <dl className="space-y-1 border-t">
      <Amount label={t("price")} money={total} />
      <Amount label={t("fee", { reference })} money={fee} />
      {wasPaid && <Amount label={t("paid")} money={{ ...total, amount: difference.amount - total.amount }} />}
      <Amount label={t(outcome)} money={{ ...total, amount: Math.abs(due) }} isMain />
    </dl>
  );
}
