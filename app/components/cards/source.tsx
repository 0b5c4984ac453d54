import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export function Source({ id }: { id: string }): ReactNode {
  const t = useTranslations("cards");
  switch (id) {
    case "sample":
      return <span>{t("sampleNote")}</span>;
    case "operator":
      return <span>{t("operator")}</span>;
    case "open-meteo":
      return (
        <a
          href="https://open-meteo.com"
          target="_blank"
          rel="noreferrer"
          className="underline underline-offset-2 hover:text-ink"
        >
          {t("openMeteo")}
        </a>
      );
    default:
      return <span>{t("provider", { name: id })}</span>;
  }
}
