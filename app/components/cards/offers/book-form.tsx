import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import { formatMoney } from "@/lib/platform/money";
import { addDays, dayOf, formatDay } from "@/lib/platform/time";
import { HOLD_MINUTES } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { onDeparture } from "@/lib/travel/catalogue/other-days";
import { isSoldByUnit, type Party, quote } from "@/lib/travel/catalogue/quote";
import { today } from "../../browser";
import { ChildAges } from "../../plan/party-form";
import { useSender } from "../../sender";
import { Button } from "../../ui/button";
import { DayField } from "../../ui/day-field";
import { Stepper } from "../../ui/stepper";
import { bookRequest, coverFor, firstParty, fitExtras, mostUnits } from "./booking";
import { ChildPrices, Rates } from "./fare-notes";
import { dayRange } from "./heading";
import { usePeople } from "./party";
import { PriceLines, useLineLabel } from "./price-lines";

interface Props {
  offer: Offer;
  step: Step;
  /**
   * Whether the traveller has chosen the day. If not, the form asks for it, since the offer is only a tour's next
   * departure or an insurance plan on assumed days.
   */
  isDated: boolean;
  onSent: () => void;
}

/** Asks who goes, and when if the search did not say. It books by a message, so the hold is part of the chat. */
export function BookForm({ offer: found, step: { skill, args }, isDated, onSent }: Props): ReactNode {
  const t = useTranslations("book");
  const locale = useLocale();
  const { send, busy } = useSender();
  const [wanted, setWanted] = useState(firstParty(found, usePeople()));
  const asksCover = found.kind === "insurance" && !isDated;
  const asksDeparture = found.kind === "tour" && !isDated;
  const [date, setDate] = useState(asksCover ? "" : dayOf(found.start));
  const [lastDay, setLastDay] = useState("");
  const endDate = lastDay || (asksCover && date ? addDays(date, found.details.days - 1) : "");
  const departure = asksDeparture && found.details.departures?.find((one) => one.date === date && one.available > 0);
  const covered = asksCover && date && endDate >= date ? coverFor(found, date, endDate) : found;
  const offer = departure ? onDeparture(found, departure) : covered;
  const needsSearch = asksDeparture && date !== dayOf(offer.start);
  const party = fitExtras(offer, wanted);
  const isPriced = date !== "" && !needsSearch;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSent();
    const { count, children } = party;
    if (needsSearch) {
      const text = t("searchMessage", { day: formatDay(date, locale, today()) });
      const people = { count, children: children.length > 0 ? children : undefined };
      send({ text, request: { skill, args: { ...args, date, endDate: undefined, ...people } } });
    } else {
      const text = t("message", { name: titleOf(offer), count, day: dayRange(offer, locale) });
      send({ text, request: bookRequest(offer, party) });
    }
  }

  return (
    <form onSubmit={submit} className="grid gap-3">
      <div>
        <p className="font-medium leading-snug">{titleOf(offer)}</p>
        {!asksCover && !asksDeparture && <p className="text-muted text-xs">{dayRange(offer, locale)}</p>}
        <p className="text-muted text-xs empty:hidden">
          <Rates offer={offer} />
        </p>
      </div>
      {(asksCover || asksDeparture) && (
        <DayField label={t(asksCover ? "firstDay" : "departure")} min={today()} value={date} onChange={setDate} />
      )}
      {asksCover && <DayField label={t("lastDay")} min={date} value={endDate} onChange={setLastDay} />}
      <PartyFields offer={offer} party={party} onChange={setWanted} />
      {isPriced && <Breakdown offer={offer} party={party} />}
      {/* On a phone or in a frame the form may be taller than its popup, so the total and the button stay in sight. */}
      <div className="sticky -bottom-3 -mb-2 grid gap-2 border-t bg-card py-2">
        {isPriced && <Total offer={offer} party={party} />}
        <Button type="submit" tone="primary" disabled={busy}>
          {needsSearch ? t("search") : t("hold", { minutes: HOLD_MINUTES })}
        </Button>
      </div>
      <p className="text-center text-muted text-xs">{t("hint")}</p>
    </form>
  );
}

interface PartyProps {
  offer: Offer;
  party: Required<Party>;
}

export function PartyFields({
  offer,
  party,
  onChange,
  hidesPrices,
}: PartyProps & { onChange: (party: Required<Party>) => void; hidesPrices?: boolean }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { count, children, extras } = party;
  const [adults, most] = [count - children.length, mostUnits(offer)];
  const isByUnit = isSoldByUnit(offer);

  function setChildren(length: number): void {
    onChange({ ...party, count: adults + length, children: Array.from({ length }, (_, at) => children[at] ?? null) });
  }

  function setExtra(id: string, length: number): void {
    onChange({ ...party, extras: [...extras.filter((other) => other !== id), ...Array.from({ length }, () => id)] });
  }

  return (
    <>
      <Stepper
        label={isByUnit ? t("book.units", { kind: offer.kind }) : t("plan.party.adults")}
        value={adults}
        max={Math.max(1, most - children.length)}
        onChange={(value) => onChange({ ...party, count: value + children.length })}
      />
      {!isByUnit && (
        <div className="grid gap-1.5">
          <Stepper
            label={t("plan.party.children")}
            value={children.length}
            min={0}
            max={Math.max(0, most - adults)}
            onChange={setChildren}
          />
          <p className="flex flex-wrap gap-x-3 text-muted text-xs empty:hidden">
            {!hidesPrices && <ChildPrices offer={offer} />}
          </p>
          {(offer.childPrice ?? offer.infantPrice) && (
            <ChildAges ages={children} isRequired onChange={(ages) => onChange({ ...party, children: ages })} />
          )}
        </div>
      )}
      {offer.extras?.map(({ id, name, price }) => (
        <Stepper
          key={id}
          label={`${name} ${formatMoney(price, locale)}`}
          value={extras.filter((other) => other === id).length}
          min={0}
          max={count}
          onChange={(length) => setExtra(id, length)}
        />
      ))}
    </>
  );
}

/** What each person, room and extra costs. It shows nothing when a single line would only repeat the total. */
export function Breakdown({ offer, party }: PartyProps): ReactNode {
  const labelOf = useLineLabel();
  const lines = quote(offer, party).lines.map((line) => {
    const name = offer.extras?.find(({ id }) => id === line.extra)?.name;
    return { label: labelOf({ ...line, name }, offer.kind), price: line.price };
  });
  return lines.length > 1 && <PriceLines lines={lines} />;
}

export function Total({ offer, party }: PartyProps): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { total, deposit, needsAges } = quote(offer, party);
  const price = formatMoney(total, locale);
  return (
    <div>
      <p className="flex items-baseline justify-between">
        {t("book.total")}
        <output className="font-semibold text-lg text-warm">{needsAges ? t("offers.about", { price }) : price}</output>
      </p>
      {deposit && deposit.amount < total.amount && (
        <p className="flex justify-between text-[13px] text-muted">
          {t("book.deposit")} <span>{formatMoney(deposit, locale)}</span>
        </p>
      )}
    </div>
  );
}
