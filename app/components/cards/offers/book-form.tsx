import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import { formatMoney } from "@/lib/platform/money";
import { addDays, dayOf, formatDay } from "@/lib/platform/time";
import { HOLD_MINUTES } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { today } from "../../browser";
import { useSender } from "../../sender";
import { Button } from "../../ui/button";
import { DayField } from "../../ui/day-field";
import { Stepper } from "../../ui/stepper";
import { bookRequest, coverFor, mostUnits, unitsFor } from "./booking";
import { dayRange } from "./heading";

interface Props {
  offer: Offer;
  step: Step;
  onSent: () => void;
}

/** Asks how many, and when if the search did not say. It books by a message, so the hold is part of the chat. */
export function BookForm({ offer: found, step: { skill, args }, onSent }: Props): ReactNode {
  const t = useTranslations("book");
  const locale = useLocale();
  const { send, busy } = useSender();
  const [units, setUnits] = useState(Math.min(unitsFor(found, args), mostUnits(found)));
  // With no date, a search shows a tour's next departure, but only makes up the days of a plan.
  const asksCover = found.kind === "insurance" && !args.date;
  const asksDeparture = found.kind === "tour" && !args.date;
  const [date, setDate] = useState(asksCover ? "" : dayOf(found.start));
  const [lastDay, setLastDay] = useState("");
  const endDate = lastDay || (asksCover && date ? addDays(date, found.details.days - 1) : "");
  const offer = asksCover && date && endDate >= date ? coverFor(found, date, endDate) : found;
  const needsSearch = asksDeparture && date !== dayOf(found.start);
  const total = formatMoney({ ...offer.price, amount: offer.price.amount * units }, locale);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSent();
    if (needsSearch) {
      const text = t("searchMessage", { day: formatDay(date, locale, today()) });
      send({ text, request: { skill, args: { ...args, date, endDate: undefined, count: units } } });
    } else {
      const text = t("message", { name: titleOf(offer), count: units, day: dayRange(offer, locale) });
      send({ text, request: bookRequest(offer, units) });
    }
  }

  return (
    <form onSubmit={submit} className="grid gap-3">
      <div>
        <p className="font-medium leading-snug">{titleOf(offer)}</p>
        {!asksCover && !asksDeparture && <p className="text-muted text-xs">{dayRange(offer, locale)}</p>}
      </div>
      {(asksCover || asksDeparture) && (
        <DayField label={t(asksCover ? "firstDay" : "departure")} min={today()} value={date} onChange={setDate} />
      )}
      {asksCover && <DayField label={t("lastDay")} min={date} value={endDate} onChange={setLastDay} />}
      <Stepper label={t("units", { kind: offer.kind })} value={units} max={mostUnits(offer)} onChange={setUnits} />
      {date && !needsSearch && (
        <p className="flex items-baseline justify-between border-t pt-2.5">
          {t("total")}
          <output className="font-semibold text-lg text-warm">{total}</output>
        </p>
      )}
      <Button type="submit" tone="primary" disabled={busy}>
        {needsSearch ? t("search") : t("hold", { minutes: HOLD_MINUTES })}
      </Button>
      <p className="text-center text-muted text-xs">{t("hint")}</p>
    </form>
  );
}
