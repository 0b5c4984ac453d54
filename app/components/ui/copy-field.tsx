import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Button } from "./button";

interface Props {
  label: string;
  value: string;
  /** Whether the field takes the focus as it appears, which suits a value that has just been made. */
  takesFocus?: boolean;
}

/** A read-only value with a Copy button. */
export function CopyField({ label, value, takesFocus = true }: Props): ReactNode {
  const t = useTranslations("app");
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);

  function copy(): void {
    // A page served over plain HTTP has no clipboard, and the selection is then all that can be done.
    field.current?.select();
    navigator.clipboard?.writeText(value).then(
      () => setCopied(true),
      () => {},
    );
  }

  return (
    <div className="space-y-2">
      <label htmlFor={id} className="block font-medium">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          ref={field}
          id={id}
          readOnly
          value={value}
          onFocus={(event) => event.target.select()}
          className="field font-mono"
        />
        <Button onClick={copy} aria-live="polite">
          {isCopied ? <Check /> : <Copy />}
          {t(isCopied ? "copied" : "copy")}
        </Button>
      </div>
    </div>
  );
}
