import { ChevronDown, Copy, Plus, Trash2, X } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, use, useId, useState } from "react";
import { today } from "@/app/components/browser";
import { Button } from "@/app/components/ui/button";
import { IconButton } from "@/app/components/ui/icon-button";
import { Segmented } from "@/app/components/ui/segmented";
import { EMPTY_RATE, EVERY_DAY, isJourney, type Rate, type When } from "@/lib/operator/products/form";
import { laterDay } from "@/lib/platform/time";
import { CABINS, CAR_CLASSES, CONCERT_TIERS, TRAIN_SEATS } from "@/lib/travel/catalogue/classes";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { Month, RangeFields, toggled } from "./days";
import { useWhen } from "./describe";
import { Fault, FormContext, Input, NameInput } from "./fields";

const CLASSES = {
  train: TRAIN_SEATS,
  flight: CABINS,
  concert: CONCERT_TIERS,
  car: CAR_CLASSES,
  hotel: {},
  tour: {},
  insurance: {},
};
const CURRENCIES = ["CNY", "USD", "EUR", "GBP", "HKD", "JPY"];

interface Props {
  kind: OfferKind;
  rates: Rate[];
  onChange(rates: Rate[]): void;
}

/** A product's rates, folded. One is open at a time, as is any that has a fault. */
export function Rates({ kind, rates, onChange }: Props): ReactNode {
  const t = useTranslations("desk.products.form");
  const locale = useLocale();
  const say = useWhen();
  const { faults } = use(FormContext);
  const [open, setOpen] = useState(rates.length <= 2 ? 0 : -1);
  function add(rate: Rate, at: number): void {
    onChange(rates.toSpliced(at, 0, rate));
    setOpen(at);
  }
  return (
    <div className="space-y-3">
      {rates.map((rate, at) => {
        const isOpen = at === open || faults.some((fault) => fault.rate === at);
        const price = rate.price && `${rate.price} ${rate.currency}`;
        const noDays: When = "dates" in rate.when ? { dates: [] } : EVERY_DAY;
        return (
          <fieldset key={at} aria-label={t("rate", { number: at + 1 })} className="min-w-0 rounded-xl border">
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={() => setOpen(at === open ? -1 : at)}
              className="flex w-full items-center gap-3 rounded-xl px-3 py-2.5 text-left text-sm hover:bg-wash"
            >
              <span className="wrap-anywhere min-w-0 flex-1">
                <span className="font-medium">
                  {[t("rate", { number: at + 1 }), rate.name[locale], price].filter(Boolean).join(" · ")}
                </span>
                <span className="block text-muted text-xs">{say(rate.when)}</span>
              </span>
              <ChevronDown className={`text-muted ${isOpen ? "rotate-180" : ""}`} />
            </button>
            {isOpen && (
              <div className="space-y-4 border-t p-3">
                <RateFields kind={kind} rate={rate} at={at} onChange={(next) => onChange(rates.with(at, next))} />
                <div className="flex flex-wrap gap-2 border-t pt-3">
                  <Button onClick={() => add({ ...rate, when: noDays }, at + 1)}>
                    <Copy />
                    {t("copyRate")}
                  </Button>
                  {rates.length > 1 && (
                    <Button
                      onClick={() => {
                        onChange(rates.toSpliced(at, 1));
                        setOpen(-1);
                      }}
                    >
                      <Trash2 />
                      {t("removeRate")}
                    </Button>
                  )}
                </div>
              </div>
            )}
          </fieldset>
        );
      })}
      <Button
        onClick={() =>
          add({ ...EMPTY_RATE, currency: rates[0]?.currency ?? "CNY", when: rates[0]?.when ?? EVERY_DAY }, rates.length)
        }
      >
        <Plus />
        {t("addRate", { kind })}
      </Button>
    </div>
  );
}

