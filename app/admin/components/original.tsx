import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** A service's own English words for a failure, folded away on the Chinese desk, for whoever has to mend it. */
export function Original({ text }: { text: string }): ReactNode {
  const t = useTranslations("desk.common");
  return (
    <details className="mt-1 text-muted text-xs">
      <summary className="w-fit cursor-pointer rounded">{t("original")}</summary>
      <p lang="en" className="wrap-anywhere">
        {text}
      </p>
    </details>
  );
}
