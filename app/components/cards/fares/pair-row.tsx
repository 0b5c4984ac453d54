import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { formatMoney } from "@/lib/platform/money";
import type { DayFare, Ride } from "@/lib/travel/fares/calendar";
import { totalFor } from "@/lib/travel/journeys/journey";
import { ownLink } from "@/lib/travel/providers/vendors";
import { SenderContext } from "../../sender";
import { Converted } from "../converted";
import { NumberedRow } from "../numbered-row";
import { BOOK_STYLE } from "../offers/book-button";
import { startDay } from "../offers/heading";
import { usePeople } from "../offers/party";
import { Leg } from "../timetable/leg";
import { bookPair } from "./requests";

/** A round trip. Both ways are held as one order, unless either is sold through a seller's link. */
export function PairRow({ number, fare, back }: { number: number; fare: DayFare; back: Ride }): ReactNode {
  const t = useTranslations("fares");
  const offers = useTranslations("offers");
  const locale = useLocale();
  const [sender, people] = [use(SenderContext), usePeople()];
  const text = t("bookMessage", { out: startDay(fare, locale), back: startDay(back, locale) });
  const { count = 1 } = people;
  // Two sellers' currencies have no exact sum.
  const forAll =
    fare.price.currency === back.price.currency && totalFor({ legs: [fare, back], total: fare.price }, people);
  const total = fare.total && (
    <div className="flex @2xl:w-72 items-center justify-between gap-3 rounded-lg bg-wash px-2.5 py-1.5">
      <p className="text-muted text-xs">
        {t("total")} <span className="font-semibold text-base text-warm">{formatMoney(fare.total, locale)}</span>
        <Converted price={fare.total} />
        {count > 1 && forAll && (
          <span className="block font-medium text-[11px] text-ink">
            {offers("total", { price: formatMoney(forAll, locale), kind: fare.kind, count })}
          </span>
        )}
      </p>
      {sender && !fare.url && !back.url && (
        <button
          type="button"
          className={BOOK_STYLE}
          aria-label={t("bookLabel", { number })}
          disabled={sender.busy}
          onClick={() => sender.send({ text, request: bookPair(fare, people) })}
        >
          {t("book")}
        </button>
      )}
    </div>
  );
  return (
    <NumberedRow number={number} lead={fare.id} aside={total}>
      <div className="space-y-3">
        <Way name={t("out")} ride={fare} />
        <Way name={t("back")} ride={back} />
      </div>
    </NumberedRow>
  );
}

function Way({ name, ride }: { name: string; ride: Ride }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const link = ownLink(ride.source, ride.url);
  return (
    <div>
      <p className="mb-1 flex flex-wrap items-baseline gap-x-2 text-muted text-xs">
        <span className="font-medium text-[13px] text-ink">
          {name} · {startDay(ride, locale)}
        </span>
        {ride.seatName} {formatMoney(ride.price, locale)}
        {link && (
          <a href={link} target="_blank" rel="noreferrer" className="text-accent underline">
            {t("buy")}
          </a>
        )}
      </p>
      <Leg offer={ride} />
    </div>
  );
}
