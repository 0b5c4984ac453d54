import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { formatMoney } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";
import { Panel } from "../components/panel";
import { useDesk } from "../components/use-desk";
import { When } from "../components/when";
import { OrderSheet } from "./order-sheet";

const REFRESH_MS = 30_000;

/**
 * Lists the orders whose customer has said "I have paid", for the desk to check. It shows nothing when there are none.
 */
export function PaymentClaims(): ReactNode {
  const t = useTranslations("desk.payments");
  const locale = useLocale();
  const { data } = useDesk<{ orders: Order[] }>("payments/claims", {}, { refreshInterval: REFRESH_MS });
  const [open, setOpen] = useState<Order>();
  const claimed =
    data?.orders.flatMap((order) => (order.payment?.claim ? { order, ...order.payment.claim } : [])) ?? [];
  return (
    <>
      {claimed.length > 0 && (
        <Panel title={t("toCheck", { count: claimed.length })} hint={t("toCheckHint")}>
          <ul className="max-h-64 divide-y overflow-y-auto text-sm">
            {claimed.map(({ order, amount, at, note }) => (
              <li key={order.id}>
                <button
                  type="button"
                  onClick={() => setOpen(order)}
                  className="grid w-full grid-cols-[minmax(0,1fr)_auto] gap-x-4 rounded-lg p-2 text-left -outline-offset-2 hover:bg-wash"
                >
                  <span className="font-medium text-accent">{order.reference}</span>
                  <span className="text-right font-medium">{formatMoney(amount, locale)}</span>
                  <span className="truncate text-muted text-xs">
                    {[order.travellers[0]?.name, note].filter(Boolean).join(" · ")}
                  </span>
                  <span className="text-muted text-xs">
                    <When at={at} />
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {open && <OrderSheet listed={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
