import { Building2, Clock, Flag, MapPin, Store, TriangleAlert } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import type { Order, OrderItem } from "@/lib/travel/booking/order";
import { fareNameOf } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { Fact } from "../cards/offers/fact";
import { meetingOf } from "../cards/offers/heading";
import { Leg } from "../cards/timetable/leg";
import { OrderLines } from "./lines";
import { whenOf } from "./when";

interface Props {
  item: OrderItem;
  /** The item's order, in its current state. Without it, no price lines are shown. */
  order?: Order;
  /** True in an order that also has real items. */
  marksSample: boolean;
}

export function ItemRow({ item, order, marksSample }: Props): ReactNode {
  const { offer, count, seenPrice, termsText } = item;
  const t = useTranslations("order");
  const locale = useLocale();
  const price = formatMoney(offer.price, locale);
  return (
    <div className="break-inside-avoid space-y-2.5 border-t">
      {marksSample && offer.source === "sample" && <p className="font-semibold text-caution">{t("sample.title")}</p>}
      <div className="flex @lg:flex-row flex-col gap-x-8 gap-y-2.5">
        <div className="min-w-0 flex-1">
          <Particulars offer={offer} />
        </div>
        <p className="flex @lg:flex-col @lg:items-end items-baseline @lg:justify-start justify-between gap-x-3">
          <span className="font-medium empty:hidden">{fareNameOf(offer)}</span>
          <span className="whitespace-nowrap text-muted">
            {count > 0 ? t("units", { kind: offer.kind, count }) : t("lines.canceled")}
          </span>
        </p>
      </div>
      {order && <OrderLines order={order} item={item} />}
      {seenPrice && <Warning text={t("priceChanged", { before: formatMoney(seenPrice, locale), now: price })} />}
      {count > 0 && <p className="text-muted text-xs leading-relaxed">{termsText}</p>}
    </div>
  );
}

export function Warning({ text }: { text: string }): ReactNode {
  return (
    <p className="flex gap-2 rounded-lg bg-caution-wash px-2.5 py-2 text-[13px] text-caution">
      <TriangleAlert className="mt-0.5" />
      {text}
    </p>
  );
}

function Particulars({ offer }: { offer: Offer }): ReactNode {
  const t = useTranslations("offers");
  const when = whenOf(offer, useLocale());
  if (offer.kind === "train" || offer.kind === "flight") {
    return (
      <>
        <p className="mb-1.5 font-medium">{when}</p>
        <Leg offer={offer} />
      </>
    );
  }
  const { details } = offer;
  const spot = ("venue" in details && details.venue) || ("address" in details && details.address);
  const meeting = offer.kind === "tour" && meetingOf(offer);
  const length =
    "nights" in details
      ? t("nights", { count: details.nights })
      : "days" in details && t("days", { count: details.days });
  return (
    <>
      <h4 className="font-medium text-[15px] leading-snug">{offer.title}</h4>
      <Fact icon={Clock} text={length ? `${when} · ${length}` : when} />
      <Fact icon={MapPin} text={"city" in details && [details.city.name, spot].filter(Boolean).join(" · ")} />
      <Fact icon={Flag} text={meeting && t("meets", { meeting })} />
      <Fact icon={Store} text={"company" in details && details.company} />
      <Fact icon={Building2} text={"insurer" in details && details.insurer} />
    </>
  );
}
