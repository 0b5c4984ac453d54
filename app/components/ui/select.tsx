import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

interface Props<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  return (
    <span className="relative inline-flex items-center">
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value as Value)}
        className="field-sizing-content h-8 appearance-none rounded-lg border bg-card pr-6 pl-2 font-medium text-xs hover:border-edge"
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute right-1.5 size-3.5 text-muted" />
    </span>
  );
}
