import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type DayForecast, SKIES } from "@/lib/travel/weather/forecast";
import { formatReading } from "../cards/weather/reading";
import { SkyIcon } from "../cards/weather/sky-icon";

/** A day's weather in one short line. `brief` leaves the sky to its icon. */
export function Forecast({ forecast, brief }: { forecast: DayForecast | undefined; brief?: boolean }): ReactNode {
  const t = useTranslations("itinerary.days");
  const locale = useLocale();
  if (!forecast) return <span className="text-muted text-xs leading-5">{t("noForecast")}</span>;
  const { sky, low, high } = forecast;
  return (
    <span className="flex items-center gap-1 whitespace-nowrap text-muted text-xs leading-5">
      <SkyIcon sky={sky} className="size-4.5" />
      <span className={brief ? "sr-only" : ""}>{SKIES[sky][locale]}</span>
      {formatReading(low, "°")} / {formatReading(high, "°")}
    </span>
  );
}
