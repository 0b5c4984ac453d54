import type { ReactNode } from "react";
import { Day } from "@/lib/platform/time";
import { Field } from "./form";

interface Props {
  label: string;
  min: Day;
  /** Empty until a whole date is given. */
  value: Day;
  onChange: (day: Day) => void;
}

export function DayField({ onChange, ...props }: Props): ReactNode {
  return (
    <Field
      {...props}
      type="date"
      required
      max="2999-12-31"
      onChange={({ target }) => onChange(Day.safeParse(target.value).data ?? "")}
    />
  );
}
