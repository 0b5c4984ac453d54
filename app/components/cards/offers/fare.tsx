import { ExternalLink } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney, type Money } from "@/lib/platform/money";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { ownLink } from "@/lib/travel/providers/vendors";
import { BookButton } from "./book-button";
import { isSoldOut, type Numbered } from "./products";

/** From here up, the stock is not worth a mention. */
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

export function Fare({ number, offer }: Numbered): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const { price, unit } = rateOf(offer);
  const soldOut = isSoldOut(offer);
  const link = ownLink(offer.source, offer.url);
  const count = offer.available ?? PLENTY;
  const stock = soldOut ? t(offer.waitlist ? "waitlist" : "soldOut") : count < PLENTY && t("left", { count });
  return (
    <li className="@container text-[11px] text-muted">
      <div className={`fare ${soldOut ? "border-dashed" : "border-transparent bg-wash"}`}>
        <span className="pl-1 text-right [grid-area:number]">#{number}</span>
        <span className="text-ink text-xs [grid-area:name]">{offer.seatName}</span>
        <span className="whitespace-nowrap [grid-area:price]">
          <span className={`font-semibold text-base ${soldOut ? "line-through" : "text-warm"}`}>
            {formatMoney(price, locale)}
          </span>
          {unit && t(unit)}
        </span>
        <span className="[grid-area:total] empty:hidden">
          {price.amount !== offer.price.amount && t("total", { price: formatMoney(offer.price, locale) })}
        </span>
        <span className="whitespace-nowrap [grid-area:stock]">{stock}</span>
        {!soldOut && !offer.url && <BookButton number={number} offer={offer} />}
        {(!soldOut || offer.waitlist) && link && (
          <a
            href={link}
            target="_blank"
            rel="noreferrer"
            className="col-span-full flex items-center gap-1 py-1 text-accent text-xs underline"
          >
            {t("buy")}
            <ExternalLink className="size-3" />
          </a>
        )}
      </div>
    </li>
  );
}
