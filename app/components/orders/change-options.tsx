import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { formatMoney } from "@/lib/platform/money";
import type { Day } from "@/lib/platform/time";
import type { Order, OrderItem } from "@/lib/travel/booking/order";
import { fareNameOf } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { quote } from "@/lib/travel/catalogue/quote";
import { getJson, isRefusal } from "../api";
import { sortProducts, toProducts } from "../cards/offers/products";
import { Leg } from "../cards/timetable/leg";
import { ChildAges } from "../plan/party-form";
import { Busy } from "../ui/busy";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";
import { FRESH, orderUrl, postToOrder } from "./orders";

interface Props {
  order: Order;
  item: OrderItem;
  date: Day;
  endDate: Day | undefined;
  /** Whether to list every train or flight between the two cities, and not only the item's own. */
  anyDeparture: boolean;
  onHeld: (hold: Order) => void;
}

/** What an item could be changed to on some days, priced for its party. Choosing one holds it, and changes nothing yet. */
export function ChangeOptions({ order, item, date, endDate, anyDeparture, onHeld }: Props): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const index = order.items.indexOf(item);
  const [children, setChildren] = useState(item.children);
  const [tried, setTried] = useState<string>();
  const query = { item: String(index), date, ...(endDate && { endDate }), anyDeparture: String(anyDeparture) };
  const url = `${orderUrl(order.id, locale, "change")}&${new URLSearchParams(query)}`;
  const { run, error } = useAction((offerId: string) => {
    setTried(offerId);
    return postToOrder(order.id, locale, "change", { item: index, offerId, children }).then(onHeld);
  });
  const found = useSWR(url, getJson<{ offers: Offer[] }>, FRESH);
  if (found.error)
    return <ErrorNotice error={found.error} onRetry={isRefusal(found.error) ? undefined : found.mutate} />;
  if (!found.data) return <Busy>{t("app.loading")}</Busy>;
  const { offers } = found.data;
  if (offers.length === 0) return <p role="status">{t("order.change.none")}</p>;

  function obstacleTo({ id, available }: Offer): string | undefined {
    if (id === item.offer.id) return t("order.change.present");
    if (available === 0) return t("offers.soldOut");
    return available !== null && available < item.count ? t("offers.left", { count: available }) : undefined;
  }

  function option(offer: Offer): ReactNode {
    const obstacle = obstacleTo(offer);
    return (
      <li key={offer.id}>
        <button
          type="button"
          disabled={obstacle !== undefined}
          onClick={() => run(offer.id)}
          className="flex size-full flex-wrap items-baseline justify-between gap-x-2 rounded-[10px] border border-edge px-2.5 py-2 text-left text-xs enabled:hover:border-accent enabled:hover:bg-accent-wash disabled:border-dashed disabled:text-muted"
        >
          <span className="w-full">
            {anyDeparture && <span className="sr-only">{offer.code} </span>}
            {fareNameOf(offer) || offer.title}
          </span>
          <span className={`font-semibold text-base ${obstacle ? "" : "text-warm"}`}>
            {formatMoney(quote(offer, { ...item, children }).total, locale)}
          </span>
          <span className={obstacle ? "" : "font-medium text-accent"}>{obstacle ?? t("order.change.choose")}</span>
        </button>
      </li>
    );
  }

  return (
    <>
      {children && offers.some((offer) => quote(offer, item).needsAges) && (
        <ChildAges ages={children} onChange={setChildren} />
      )}
      <p className="text-muted text-xs">
        {t("order.change.pricesFor", { party: t("order.units", { kind: item.offer.kind, count: item.count }) })}
      </p>
      {sortProducts(toProducts(offers), "departure").map(({ number, offer, items: fares }) => (
        <div key={number} className={`space-y-2 ${anyDeparture ? "border-t pt-3" : ""}`}>
          {(offer.kind === "train" || offer.kind === "flight") && <Leg offer={offer} />}
          <ul className="grid @lg:grid-cols-3 grid-cols-2 gap-1.5">{fares.map(option)}</ul>
          {error && fares.some(({ id }) => id === tried) && <ErrorNotice error={error} />}
        </div>
      ))}
    </>
  );
}
