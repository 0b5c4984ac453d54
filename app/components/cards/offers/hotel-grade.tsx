import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export function HotelGrade({ stars, rating }: { stars?: number; rating?: number }): ReactNode {
  const t = useTranslations("offers");
  return (
    <span className="mt-1 mr-3 inline-flex items-center gap-2 align-top text-xs leading-5 empty:hidden">
      {rating !== undefined && (
        <span
          role="img"
          aria-label={t("rating", { rating })}
          className="rounded-md bg-accent px-1.5 font-semibold text-on-accent"
        >
          {rating.toFixed(1)}
        </span>
      )}
      {stars !== undefined && stars > 0 && (
        <span role="img" aria-label={t("stars", { count: stars })} className="text-sun tracking-wider">
          {"★".repeat(stars)}
        </span>
      )}
    </span>
  );
}
