import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import { formatMoney } from "@/lib/platform/money";
import type { Day } from "@/lib/platform/time";
import type { Order, OrderItem } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { getJson } from "../api";
import { Busy } from "../ui/busy";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";
import { FRESH, orderUrl, postToOrder } from "./orders";

interface Props {
  order: Order;
  item: OrderItem;
  date: Day;
  endDate: Day | undefined;
  onHeld: (hold: Order) => void;
}

/** The classes that an item could be changed to on some days. Choosing one holds it, and changes nothing yet. */
export function ChangeOptions({ order, item, date, endDate, onHeld }: Props): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const index = order.items.indexOf(item);
  const days = { date, ...(endDate && { endDate }) };
  const url = `${orderUrl(order.id, locale, "change")}&item=${index}&${new URLSearchParams(days)}`;
  const { run, error } = useAction((seat: string) =>
    postToOrder(order.id, locale, "change", { item: index, ...days, seat }).then(onHeld),
  );
  const found = useSWR(url, getJson<{ offers: Offer[] }>, FRESH);
  if (found.error) return <ErrorNotice error={found.error} onRetry={found.mutate} />;
  if (!found.data) return <Busy>{t("app.loading")}</Busy>;
  if (found.data.offers.length === 0) return <p role="status">{t("order.change.none")}</p>;

  function obstacleTo({ id, available }: Offer): string | undefined {
    if (id === item.offer.id) return t("order.change.present");
    if (available === 0) return t("offers.soldOut");
    return available !== null && available < item.count ? t("offers.left", { count: available }) : undefined;
  }

  return (
    <>
      <ul className="grid @lg:grid-cols-3 grid-cols-2 gap-1.5">
        {found.data.offers.map((offer) => {
          const obstacle = obstacleTo(offer);
          return (
            <li key={offer.id}>
              <button
                type="button"
                disabled={obstacle !== undefined}
                onClick={() => run(offer.seat)}
                className="flex size-full flex-wrap items-baseline justify-between gap-x-2 rounded-[10px] border border-edge px-2.5 py-2 text-left text-xs enabled:hover:border-accent enabled:hover:bg-accent-wash disabled:border-dashed disabled:text-muted"
              >
                <span className="w-full">{offer.seatName}</span>
                <span className={`font-semibold text-base ${obstacle ? "" : "text-warm"}`}>
                  {formatMoney(offer.price, locale)}
                </span>
                <span className={obstacle ? "" : "font-medium text-accent"}>
                  {obstacle ?? t("order.change.choose")}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {error && <ErrorNotice error={error} />}
    </>
  );
}
