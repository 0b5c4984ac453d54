import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, type SubmitEvent, use, useState } from "react";
import { formatMoney } from "@/lib/platform/money";
import { HOLD_MINUTES } from "@/lib/travel/booking/order";
import { quote } from "@/lib/travel/catalogue/quote";
import { type Journey, type Leg, totalFor } from "@/lib/travel/journeys/journey";
import { ownLink } from "@/lib/travel/providers/vendors";
import { SenderContext, useSender } from "../../sender";
import { Button } from "../../ui/button";
import { Popup } from "../../ui/popup";
import { Converted } from "../converted";
import { BOOK_STYLE, SellerLink } from "../offers/book-button";
import { PartyFields } from "../offers/book-form";
import { firstParty, mostUnits } from "../offers/booking";
import { startDay } from "../offers/heading";
import { usePeople } from "../offers/party";
import { PriceLines } from "../offers/price-lines";

const nameOf = ({ legs }: Journey): string => legs.map(({ code }) => code).join(" + ");

/** A journey's price, with one button that holds every leg, or else the sellers' links. */
export function JourneyFare({ number, journey }: { number: number; journey: Journey }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const [people, sender] = [usePeople(), use(SenderContext)];
  const [open, setOpen] = useState(false);
  const { count = 1 } = people;
  const own = journey.legs.filter(({ url }) => !url);
  const label = t("book.label", { number, name: own.map(({ code }) => code).join(" + ") });
  const trigger = (
    <button type="button" aria-label={label} disabled={sender?.busy} className={BOOK_STYLE}>
      {t("book.button")}
    </button>
  );
  return (
    <div className="flex @2xl:w-56 flex-wrap items-center gap-x-3 gap-y-1 rounded-lg bg-wash px-2.5 py-1.5">
      <p className="min-w-0 flex-1">
        <span className="font-semibold text-base text-warm">{formatMoney(journey.total, locale)}</span>
        <Converted price={journey.total} />
        {count > 1 && (
          <span className="block font-medium text-[11px]">
            {t("offers.total", { price: formatMoney(totalFor(journey, people), locale), kind: "route", count })}
          </span>
        )}
      </p>
      {sender && own.length > 0 && (
        <Popup label={label} trigger={trigger} open={open} onOpenChange={setOpen}>
          <HoldForm journey={{ ...journey, legs: own }} onSent={() => setOpen(false)} />
        </Popup>
      )}
      {journey.legs.map(({ id, code, source, url }) => {
        const link = ownLink(source, url);
        return (
          link && (
            <SellerLink key={id} href={link}>
              {t("route.buy", { code })}
            </SellerLink>
          )
        );
      })}
    </div>
  );
}

/** Asks who goes, and books all the legs by one message. */
function HoldForm({ journey, onSent }: { journey: Journey; onSent: () => void }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { send, busy } = useSender();
  const { legs } = journey;
  // The leg with the fewest seats left limits the party, and any leg with a child's fare needs the ages.
  const priced = legs.find(({ childPrice, infantPrice }) => childPrice ?? infantPrice) ?? (legs[0] as Leg);
  const tightest = { ...priced, available: Math.min(...legs.map(mostUnits)) };
  const [party, setParty] = useState(firstParty(tightest, usePeople()));
  const { count, children } = party;
  const day = startDay(legs[0] ?? priced, locale);
  const price = formatMoney(totalFor(journey, party), locale);
  const needsAges = legs.some((leg) => quote(leg, party).needsAges);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSent();
    const offers = legs.map(({ id, price }) => ({ id, price, count, children }));
    send({
      text: t("book.message", { name: nameOf(journey), count, day }),
      request: { skill: "book", args: { offers } },
    });
  }

  return (
    <form onSubmit={submit} className="grid gap-3">
      <div>
        <p className="font-medium leading-snug">{nameOf(journey)}</p>
        <p className="text-muted text-xs">{day}</p>
      </div>
      <PartyFields offer={tightest} party={party} onChange={setParty} hidesPrices={legs.length > 1} />
      <div className="grid gap-1 border-t pt-2.5">
        <PriceLines
          lines={legs.map((leg) => ({ label: `${leg.code} ${leg.seatName}`, price: quote(leg, party).total }))}
        />
        <p className="flex items-baseline justify-between">
          {t("book.total")}
          <output className="font-semibold text-lg text-warm">
            {needsAges ? t("offers.about", { price }) : price}
          </output>
        </p>
      </div>
      <Button type="submit" tone="primary" disabled={busy}>
        {t("book.hold", { minutes: HOLD_MINUTES })}
      </Button>
      <p className="text-center text-muted text-xs">{t("book.hint")}</p>
    </form>
  );
}
