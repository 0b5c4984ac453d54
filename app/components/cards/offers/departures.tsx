import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, use, useId } from "react";
import { leadOf } from "@/lib/conversation/chat/screen";
import { formatMoney } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import { onDeparture } from "@/lib/travel/catalogue/other-days";
import { today } from "../../browser";
import { FocusContext } from "../../sender";
import { BookPopup } from "./book-button";
import type { Product } from "./products";

/** With this many places left or more, the number is not shown. */
const FEW = 10;

/** The days on which a tour leaves, at the fare that was last tapped or else its cheapest. A tap books that day. */
export function Departures({ tour }: { tour: Product<OfferOf<"tour">> }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const titleId = useId();
  const focus = use(FocusContext);
  const fare = tour.items.find(({ id }) => id === focus.id) ?? leadOf(tour);
  const { departures = [] } = fare.details;
  if (departures.length < 2) return null;
  return (
    <div>
      <p id={titleId} className="text-muted text-xs">
        {t("tour.departures")}
        {tour.items.length > 1 && ` · ${fare.seatName}`}
      </p>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: it only keeps a tap from pointing at the row's own day */}
      <ul
        aria-labelledby={titleId}
        onClick={(event) => event.stopPropagation()}
        className="-mx-1 flex gap-1.5 overflow-x-auto p-1"
      >
        {departures.map((departure) => {
          const { id, date, price, available } = departure;
          return (
            <li key={id} className="flex">
              <BookPopup
                offer={onDeparture(fare, departure)}
                isDated
                disabled={available === 0}
                className={`whitespace-nowrap rounded-[10px] border px-2 py-1 text-left text-xs transition-colors enabled:hover:border-accent disabled:text-muted ${available === 0 ? "border-dashed" : id === fare.id ? "border-accent/60" : ""}`}
              >
                <span className="block">{formatDay(date, locale, today())}</span>{" "}
                {available > 0 && <span className="font-semibold text-warm">{formatMoney(price, locale)}</span>}{" "}
                <span className="text-[11px] text-muted">
                  {available === 0 ? t("soldOut") : available < FEW && t("left", { count: available })}
                </span>
              </BookPopup>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
