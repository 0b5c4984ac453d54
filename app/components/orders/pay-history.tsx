import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import { clockOf, dayOf, formatDay, inZone } from "@/lib/platform/time";
import type { Movement } from "@/lib/travel/payments/payment";
import { browserZone } from "../browser";
import { LONG_AGO } from "./when";

/** Gives a function that writes a date and time in the reader's time zone. */
export function useInstant(): (iso: string) => string {
  const locale = useLocale();
  return (iso) => {
    const local = inZone(new Date(iso), browserZone());
    return `${formatDay(dayOf(local), locale, LONG_AGO)} ${clockOf(local)}`;
  };
}

const STATE_COLORS = { done: "", pending: "text-caution", failed: "text-danger" };

/**
 * An order's payments and refunds. Only the desk passes `showReason`, since a gateway's reasons are not for customers.
 */
export function PayHistory({
  history,
  showReason,
}: {
  history: Movement[];
  showReason?(reason: string): ReactNode;
}): ReactNode {
  const t = useTranslations("order.payment");
  const locale = useLocale();
  const instant = useInstant();
  if (history.length === 0) return null;
  return (
    <ul aria-label={t("history")} className="space-y-1.5">
      {history.map(({ kind, method, amount, at, state, reason }, place) => (
        <li key={place} className="flex items-baseline justify-between gap-4">
          <div className="wrap-anywhere min-w-0">
            <span className={STATE_COLORS[state]}>
              {kind === "refund" ? t(`refunds.${state}`) : t(amount.amount < 0 ? "takenBack" : "paid")}
            </span>
            <span className="block text-muted text-xs">
              {t(`methods.${method}`)} · {instant(at)}
            </span>
            {reason && showReason?.(reason)}
          </div>
          <span className={`whitespace-nowrap ${state === "failed" ? "text-muted line-through" : ""}`}>
            {formatMoney(amount, locale)}
          </span>
        </li>
      ))}
    </ul>
  );
}
