import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice, Field } from "@/app/components/ui/form";
import { IconButton } from "@/app/components/ui/icon-button";
import { toMajor } from "@/lib/platform/money";
import type { ChargeDraft, FeeDraft } from "./draft";

interface ChargeProps<Other extends "deposit" | "none"> {
  label: string;
  charge: ChargeDraft<Other>;
  /** The third choice, beside a percentage and a sum. */
  other: Other;
  otherLabel: string;
  currency: string;
  onChange(charge: ChargeDraft<Other>): void;
}

export function ChargeFields<Other extends "deposit" | "none">(props: ChargeProps<Other>): ReactNode {
  const { label, charge, other, otherLabel, currency, onChange } = props;
  const t = useTranslations("desk.terms");
  const { by, value } = charge;
  return (
    <>
      <Choice
        label={label}
        value={by}
        // Clear the number, since 20 per cent is not 20 yuan.
        onChange={({ target }) => onChange({ by: target.value as typeof by, value: "" })}
      >
        <option value="percent">{t("ways.percent")}</option>
        <option value="sum">{t("ways.sum")}</option>
        <option value={other}>{otherLabel}</option>
      </Choice>
      {by !== other && (
        <Field
          label={by === "sum" ? t("sumIn", { currency }) : t("percent")}
          type="number"
          min={0}
          max={by === "sum" ? undefined : 100}
          step={by === "sum" ? toMajor({ amount: 1, currency }) : 1}
          value={value}
          onChange={({ target }) => onChange({ by, value: target.value })}
          required
        />
      )}
    </>
  );
}

interface FeeProps {
  fee: FeeDraft;
  number: number;
  currency: string;
  onChange(fee: FeeDraft): void;
  /** Absent for the last fee, which holds until the start. */
  onRemove?(): void;
}

export function FeeFields({ fee, number, currency, onChange, onRemove }: FeeProps): ReactNode {
  const t = useTranslations("desk.terms");
  return (
    <fieldset className="relative grid grid-cols-2 gap-3 rounded-xl border px-3 pt-1 pb-3 sm:grid-cols-[3fr_5fr_5fr_4fr]">
      <legend className="px-1 text-muted text-sm">{onRemove ? t("step", { number }) : t("lastStep")}</legend>
      {onRemove ? (
        <>
          <Field
            label={t("until")}
            type="number"
            min={1}
            value={fee.before}
            onChange={({ target }) => onChange({ ...fee, before: target.value })}
            required
          />
          <Choice
            label={t("unit")}
            value={fee.unit}
            onChange={({ target }) => onChange({ ...fee, unit: target.value as FeeDraft["unit"] })}
          >
            <option value="days">{t("units.days")}</option>
            <option value="hours">{t("units.hours")}</option>
          </Choice>
        </>
      ) : (
        <p className="col-span-2 self-end text-muted text-sm sm:pb-2">{t("untilStart")}</p>
      )}
      <ChargeFields
        label={t("fee")}
        charge={fee}
        other="deposit"
        otherLabel={t("ways.deposit")}
        currency={currency}
        onChange={(charge) => onChange({ ...fee, ...charge })}
      />
      {onRemove && (
        <IconButton
          icon={Trash2}
          label={t("removeStep", { number })}
          onClick={onRemove}
          className="absolute -top-6.5 right-2 size-8 bg-card"
        />
      )}
    </fieldset>
  );
}
