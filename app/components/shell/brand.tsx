import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export function Brand(): ReactNode {
  const t = useTranslations("app");
  return (
    <p className="flex items-center gap-2.5 font-semibold font-serif text-lg">
      <span className="size-7 bg-[url(/icon.svg)]" />
      {t("name")}
    </p>
  );
}
