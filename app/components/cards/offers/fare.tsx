import { ExternalLink } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Offer } from "@/lib/inventory/offer";
import { formatMoney, type Money } from "@/lib/money";
import { isSoldOut, type Numbered } from "./products";

/** The price by which people compare offers of this kind. */
function rateOf(offer: Offer): { price: Money; unit?: "perNight" | "perDay" | "perPerson" } {
  switch (offer.kind) {
    case "hotel":
      return { price: offer.details.perNight, unit: "perNight" };
    case "car":
      return { price: offer.details.perDay, unit: "perDay" };
    case "tour":
    case "insurance":
      return { price: offer.price, unit: "perPerson" };
    default:
      return { price: offer.price };
  }
}

export function Fare({ number, offer }: Numbered): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const { price, unit } = rateOf(offer);
  const soldOut = isSoldOut(offer);
  return (
    <li
      className={`flex @2xl:w-35 @2xl:flex-none flex-[1_1_6rem] flex-col justify-between rounded-[10px] border px-2 @2xl:px-2.5 py-1.5 text-muted text-xs ${soldOut ? "border-dashed" : "border-transparent bg-wash"}`}
    >
      <p className="flex items-baseline justify-between gap-1.5">
        <span className="min-w-0 text-ink">{offer.seatName}</span>
        <span role="img" aria-label={t("number", { number })} className="text-[11px]">
          #{number}
        </span>
      </p>
      <p className="flex flex-wrap items-baseline justify-between gap-x-1.5">
        <span>
          <span className={`font-semibold text-base ${soldOut ? "line-through" : "text-warm"}`}>
            {formatMoney(price, locale)}
          </span>
          {unit && t(unit)}
        </span>
        {price.amount !== offer.price.amount && <span>{t("total", { price: formatMoney(offer.price, locale) })}</span>}
        {offer.available !== null && (
          <span className="text-[11px]">{soldOut ? t("soldOut") : t("left", { count: offer.available })}</span>
        )}
      </p>
      {!soldOut && offer.url?.match(/^https?:\/\//) && (
        <a
          href={offer.url}
          target="_blank"
          rel="noreferrer"
          className="flex items-center gap-1 py-1 text-accent underline"
        >
          {t("buy")}
          <ExternalLink className="size-3" />
        </a>
      )}
    </li>
  );
}
