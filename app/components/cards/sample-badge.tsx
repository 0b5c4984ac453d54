import { FlaskConical } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export function SampleBadge(): ReactNode {
  const t = useTranslations("cards");
  return (
    <span className="flex shrink-0 items-center gap-1 rounded-md bg-caution-wash px-1.5 py-0.5 font-medium text-caution text-xs print:border print:border-caution">
      <FlaskConical className="size-3.5" />
      {t("sample")}
    </span>
  );
}
