import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Text } from "@/lib/platform/locale";
import { useSkill } from "../skills";

/** An argument whose value an earlier step has yet to give. */
export function PickChip({ label, pick, skill }: { label: Text; pick: string; skill: string }): ReactNode {
  const t = useTranslations("plan");
  const locale = useLocale();
  const source = useSkill(skill);
  return (
    <span className="chip border-edge border-dotted text-muted">
      {label[locale]}{" "}
      <span className="truncate text-ink">
        {t("pick", { pick: source.picks[pick]?.[locale] ?? pick, source: source.title[locale] })}
      </span>
    </span>
  );
}
