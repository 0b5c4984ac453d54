import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import { addDays, clockOf, type Day, dayOf, formatDay } from "@/lib/platform/time";
import { MAX_NIGHTS, type ProductPage } from "@/lib/travel/storefront/product-page";
import { BookAction, FareNotes, Nights } from "./actions";

/** What can be booked on the chosen day. */
export function Fares({ lead, offers, date, nights, today }: ProductPage & { date: Day; today: Day }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const last = lead.kind === "hotel" ? addDays(date, nights) : dayOf(lead.end);
  const range = [...new Set([date, last])].map((day) => formatDay(day, locale, today)).join(" – ");
  const startsDiffer = new Set(offers.map(({ start, details }) => start + details.city.id)).size > 1;
  return (
    <div className="space-y-2 border-t pt-3">
      <div className="flex flex-wrap items-center justify-between gap-2 px-1">
        <h3 aria-live="polite" className="font-medium">
          {range}
        </h3>
        {lead.kind === "hotel" && (
          <Nights date={date} nights={nights} most={MAX_NIGHTS} label={t("store.nights")} submit={t("plan.apply")} />
        )}
      </div>
      {offers.length === 0 && <p className="px-1 text-muted text-sm">{t("store.noRoom")}</p>}
      <ul aria-label={t("store.fares")} className="space-y-2">
        {offers.map((offer) => {
          const { id, seatName, price, available, extras = [] } = offer;
          const facts = [
            startsDiffer && `${offer.details.city.name} ${clockOf(offer.start)}`,
            offer.kind === "hotel" &&
              !offer.details.isSleepsAssumed &&
              t("offers.sleeps", { count: offer.details.sleeps }),
            available === 0 ? t("offers.soldOut") : available !== null && t("offers.left", { count: available }),
          ];
          return (
            <li
              key={id}
              className={`rounded-xl border p-3 ${available === 0 ? "border-dashed" : "border-transparent bg-wash"}`}
            >
              <div className="flex items-center gap-3">
                <div className="min-w-0 flex-1">
                  <p className="font-medium text-sm">{seatName}</p>
                  <p className="text-muted text-xs">{facts.filter(Boolean).join(" · ")}</p>
                </div>
                <p className="text-right text-[11px] text-muted">
                  <span
                    className={`block font-semibold text-lg leading-tight ${available === 0 ? "line-through" : "text-warm"}`}
                  >
                    {formatMoney(price, locale)}
                  </span>
                  {t("store.priceIs", { kind: offer.kind, nights })}
                </p>
                {available !== 0 && <BookAction offer={offer} label={t("store.book", { name: seatName })} />}
              </div>
              <p className="mt-1.5 flex flex-wrap gap-x-3 text-muted text-xs empty:hidden">
                <FareNotes offer={offer} />
                {extras.map((extra) => (
                  <span key={extra.id}>
                    {extra.name} {formatMoney(extra.price, locale)}
                  </span>
                ))}
              </p>
            </li>
          );
        })}
      </ul>
      <noscript>
        <p className="px-1 text-muted text-sm">{t("store.noScript")}</p>
      </noscript>
    </div>
  );
}
