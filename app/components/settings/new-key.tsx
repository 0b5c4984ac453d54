import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { IssuedKey } from "@/lib/keys/key";
import { Button } from "../ui/button";

export function NewKey({ issued: { name, secret } }: { issued: IssuedKey }): ReactNode {
  const t = useTranslations("keys");
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => field.current?.focus(), []);

  function copy(): void {
    // A page served over plain HTTP has no clipboard, and the selection is then all that can be done.
    field.current?.select();
    navigator.clipboard?.writeText(secret).then(
      () => setCopied(true),
      () => {},
    );
  }

  return (
    <div className="space-y-2 bg-accent-wash text-sm">
      <label htmlFor={id} className="block font-medium">
        {t("issued", { name })}
      </label>
      <div className="flex gap-2">
        <input
          ref={field}
          id={id}
          readOnly
          value={secret}
          onFocus={(event) => event.target.select()}
          className="field font-mono"
        />
        <Button onClick={copy} aria-live="polite">
          {isCopied ? <Check /> : <Copy />}
          {t(isCopied ? "copied" : "copy")}
        </Button>
      </div>
      <p className="text-muted text-xs">{t("use", { origin: location.origin })}</p>
    </div>
  );
}
