import { useLocale, useTranslations } from "next-intl";
import { type MouseEvent, type ReactNode, use } from "react";
import { formatMoney, type Money } from "@/lib/platform/money";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { ownLink } from "@/lib/travel/providers/vendors";
import { FocusContext } from "../../sender";
import { Converted } from "../converted";
import { BookButton, type FareProps, SellerLink } from "./book-button";
import { ChildPrices, PartyTotal, Rates } from "./fare-notes";
import { usePeople } from "./party";
import { isSoldOut } from "./products";

/** With this many left or more, the number is not shown. */
const PLENTY = 500;

/** The price by which people compare offers of this kind. */
function rateOf(offer: Offer): { price: Money; unit?: "perNight" | "perDay" } {
  switch (offer.kind) {
    case "hotel":
      return { price: offer.details.perNight, unit: "perNight" };
    case "car":
      return { price: offer.details.perDay, unit: "perDay" };
    default:
      return { price: offer.price };
  }
}

export function Fare({ number, offer }: FareProps): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const { price, unit } = rateOf(offer);
  const soldOut = isSoldOut(offer);
  const link = ownLink(offer.source, offer.url);
  const count = offer.available ?? PLENTY;
  const stock = soldOut ? t(offer.waitlist ? "waitlist" : "soldOut") : count < PLENTY && t("left", { count });
  // Trains and flights show children's prices only to a party with children, to keep a timetable short.
  const showsChildren = Boolean(usePeople().children) || !("from" in offer.details);
  const focus = use(FocusContext);
  const isInFocus = focus.id === offer.id;
  const border = isInFocus ? "border-accent" : soldOut ? "" : "border-transparent";

  function tap(event: MouseEvent): void {
    // Keep the tap from reaching the row, which would choose its cheapest fare instead.
    event.stopPropagation();
    focus.tap?.(offer.id);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard presses its button or link, whose click comes here
    <li onClick={tap} aria-current={isInFocus || undefined} className="@container text-[11px] text-muted">
      <div className={`fare ${border} ${soldOut ? "border-dashed" : "bg-wash"}`}>
        <span className="text-ink text-xs [grid-area:name]">{offer.seatName}</span>
        <span className="whitespace-nowrap [grid-area:price]">
          {offer.rates && <span className="@max-[19rem]:block">{t("average")} </span>}
          <span className={`font-semibold text-base ${soldOut ? "line-through" : "text-warm"}`}>
            {formatMoney(price, locale)}
          </span>
          {unit && t(unit)}
          <Converted price={price} />
        </span>
        <span className="@min-[19rem]:text-right font-medium text-ink [grid-area:total] empty:hidden">
          {!soldOut && <PartyTotal offer={offer} shown={price} />}
        </span>
        <span className="notes flex flex-wrap gap-x-2 [grid-area:notes] empty:hidden">
          <Rates offer={offer} />
          {showsChildren && !soldOut && <ChildPrices offer={offer} />}
        </span>
        <span className="whitespace-nowrap [grid-area:stock]">{stock}</span>
        {!soldOut && !offer.url && <BookButton number={number} offer={offer} />}
        {(!soldOut || offer.waitlist) && link && <SellerLink href={link}>{t("buy")}</SellerLink>}
      </div>
    </li>
  );
}