function RateFields({
  kind,
  rate,
  at,
  onChange,
}: {
  kind: OfferKind;
  rate: Rate;
  at: number;
  onChange(rate: Rate): void;
}): ReactNode {
  const t = useTranslations("desk.products.form");
  const locale = useLocale();
  const id = useId();
  const { currency, extras } = rate;
  const isUnit = isSoldByUnit({ kind });
  const bound = (field: Exclude<keyof Rate, "seat" | "name" | "extras" | "when">) => ({
    field,
    rate: at,
    value: rate[field],
    onChange: (value: string) => onChange({ ...rate, [field]: value }),
  });
  const sum = (field: "childPrice" | "infantPrice" | "single" | "deposit"): ReactNode => (
    <Input {...bound(field)} inputMode="decimal" label={t(field)} placeholder={t(`unset.${field}`)} />
  );
  const setExtra = (index: number, change: Partial<Rate["extras"][number]>): void =>
    onChange({ ...rate, extras: extras.map((extra, other) => (other === index ? { ...extra, ...change } : extra)) });
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <NameInput
          field="seat"
          rate={at}
          className="col-span-full"
          label={t("seat", { kind })}
          placeholder={t("seatExample", { kind })}
          required={isJourney(kind)}
          list={`${id}-classes`}
          name={rate.name}
          onChange={(name) => onChange({ ...rate, name })}
        />
        <Input {...bound("price")} inputMode="decimal" label={t("price", { kind, currency })} required />
        <Input {...bound("stock")} inputMode="numeric" label={t("stock", { kind })} required={kind !== "insurance"} />
        {isUnit ? (
          <Input {...bound("capacity")} inputMode="numeric" label={t("capacity", { kind })} />
        ) : (
          sum("childPrice")
        )}
        {!isUnit && sum("infantPrice")}
        {kind === "tour" && sum("single")}
        {sum("deposit")}
        <Input {...bound("currency")} label={t("currency")} maxLength={3} list={`${id}-currencies`} required />
      </div>
      <datalist id={`${id}-classes`}>
        {Object.values<{ label: Record<string, string> }>(CLASSES[kind]).map(({ label }) => (
          <option key={label.en} value={label[locale]} />
        ))}
      </datalist>
      <datalist id={`${id}-currencies`}>
        {CURRENCIES.map((code) => (
          <option key={code} value={code} />
        ))}
      </datalist>
      {extras.map((extra, index) => (
        <fieldset
          key={index}
          aria-label={t("extra", { number: index + 1 })}
          className="flex min-w-0 items-end gap-1 rounded-lg bg-wash p-3 pr-1"
        >
          <div className="grid min-w-0 flex-1 grid-cols-2 gap-3">
            <NameInput
              field=""
              label={t("extraName")}
              name={extra.name}
              onChange={(name) => setExtra(index, { name })}
              required
            />
            <Input
              field=""
              inputMode="decimal"
              label={t("extraPrice")}
              value={extra.price}
              onChange={(price) => setExtra(index, { price })}
              required
            />
          </div>
          <IconButton
            icon={Trash2}
            label={t("removeExtra", { number: index + 1 })}
            onClick={() => onChange({ ...rate, extras: extras.toSpliced(index, 1) })}
            className="size-9"
          />
        </fieldset>
      ))}
      <Fault field="extras" rate={at} />
      <Button onClick={() => onChange({ ...rate, extras: [...extras, { name: EMPTY_RATE.name, price: "" }] })}>
        <Plus />
        {t("addExtra")}
      </Button>
      <WhenFields kind={kind} when={rate.when} onChange={(when) => onChange({ ...rate, when })} />
      <Fault field="when" rate={at} />
    </>
  );
}

function WhenFields({ kind, when, onChange }: { kind: OfferKind; when: When; onChange(when: When): void }): ReactNode {
  const t = useTranslations("desk.products.form");
  const [month, setMonth] = useState(() =>
    laterDay(("dates" in when && when.dates[0]) || today(), today()).slice(0, 7),
  );
  // Remembers the dates while "weekly" is chosen, and the reverse, so that switching back loses nothing.
  const [former, setFormer] = useState<When>();
  const way = "dates" in when ? "dates" : "weekly";
  function swap(): void {
    const isOtherWay = former && "dates" in former !== "dates" in when;
    setFormer(when);
    onChange(isOtherWay ? former : way === "dates" ? EVERY_DAY : { dates: [] });
  }
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="font-medium text-sm">{t("when", { kind })}</p>
        <Segmented
          label={t("when", { kind })}
          options={(["dates", "weekly"] as const).map((value) => ({ value, label: t(value) }))}
          value={way}
          onChange={swap}
        />
      </div>
      {"dates" in when ? (
        <>
          <Month
            month={month}
            onTurn={setMonth}
            today={today()}
            picked={when.dates}
            onPick={(day) => onChange({ dates: toggled(when.dates, day) })}
          />
          <ul className="flex max-h-40 flex-wrap gap-1.5 overflow-y-auto empty:hidden">
            {when.dates.map((day) => (
              <li key={day}>
                <button
                  type="button"
                  aria-label={t("removeDate", { day })}
                  onClick={() => onChange({ dates: toggled(when.dates, day) })}
                  className="flex h-7 items-center gap-1 rounded-md bg-accent-wash px-2 text-accent text-xs tabular-nums"
                >
                  {day}
                  <X className="size-3!" />
                </button>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <RangeFields range={when} onChange={onChange} hint={t("rangeHint")} />
      )}
    </div>
  );
}
