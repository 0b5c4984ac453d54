import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { today } from "@/app/components/browser";
import { Field, Form, type Values } from "@/app/components/ui/form";
import type { ProductEdit } from "@/lib/operator/desk/edit-product";
import type { DeskFare, DeskProduct, ProductWithStock } from "@/lib/operator/desk/products";
import { addDays, type Day, laterDay, weekdayOf } from "@/lib/platform/time";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import {
  CountField,
  changedCount,
  changedName,
  changedPrice,
  NameFields,
  PauseBar,
  PriceField,
} from "../components/stock-parts";
import { useFreshDesk, writeDesk } from "../components/use-desk";
import { nameOf, useSchedule } from "./describe";

const save = ({ id }: DeskProduct, edit: ProductEdit): Promise<Response> => writeDesk(`products/${id}`, edit, "PATCH");
const isOneDay = ({ firstDay, lastDay }: DeskProduct): boolean => firstDay !== undefined && firstDay === lastDay;

export function ProductSheet({ listed, onClose }: { listed: DeskProduct; onClose(): void }): ReactNode {
  const scheduleOf = useSchedule();
  const path = `products/${listed.id}`;
  const loaded = useFreshDesk<ProductWithStock>(path);
  return (
    <Sheet title={nameOf(loaded.data ?? listed, useLocale())} onClose={onClose}>
      <Loaded from={loaded}>
        {(product) => (
          <>
            <PauseBar path={path} onSale={product.onSale} about={scheduleOf(product)} />
            <Listing product={product} />
            <DayStock product={product} />
          </>
        )}
      </Loaded>
    </Sheet>
  );
}

function Listing({ product }: { product: DeskProduct }): ReactNode {
  const t = useTranslations("desk");
  // A product of one day has only that day's stock.
  const hasUnits = !isOneDay(product);
  const submit = (values: Values): Promise<Response> =>
    save(product, {
      title: changedName(values, product.title),
      fares: product.fares.map(({ id, price, units }) => ({
        id,
        price: changedPrice(values[`price ${id}`], price),
        units: hasUnits ? changedCount(values[`units ${id}`], units) : undefined,
      })),
    });
  return (
    <Panel title={t("products.listing")} hint={t("products.listingHint")}>
      <Form submit={t("common.save")} done={t("common.saved")} onSubmit={submit}>
        <NameFields name={product.title} />
        {product.fares.map(({ id, name, price, units }) => (
          <fieldset key={id} className="grid grid-cols-2 gap-3 rounded-xl border px-3 pt-1 pb-3">
            <legend className="px-1 text-muted text-sm">{name}</legend>
            <PriceField name={`price ${id}`} price={price} />
            {hasUnits && <CountField name={`units ${id}`} label={t("products.units")} count={units} />}
          </fieldset>
        ))}
        {hasUnits && <p className="text-muted text-xs">{t("products.unitsHint")}</p>}
      </Form>
    </Panel>
  );
}

function nextDayOf({ firstDay, lastDay, weekdays }: DeskProduct): Day {
  const start = laterDay(today(), firstDay ?? today());
  const week = Array.from({ length: 7 }, (_, offset) => addDays(start, offset));
  const next = week.find((day) => weekdays.includes(weekdayOf(day))) ?? start;
  return lastDay && lastDay < next ? lastDay : next;
}

function DayStock({ product }: { product: ProductWithStock }): ReactNode {
  const t = useTranslations("desk");
  const [day, setDay] = useState(() => nextDayOf(product));
  const leftOf = ({ id, units }: DeskFare): number =>
    product.days.find((row) => row.fareId === id && row.day === day)?.available ?? units;
  const submit = (values: Values): Promise<Response> =>
    save(product, {
      fares: product.fares.flatMap((fare) => {
        const available = changedCount(values[fare.id], leftOf(fare));
        return available === undefined ? [] : { id: fare.id, stock: { day, available, seen: leftOf(fare) } };
      }),
    });
  if (product.lastDay && product.lastDay < addDays(today(), -1)) return null;
  return (
    <Panel title={t("products.day")} hint={t("products.dayHint")}>
      <Form submit={t("common.save")} done={t("common.saved")} onSubmit={submit}>
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          <Field
            type="date"
            label={t("products.date")}
            value={day}
            min={laterDay(addDays(today(), -1), product.firstDay ?? "1970-01-01")}
            max={product.lastDay}
            readOnly={isOneDay(product)}
            onChange={(event) => setDay(event.target.value)}
            required
          />
          {product.fares.map((fare) => (
            <CountField key={`${fare.id} ${day}`} name={fare.id} label={fare.name} count={leftOf(fare)} />
          ))}
        </div>
      </Form>
    </Panel>
  );
}
