import { CalendarCheck, CalendarX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { today } from "@/app/components/browser";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Field, Form, type Values } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import type { DeskDay, DeskFare, DeskProduct, ProductWithStock } from "@/lib/operator/desk/products";
import { addDays, Day, laterDay, weekdayOf } from "@/lib/platform/time";
import { Badge } from "../components/badge";
import { Panel } from "../components/panel";
import { changedCount } from "../components/stock-parts";
import { Opener } from "../components/table";
import { isOneDay, saveProduct } from "./describe";

type Figures = Pick<DeskDay, "places" | "sold" | "available" | "isClosed">;

const TABLE = "w-full text-sm tabular-nums [&_:is(td,th)]:px-1 [&_:is(td,th)]:py-1.5 [&_tbody_tr]:border-t";
const FIGURE = "text-right";

function nextDayOf({ firstDay, lastDay, weekdays }: DeskProduct): Day {
  const start = laterDay(today(), firstDay ?? today());
  const week = Array.from({ length: 7 }, (_, offset) => addDays(start, offset));
  const next = week.find((day) => weekdays.includes(weekdayOf(day))) ?? start;
  return lastDay && lastDay < next ? lastDay : next;
}

export function DayStock({ product }: { product: ProductWithStock }): ReactNode {
  const t = useTranslations("desk.products");
  const [day, setDay] = useState(() => nextDayOf(product));
  const dayField = useRef<HTMLInputElement>(null);
  const fares = product.fares.filter(({ category }) => !category);
  const first = laterDay(addDays(today(), -1), product.firstDay ?? "1970-01-01");
  const last = product.lastDay ?? "9998-12-31";
  if (last < first || fares.length === 0) return null;

  const runs = Day.safeParse(day).success && day >= first && day <= last && product.weekdays.includes(weekdayOf(day));
  const busyDays = product.days.flatMap((row) => {
    const fare = fares.find(({ id }) => id === row.fareId);
    return fare ? { ...row, name: fare.name } : [];
  });
  function open(chosen: Day): void {
    setDay(chosen);
    dayField.current?.focus();
  }
  return (
    <>
      <Panel title={t("day")} hint={t("dayHint")}>
        <div className="mb-3 max-w-48">
          <Field
            ref={dayField}
            type="date"
            label={t("date")}
            value={day}
            min={first}
            max={last}
            readOnly={isOneDay(product)}
            onChange={(event) => setDay(event.target.value)}
          />
        </div>
        {runs ? (
          <DayForm key={day} product={product} fares={fares} day={day} />
        ) : (
          <p className="text-muted text-sm">{t("notRunning")}</p>
        )}
      </Panel>
      {!isOneDay(product) && busyDays.length > 0 && (
        <Panel title={t("busyDays")} hint={t("busyDaysHint")}>
          <table className={TABLE}>
            <Head names={[t("date"), t("fare")]} />
            <tbody>
              {busyDays.map((row) => (
                <tr key={row.fareId + row.day} className="relative hover:bg-wash">
                  <td className="whitespace-nowrap">
                    <Opener onClick={() => open(row.day)}>{row.day}</Opener>
                  </td>
                  <td className="wrap-anywhere">{row.name}</td>
                  <td className={FIGURE}>{row.places}</td>
                  <SoldAndLeft {...row} />
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
      )}
    </>
  );
}

function DayForm({ product, fares, day }: { product: ProductWithStock; fares: DeskFare[]; day: Day }): ReactNode {
  const t = useTranslations("desk");
  const figuresOf = ({ id, units }: DeskFare): Figures =>
    product.days.find((row) => row.fareId === id && row.day === day) ?? {
      places: units,
      sold: 0,
      available: units,
      isClosed: false,
    };
  const close = useAction((some: DeskFare[], isClosed: boolean) =>
    saveProduct(product, { fares: some.map(({ id }) => ({ id, days: [{ day, isClosed }] })) }),
  );
  const submit = (values: Values): Promise<Response> =>
    saveProduct(product, {
      fares: fares.flatMap((fare) => {
        const units = changedCount(values[fare.id], figuresOf(fare).places);
        // A day that is given the usual number follows that number again.
        return units === undefined ? [] : { id: fare.id, days: [{ day, units: units === fare.units ? null : units }] };
      }),
    });
  const isClosed = fares.every((fare) => figuresOf(fare).isClosed);
  const hasSeveral = fares.length > 1;
  return (
    <Form submit={t("common.save")} done={t("common.saved")} onSubmit={submit}>
      <table className={TABLE}>
        <Head names={[t("products.fare")]}>{hasSeveral && <td />}</Head>
        <tbody>
          {fares.map((fare) => {
            const figures = figuresOf(fare);
            const action = figures.isClosed ? "reopen" : "close";
            return (
              <tr key={fare.id}>
                <th scope="row" className="wrap-anywhere text-left font-normal">
                  {fare.name}
                </th>
                <td className="w-20 sm:w-28">
                  <input
                    key={figures.places}
                    name={fare.id}
                    aria-label={t("products.placesOf", { name: fare.name })}
                    type="number"
                    min={0}
                    max={1_000_000}
                    defaultValue={figures.places}
                    required
                    className="field text-right"
                  />
                </td>
                <SoldAndLeft {...figures} />
                {hasSeveral && (
                  <td className={FIGURE}>
                    <button
                      type="button"
                      onClick={() => close.run([fare], !figures.isClosed)}
                      className="min-h-8 whitespace-nowrap rounded pl-1 font-medium text-accent hover:underline"
                    >
                      {t(`products.${action}`)}
                      <span className="sr-only"> {fare.name}</span>
                    </button>
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button onClick={() => close.run(fares, !isClosed)}>
          {isClosed ? <CalendarCheck /> : <CalendarX />}
          {t(isClosed ? "products.reopenDay" : "products.closeDay")}
        </Button>
        <p className="grow basis-56 text-muted text-xs">{t("products.closeHint")}</p>
      </div>
      {close.error && <ErrorNotice error={close.error} />}
    </Form>
  );
}

function Head({ names, children }: { names: string[]; children?: ReactNode }): ReactNode {
  const t = useTranslations("desk.products");
  return (
    <thead className="whitespace-nowrap text-muted text-xs">
      <tr>
        {names.map((name) => (
          <th key={name} className="text-left font-medium">
            {name}
          </th>
        ))}
        {(["places", "sold", "left"] as const).map((name) => (
          <th key={name} className={`font-medium ${FIGURE}`}>
            {t(name)}
          </th>
        ))}
        {children}
      </tr>
    </thead>
  );
}

function SoldAndLeft({ places, sold, available, isClosed }: Figures): ReactNode {
  const t = useTranslations("desk.products");
  return (
    <>
      <td className={FIGURE}>{sold}</td>
      <td className={FIGURE}>
        {isClosed && <Badge tone="caution">{t("closed")}</Badge>}
        {sold > places && <Badge tone="danger">{t("oversold", { count: sold - places })}</Badge>}
        {!isClosed && sold <= places && available}
      </td>
    </>
  );
}
