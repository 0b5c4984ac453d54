import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney, type Money } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import { Converted, RateNote } from "../cards/converted";
import { LONG_AGO } from "./when";

export function Amount({ label, money, isMain }: { label: string; money: Money; isMain?: boolean }): ReactNode {
  const locale = useLocale();
  return (
    <div className="flex items-baseline justify-between gap-4">
      <dt className={isMain ? "font-medium" : "text-muted"}>
        {label}
        {isMain && <RateNote of={money} className="block font-normal text-[11px] text-muted" />}
      </dt>
      <dd className={`whitespace-nowrap ${isMain ? "font-semibold text-warm text-xl" : ""}`}>
        {formatMoney(money, locale)}
        {isMain && <Converted price={money} className="text-right" />}
      </dd>
    </div>
  );
}

/** An order's account: what it is charged, what has been paid and refunded, and what is due when. */
export function Totals({ order: { status, isSample, total, balance, replaces } }: { order: Order }): ReactNode {
  const t = useTranslations("order.totals");
  const locale = useLocale();
  const { charged, fees, paid, refunded, due, dueNow, dueBy } = balance;
  const money = (amount: number): Money => ({ ...total, amount });
  const isHeld = status === "held";
  const isOver = status === "canceled" || status === "expired";
  const change = isHeld ? replaces : undefined;
  const otherFees = fees.amount - (change?.fee.amount ?? 0);
  const showsCharged = charged.amount !== total.amount && (charged.amount > 0 || paid.amount > 0);
  // A first hold's total says it all, and nothing is ever due for a sample.
  const showsDue = !isSample && (change !== undefined || (!isHeld && due.amount !== 0));
  const outcome = due.amount < 0 ? (change ? "backAfter" : "back") : change ? "dueAfter" : "due";
  const difference = change?.difference.amount ?? 0;
  const priceLabel = t("price", {
    trend: difference === 0 ? "same" : difference > 0 ? "more" : "less",
    difference: formatMoney(money(Math.abs(difference)), locale),
  });

  return (
    <dl className="break-inside-avoid space-y-1 border-t">
      <Amount
        label={change ? priceLabel : t(isOver ? "was" : "total")}
        money={total}
        isMain={!isOver && !showsCharged && !showsDue}
      />
      {change && <Amount label={t("fee", { reference: change.reference })} money={change.fee} />}
      {otherFees > 0 && <Amount label={t(change ? "earlierFees" : "fees")} money={money(otherFees)} />}
      {showsCharged && <Amount label={t("charged")} money={charged} isMain={!isOver && !showsDue} />}
      {paid.amount > 0 && <Amount label={t("paid")} money={paid} />}
      {refunded.amount > 0 && <Amount label={t("refunded")} money={refunded} />}
      {showsDue && <Amount label={t(outcome)} money={money(Math.abs(due.amount))} isMain />}
      {dueBy && (isHeld || !isSample) && (
        <>
          {dueNow.amount > 0 && <Amount label={t(isHeld && !change ? "deposit" : "dueNow")} money={dueNow} />}
          <Amount
            label={t("dueBy", { day: formatDay(dueBy, locale, LONG_AGO) })}
            money={money(due.amount - dueNow.amount)}
          />
        </>
      )}
    </dl>
  );
}
