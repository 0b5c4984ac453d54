import { Minus, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { IconButton } from "./icon-button";

interface Props {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

const STEP = "size-9 border border-edge aria-disabled:opacity-40";

/** A small count. Its buttons are never `disabled`, which would drop the keyboard's focus. */
export function Stepper({ label, value, min = 1, max, onChange }: Props): ReactNode {
  const t = useTranslations("app");
  const id = useId();
  return (
    <fieldset aria-labelledby={id} className="flex items-center">
      <span id={id} className="flex-1">
        {label}
      </span>
      <IconButton
        icon={Minus}
        label={t("fewer")}
        aria-disabled={value <= min}
        onClick={() => onChange(Math.max(min, value - 1))}
        className={STEP}
      />
      <output className="w-10 text-center font-semibold text-base">{value}</output>
      <IconButton
        icon={Plus}
        label={t("more")}
        aria-disabled={value >= max}
        onClick={() => onChange(Math.min(max, value + 1))}
        className={STEP}
      />
    </fieldset>
  );
}
