import { Plus, Trash2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { newUuid } from "@/app/components/browser";
import { Button } from "@/app/components/ui/button";
import { Field, type Values } from "@/app/components/ui/form";
import { IconButton } from "@/app/components/ui/icon-button";
import type { FareEdit } from "@/lib/operator/desk/edit-product";
import type { DeskFare, DeskProduct } from "@/lib/operator/desk/products";
import type { Text } from "@/lib/platform/locale";
import { formatMoney, fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { isSoldByUnit, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { Badge } from "../components/badge";
import { CountField, changedCount, changedPrice, PriceField } from "../components/stock-parts";
import { isOneDay } from "./describe";

const BOX = "space-y-3 rounded-xl border px-3 pt-1 pb-3";

export function FareFields({ product, fare }: { product: DeskProduct; fare: DeskFare }): ReactNode {
  const t = useTranslations("desk.products");
  const locale = useLocale();
  const { id, name, price, units, category } = fare;
  const { currency } = price;
  const optional = (field: "childPrice" | "infantPrice" | "deposit"): ReactNode => (
    <AmountField
      key={`${field} ${fare[field]?.amount}`}
      name={`${field} ${id}`}
      label={t(field, { currency })}
      placeholder={t(`unset.${field}`)}
      currency={currency}
      amount={fare[field]}
    />
  );
  return (
    <fieldset className={BOX}>
      <legend className="px-1 text-muted text-sm">
        {name} {category && <Badge tone="caution">{t("offSale")}</Badge>}
      </legend>
      {category ? (
        <p className="text-sm">{t("offSaleWhy", { category, price: formatMoney(price, locale) })}</p>
      ) : (
        <>
          <div className="grid grid-cols-2 items-end gap-3 sm:grid-cols-3">
            <PriceField name={`price ${id}`} price={price} />
            {!isSoldByUnit(product) && [optional("childPrice"), optional("infantPrice")]}
            {optional("deposit")}
            {!isOneDay(product) && <CountField name={`units ${id}`} label={t("units")} count={units} />}
          </div>
          <Extras key={JSON.stringify(fare.extras)} fare={fare} isTour={product.kind === "tour"} />
        </>
      )}
    </fieldset>
  );
}

interface AmountProps {
  name: string;
  label: string;
  currency: string;
  amount?: Money;
  placeholder?: string;
  required?: boolean;
}

function AmountField({ currency, amount, ...field }: AmountProps): ReactNode {
  const step = toMajor({ amount: 1, currency });
  return <Field {...field} type="number" min={0} step={step} defaultValue={amount && toMajor(amount)} />;
}

const SINGLE = { id: SINGLE_SUPPLEMENT, name: { zh: "单房差", en: "Single supplement" } };

function Extras({ fare, isTour }: { fare: DeskFare; isTour: boolean }): ReactNode {
  const t = useTranslations("desk");
  const [extras, setExtras] = useState<{ id: string; name?: Text; price?: Money }[]>(fare.extras);
  const { currency } = fare.price;
  const nameField = (id: string, locale: keyof Text, name?: Text): ReactNode => (
    <Field
      name={`${locale} ${fare.id} ${id}`}
      label={t(`stock.${locale}`)}
      defaultValue={name?.[locale]}
      maxLength={200}
      required
    />
  );
  return (
    <>
      {extras.map(({ id, name, price }, at) => (
        <fieldset
          key={id}
          aria-label={t("products.extra", { number: at + 1 })}
          className="grid grid-cols-2 items-end gap-3 rounded-lg bg-wash p-3 sm:grid-cols-[1fr_1fr_1fr_auto]"
        >
          {nameField(id, "zh", name)}
          {nameField(id, "en", name)}
          <AmountField
            name={`extra ${fare.id} ${id}`}
            label={t("products.extraPrice", { currency })}
            currency={currency}
            amount={price}
            required
          />
          <IconButton
            icon={Trash2}
            label={t("products.removeExtra", { number: at + 1 })}
            onClick={() => setExtras(extras.toSpliced(at, 1))}
            className="size-9 justify-self-end"
          />
        </fieldset>
      ))}
      <div className="flex flex-wrap gap-2">
        {isTour && !extras.some(({ id }) => id === SINGLE.id) && (
          <Button onClick={() => setExtras([...extras, SINGLE])}>
            <Plus />
            {t("products.addSingle")}
          </Button>
        )}
        <Button onClick={() => setExtras([...extras, { id: newUuid().slice(0, 8) }])}>
          <Plus />
          {t("products.addExtra")}
        </Button>
      </div>
    </>
  );
}

/** What the form has changed of a fare. A field that it does not show stays as it is, and an emptied one is taken away. */
export function fareEdit(fare: DeskFare, values: Values): FareEdit {
  const { id, price, units } = fare;
  const amountOf = (entered = ""): number => fromMajor(Number(entered), price.currency).amount;
  const optional = (field: "childPrice" | "infantPrice" | "deposit"): number | null | undefined => {
    const entered = values[`${field} ${id}`];
    const amount = entered ? amountOf(entered) : null;
    return entered === undefined || amount === (fare[field]?.amount ?? null) ? undefined : amount;
  };
  const prefix = `extra ${id} `;
  const extras = Object.keys(values)
    .filter((key) => key.startsWith(prefix))
    .map((key) => {
      const extra = key.slice(prefix.length);
      const name = { zh: values[`zh ${id} ${extra}`] ?? "", en: values[`en ${id} ${extra}`] ?? "" };
      return { id: extra, name, price: amountOf(values[key]) };
    });
  const flat = (all: typeof extras): string =>
    JSON.stringify(all.map((one) => [one.id, one.name.zh, one.name.en, one.price]));
  const saved = fare.extras.map((extra) => ({ ...extra, price: extra.price.amount }));
  return {
    id,
    price: changedPrice(values[`price ${id}`], price),
    childPrice: optional("childPrice"),
    infantPrice: optional("infantPrice"),
    deposit: optional("deposit"),
    extras: flat(extras) === flat(saved) ? undefined : extras,
    units: `units ${id}` in values ? changedCount(values[`units ${id}`], units) : undefined,
  };
}
