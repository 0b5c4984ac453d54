// An order's balance in the shop's words, which the dashboard and the export use too.
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amount, Totals } from "@/app/components/orders/totals";
import { formatMoney, type Money } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";
import { Note } from "../components/table";

/**
 * Whether an order has a balance to show. A hold has none yet, a sample charges nothing, and a changed order has passed
 * its money on to the new one.
 */
function hasMoney({ status, isSample, balance: { charged, paid } }: Order): boolean {
  return status !== "held" && ((charged.amount > 0 && !isSample) || paid.amount > 0);
}

/** What the customer still owes, or else what the shop must refund. */
function owedOf({ balance: { due } }: Order): ["unpaid" | "toRefund", Money] {
  return [due.amount < 0 ? "toRefund" : "unpaid", { ...due, amount: Math.abs(due.amount) }];
}

export function Balance({ order }: { order: Order }): ReactNode {
  const t = useTranslations("desk.orders.money");
  if (!hasMoney(order)) return <Totals order={order} />;
  const { charged, fees, paid, refunded, due, dueNow, dueBy } = order.balance;
  const [owed, sum] = owedOf(order);
  return (
    <dl className="space-y-1 border-t">
      <Amount label={t("charged")} money={charged} />
      {fees.amount > 0 && <Amount label={t("fees")} money={fees} />}
      <Amount label={t("paid")} money={paid} />
      <Amount label={t("refunded")} money={refunded} />
      <Amount label={t(owed)} money={sum} isMain />
      {dueBy && (
        <>
          <Amount label={t("dueNow")} money={dueNow} />
          <Amount label={t("dueBy", { day: dueBy })} money={{ ...due, amount: due.amount - dueNow.amount }} />
        </>
      )}
    </dl>
  );
}

/** The balance in brief, for a row of the list of orders. An order with no balance shows its price, faintly. */
export function ShortBalance({ order }: { order: Order }): ReactNode {
  const t = useTranslations("desk.orders.money");
  const locale = useLocale();
  if (!hasMoney(order)) {
    const isOver = order.status === "canceled" || order.status === "expired";
    return (
      <span className={`whitespace-nowrap text-muted ${isOver ? "line-through" : ""}`}>
        {formatMoney(order.total, locale)}
      </span>
    );
  }
  const { charged, paid, refunded } = order.balance;
  const parts = [["paid", paid] as const, ["refunded", refunded] as const, owedOf(order)];
  return (
    <div className="whitespace-nowrap">
      {formatMoney(charged, locale)}
      {parts
        .filter(([, { amount }]) => amount > 0)
        .map(([name, sum]) => (
          <Note key={name}>
            {t(name)} {formatMoney(sum, locale)}
          </Note>
        ))}
    </div>
  );
}
