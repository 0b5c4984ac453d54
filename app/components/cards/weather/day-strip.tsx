import { Droplet } from "lucide-react";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Day } from "@/lib/platform/time";
import { describeWeather } from "@/lib/travel/weather/describe";
import type { DayForecast } from "@/lib/travel/weather/forecast";
import { formatReading } from "./reading";
import { SkyIcon } from "./sky-icon";
import { TemperatureChart } from "./temperature-chart";

interface Props {
  days: DayForecast[];
  chosen: Day | undefined;
  onChoose: (day: DayForecast) => void;
}

/** A column for each day, with the chart laid over them. */
export function DayStrip({ days, chosen, onChoose }: Props): ReactNode {
  const t = useTranslations("weather");
  const locale = useLocale();
  const format = useFormatter();
  return (
    <div className="overflow-x-auto border-t p-2">
      <fieldset aria-label={t("days")} className="relative grid min-w-min auto-cols-[minmax(2.9rem,1fr)] grid-flow-col">
        {days.map((day) => (
          <button
            key={day.date}
            type="button"
            aria-label={describeWeather(day, locale)}
            aria-pressed={day.date === chosen}
            onClick={() => onChoose(day)}
            className="flex flex-col items-center rounded-xl pt-2 pb-28 text-[11px] text-muted -outline-offset-2 hover:bg-wash/60 aria-pressed:bg-wash"
          >
            <span className="font-medium text-[13px] text-ink">
              {format.dateTime(new Date(day.date), { weekday: "short", timeZone: "UTC" })}
            </span>
            {format.dateTime(new Date(day.date), { month: "numeric", day: "numeric", timeZone: "UTC" })}
            <SkyIcon sky={day.sky} className="my-1.5 size-6" />
            <span className="flex items-center gap-0.5">
              <Droplet className="size-2.5" />
              {formatReading(day.rainChance, "%")}
            </span>
          </button>
        ))}
        <TemperatureChart days={days} />
      </fieldset>
    </div>
  );
}
