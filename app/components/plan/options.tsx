import type { ReactNode } from "react";

export interface Option<Value> {
  label: string;
  value: Value;
}

interface Props<Value> {
  title: string;
  options: Option<Value>[];
  current?: Value;
  onChoose: (value: Value) => void;
}

/** Answers that take one tap. */
export function Options<Value>({ title, options, current, onChoose }: Props<Value>): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium text-muted text-xs">{title}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map(({ label, value }) => (
          <button
            key={label}
            type="button"
            aria-current={value === current}
            onClick={() => onChoose(value)}
            className="min-h-8 rounded-lg border px-2.5 text-left hover:border-edge aria-[current=true]:border-accent aria-[current=true]:bg-accent-wash"
          >
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
