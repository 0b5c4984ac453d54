import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { Busy } from "../ui/busy";
import { ErrorNotice } from "../ui/error-notice";

/** A heading over a card, in which each child is a row. */
export function Group({ title, intro, children }: { title: string; intro: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="space-y-3">
      <div className="px-1">
        <h2 id={id} className="font-semibold text-lg">
          {title}
        </h2>
        <p className="mt-1 text-muted text-sm">{intro}</p>
      </div>
      <div className="divide-y rounded-2xl border bg-card shadow-card *:p-4">{children}</div>
    </section>
  );
}

/** The row that stands for what has not been read yet, or could not be. */
export function Pending({ error, onRetry }: { error?: Error; onRetry(): void }): ReactNode {
  const t = useTranslations("app");
  return <div>{error ? <ErrorNotice error={error} onRetry={onRetry} /> : <Busy>{t("loading")}</Busy>}</div>;
}
