import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, type SubmitEvent, useId, useState } from "react";
import { isComposing } from "../browser";
import { Button } from "../ui/button";
import type { InputProps } from "./editing";

interface Props {
  label: string;
  input: InputProps;
  initial: string;
  onSubmit: (value: string) => void;
}

export function ValueForm({ label, input, initial, onSubmit }: Props): ReactNode {
  const t = useTranslations("plan");
  const id = useId();
  const [value, setValue] = useState(initial);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSubmit(value.trim());
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  }

  return (
    <form onSubmit={submit}>
      <label htmlFor={id} className="mb-2 block font-medium text-muted text-xs">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          {...input}
          id={id}
          required
          value={value}
          onChange={(event) => setValue(event.target.value)}
          onFocus={(event) => event.target.select()}
          onKeyDown={onKeyDown}
          className="field"
        />
        <Button type="submit" tone="primary" disabled={value === initial}>
          {t("apply")}
        </Button>
      </div>
    </form>
  );
}
