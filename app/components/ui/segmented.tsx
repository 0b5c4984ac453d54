import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";

interface Props<Value> {
  label: string;
  options: { value: Value; label: string; icon?: LucideIcon }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One choice among a few, as radio buttons that look like tabs. */
export function Segmented<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="inline-flex rounded-lg bg-ink/6 p-0.5">
      {options.map(({ icon: Icon, ...option }) => (
        <label
          key={option.value}
          title={Icon && option.label}
          className="relative flex h-7 items-center whitespace-nowrap rounded-md px-2 sm:px-2.5 font-medium text-muted text-xs outline-accent hover:text-ink has-checked:bg-raised has-checked:text-ink has-checked:shadow-card has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {Icon && <Icon />}
          <span className={Icon && "sr-only"}>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
