import type { ComponentProps, ReactNode } from "react";

export const LABEL = "grid min-w-0 content-start gap-1 font-medium text-muted text-xs";
export const CONTROL = "field font-normal text-ink";

export function Field({ label, ...input }: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <label className={LABEL}>
      {label}
      <input {...input} className={CONTROL} />
    </label>
  );
}

/** A ref that has the browser refuse a field, in our words, for as long as there is a fault. */
export function validity(fault: string): (input: HTMLInputElement | null) => void {
  return (input) => input?.setCustomValidity(fault);
}
