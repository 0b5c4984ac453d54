import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_NOTES, PREFERENCE_KEYS, PREFERENCES, type PreferenceKey } from "@/lib/conversation/memory/preferences";
import { Choice, Field, LongField, type Values } from "../ui/form";
import { currencyField } from "./preference-values";

const CURRENCIES = [
  "CNY",
  "USD",
  "EUR",
  "GBP",
  "HKD",
  "JPY",
  "KRW",
  "TWD",
  "SGD",
  "AUD",
  "CAD",
  "CHF",
  "THB",
  "MYR",
  "INR",
];
const currenciesWith = (own = "CNY"): string[] => [...new Set([...CURRENCIES, own])];
const STARS = [1, 2, 3, 4, 5];

export function PreferenceFields({ values }: { values: Values }): ReactNode {
  const t = useTranslations("settings.memory");
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        {PREFERENCE_KEYS.map((name) => (
          <PreferenceField key={name} name={name} values={values} />
        ))}
      </div>
      <LongField
        name="notes"
        label={t("notes")}
        hint={t("notesHint", { max: MAX_NOTES })}
        rows={3}
        defaultValue={values.notes}
      />
    </>
  );
}

function PreferenceField({ name, values }: { name: PreferenceKey; values: Values }): ReactNode {
  const t = useTranslations("settings.memory");
  const locale = useLocale();
  const spec = PREFERENCES[name];
  const field = { name, label: spec.label[locale], defaultValue: values[name] };

  if (spec.kind === "price") {
    const currency = values[currencyField(name)] ?? "CNY";
    return (
      <div className="grid grid-cols-[1fr_5.5rem] items-end gap-2">
        <Field {...field} type="number" min={1} max={1e9} step="any" placeholder={t("none")} />
        <select
          name={currencyField(name)}
          aria-label={t("currency", { name: field.label })}
          defaultValue={currency}
          className="field"
        >
          {currenciesWith(currency).map((code) => (
            <option key={code}>{code}</option>
          ))}
        </select>
      </div>
    );
  }
  if (spec.kind === "choice" || spec.kind === "number" || name === "currency") {
    const options =
      spec.kind === "choice"
        ? Object.entries(spec.choices).map(([id, { label }]) => [id, label[locale]])
        : spec.kind === "number"
          ? STARS.map((count) => [String(count), t("stars", { count })])
          : currenciesWith(values.currency).map((code) => [code, code]);
    return (
      <Choice {...field}>
        {[["", t("none")], ...options].map(([id, label]) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </Choice>
    );
  }
  const example = t(spec.kind === "place" ? "homeExample" : "interestsExample");
  return <Field {...field} placeholder={example} maxLength={200} autoComplete="off" />;
}
