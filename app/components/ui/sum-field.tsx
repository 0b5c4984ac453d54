import type { ReactNode } from "react";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { Field, type Values } from "./form";

/** A form's one sum of money, in the currency of the sum that it starts with. */
export function SumField({ label, hint, initial }: { label: string; hint?: string; initial: Money }): ReactNode {
  const least = toMajor({ ...initial, amount: 1 });
  return (
    <Field
      name="sum"
      type="number"
      inputMode="decimal"
      required
      min={least}
      step={least}
      label={`${label} (${initial.currency})`}
      hint={hint}
      defaultValue={initial.amount > 0 ? toMajor(initial) : ""}
    />
  );
}

export const sumIn = ({ sum }: Values, { currency }: Money): Money => fromMajor(Number(sum), currency);
