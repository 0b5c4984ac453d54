// What is done to the days that are picked on the calendar.
import { CalendarPlus, CalendarX, Check, Undo2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Choice, Field } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import type { Calendar, CalendarEdit, CalendarFare } from "@/lib/operator/products/calendar";
import { formatMoney, toMajor } from "@/lib/platform/money";
import type { Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { Badge } from "../components/badge";
import { Panel } from "../components/panel";
import { writeDesk } from "../components/use-desk";

interface Props {
  id: string;
  kind: OfferKind;
  seats: Calendar["seats"];
  /** The fare being edited. Absent when all fares are. */
  seat?: Calendar["seats"][number];
  days: Day[];
  /** A day's fares, or undefined if its month is not loaded. */
  faresOn(day: Day): CalendarFare[] | undefined;
  onDone(): void;
}

const BLANK = { price: "", childPrice: "", places: "", state: "" };

export function DaysForm({ id, kind, seats, seat, days, faresOn, onDone }: Props): ReactNode {
  const t = useTranslations("desk.products.calendar");
  const [values, setValues] = useState(BLANK);
  const [changed, setChanged] = useState(0);
  const { run, error, state } = useAction(async (edit: Partial<CalendarEdit>) => {
    const response = await writeDesk(`products/${id}/calendar`, { days, seat: seat?.seat, ...edit }, "PATCH");
    setChanged((await response.json()).days);
    setValues(BLANK);
    onDone();
  });
  const [first] = days;
  const known = days.map(faresOn);
  const fares = known.flatMap((some) => some ?? []);
  const isAllNew = known.every((some) => some?.length === 0);
  const mayHaveNew = known.some((some) => !some?.length);
  const number = (text: string): number | undefined => (text ? Number(text) : undefined);
  // Different fares have different prices, so those are set one fare at a time.
  const prices = seat && { price: number(values.price), childPrice: number(values.childPrice) };
  const entered = {
    ...prices,
    places: number(values.places),
    isClosed: values.state ? values.state === "closed" : undefined,
  };

  function field(name: "price" | "childPrice" | "places", now: (fare: CalendarFare) => number | undefined): ReactNode {
    const present = [...new Set(fares.map(now))];
    return (
      <Field
        type="number"
        min={0}
        max={name === "places" ? 1_000_000 : 1e9}
        step={name === "places" || !seat ? 1 : toMajor({ amount: 1, currency: seat.currency })}
        label={t(name, { kind, currency: seat?.currency ?? "" })}
        placeholder={isAllNew ? t("asNearest") : String((present.length === 1 && present[0]) || t("unchanged"))}
        value={values[name]}
        onChange={({ target }) => setValues({ ...values, [name]: target.value })}
      />
    );
  }

  return (
    <>
      <p role="status" className="flex gap-1.5 px-1 text-accent text-sm empty:hidden">
        {!first && state === "done" && (
          <>
            <Check className="mt-0.5" />
            {t("changed", { count: changed })}
          </>
        )}
      </p>
      {first && (
        <Panel
          title={days.length === 1 ? first : t("picked", { count: days.length })}
          hint={t(isAllNew ? "newHint" : "editHint")}
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              run({ ...entered, departure: isAllNew ? "add" : undefined });
            }}
            className="space-y-4"
          >
            {days.length === 1 && fares.length > 0 && <Figures fares={fares} seats={seats} />}
            <div className="grid grid-cols-2 gap-3">
              {seat && field("price", ({ price }) => toMajor(price))}
              {seat &&
                !isSoldByUnit({ kind }) &&
                field("childPrice", ({ childPrice }) => childPrice && toMajor(childPrice))}
              {field("places", ({ places }) => places)}
              <Choice
                label={t("state")}
                value={values.state}
                onChange={({ target }) => setValues({ ...values, state: target.value })}
              >
                <option value="">{t("unchanged")}</option>
                <option value="open">{t("open")}</option>
                <option value="closed">{t("closed")}</option>
              </Choice>
            </div>
            {error && <ErrorNotice error={error} />}
            <div className="flex flex-wrap gap-2">
              <Button
                type="submit"
                tone="primary"
                disabled={!isAllNew && Object.values(entered).every((value) => value === undefined)}
                aria-disabled={state === "busy"}
              >
                {t(isAllNew ? "add" : "apply", { kind })}
              </Button>
              {!isAllNew && mayHaveNew && (
                <Button onClick={() => run({ ...entered, departure: "add" })}>
                  <CalendarPlus />
                  {t("applyAndAdd")}
                </Button>
              )}
              {(fares.some(({ isOwn }) => isOwn) || known.includes(undefined)) && (
                <Button onClick={() => run({ reset: true })}>
                  <Undo2 />
                  {t("reset")}
                </Button>
              )}
              {!isAllNew && (
                <Button onClick={() => run({ departure: "remove" })}>
                  <CalendarX />
                  {t("remove", { kind })}
                </Button>
              )}
            </div>
          </form>
        </Panel>
      )}
    </>
  );
}

function Figures({ fares, seats }: { fares: CalendarFare[]; seats: Calendar["seats"] }): ReactNode {
  const t = useTranslations("desk.products.calendar");
  const locale = useLocale();
  return (
    <ul className="space-y-1 text-sm">
      {fares.map(({ seat, price, places, sold, left, isClosed }) => (
        <li key={seat} className="flex flex-wrap items-center gap-x-2">
          <span className="wrap-anywhere font-medium">
            {seats.find((one) => one.seat === seat)?.name} {formatMoney(price, locale)}
          </span>
          <span className="text-muted">{t("figures", { places, sold, left })}</span>
          {isClosed && <Badge tone="caution">{t("closed")}</Badge>}
          {sold > places && <Badge tone="danger">{t("oversold", { count: sold - places })}</Badge>}
        </li>
      ))}
    </ul>
  );
}
