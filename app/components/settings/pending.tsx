import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Busy } from "../ui/busy";
import { ErrorNotice } from "../ui/error-notice";

/** The row that stands for what has not been read yet, or could not be. */
export function Pending({ error, onRetry }: { error?: Error; onRetry(): void }): ReactNode {
  const t = useTranslations("app");
  return <div>{error ? <ErrorNotice error={error} onRetry={onRetry} /> : <Busy>{t("loading")}</Busy>}</div>;
}
