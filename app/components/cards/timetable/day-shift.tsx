import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** Marks an arrival on another day. Across the date line, that can be the day before. */
export function DayShift({ days }: { days: number }): ReactNode {
  const t = useTranslations("timetable");
  if (days === 0) return null;
  const label = days > 0 ? t("later", { count: days }) : t("earlier");
  return (
    <span role="img" aria-label={label} title={label} className="ml-0.5 align-top text-[11px] text-warm leading-5">
      {days > 0 ? `+${days}` : `−${-days}`}
    </span>
  );
}
