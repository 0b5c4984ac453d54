import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { mutate } from "swr";
import { formatMoney } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";
import type { Payment } from "@/lib/travel/payments/payment";
import { orderUrl } from "./orders";
import { PayHistory, useInstant } from "./pay-history";
import { PayWays } from "./pay-ways";

const CHECKOUT_POLL_MS = 5000;
const SLOW_POLL_MS = 30_000;

/** How a real order is paid, what is awaited, and what has been paid and refunded. */
export function PayPanel({ order }: { order: Order }): ReactNode {
  const t = useTranslations("order.payment");
  const { payment, balance } = order;
  useNews(order);
  if (!payment || (balance.due.amount <= 0 && payment.history.length === 0 && !payment.claim)) return null;
  const { checkout, claim, history } = payment;
  const isAwaited = checkout?.state === "processing" || claim?.state === "waiting";
  return (
    // biome-ignore lint/a11y/useSemanticElements: it holds more than a form's fields
    <div role="group" aria-label={t("title")} className="space-y-3 border-t">
      <div aria-live="polite" className="space-y-2 empty:hidden">
        <Awaited payment={payment} isDue={balance.due.amount > 0} />
      </div>
      {balance.due.amount > 0 && !isAwaited && <PayWays order={order} payment={payment} />}
      <PayHistory history={history} />
    </div>
  );
}

/**
 * Polls the order while a payment is pending, since the customer's return from a gateway does not prove that they paid.
 */
function useNews({ id, payment }: Order): void {
  const url = orderUrl(id, useLocale());
  const isSlow =
    payment?.checkout ||
    payment?.claim?.state === "waiting" ||
    payment?.history.some(({ state }) => state === "pending");
  const every = payment?.checkout?.state === "open" ? CHECKOUT_POLL_MS : isSlow && SLOW_POLL_MS;
  useEffect(() => {
    if (!every) return;
    const timer = setInterval(() => document.hidden || mutate(url), every);
    return () => clearInterval(timer);
  }, [url, every]);
}

function Awaited({ payment: { checkout, claim, lapsesAt }, isDue }: { payment: Payment; isDue: boolean }): ReactNode {
  const t = useTranslations("order.payment");
  const locale = useLocale();
  const instant = useInstant();
  const isStayed = claim?.state === "waiting" || checkout?.state === "processing";
  return (
    <>
      {checkout && (
        <p className="rounded-xl bg-wash p-3">
          {t(checkout.state, { sum: formatMoney(checkout.amount, locale), method: t(`methods.${checkout.method}`) })}
        </p>
      )}
      {claim?.state === "waiting" && (
        <p className="rounded-xl bg-caution-wash p-3">{t("waiting", { sum: formatMoney(claim.amount, locale) })}</p>
      )}
      {claim?.state === "rejected" && isDue && (
        <p className="wrap-anywhere rounded-xl bg-danger-wash p-3">
          {t("rejected", { sum: formatMoney(claim.amount, locale) })} {claim.reason}
        </p>
      )}
      {lapsesAt && !isStayed && <p className="font-medium text-caution">{t("lapses", { time: instant(lapsesAt) })}</p>}
    </>
  );
}
