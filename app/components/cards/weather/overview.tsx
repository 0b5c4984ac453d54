import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SKIES, type Weather } from "@/lib/travel/weather/forecast";
import { formatReading } from "./reading";
import { SkyIcon } from "./sky-icon";

type Figure = "feelsLike" | "humidity" | "rainChance" | "rain" | "wind" | "uv" | "sunrise" | "sunset";

function figuresOf(weather: Weather): [Figure, string][] {
  const wind = formatReading(weather.windKmh, " km/h");
  if (weather.kind === "now") {
    return [
      ["feelsLike", formatReading(weather.feelsLike, "°")],
      ["humidity", formatReading(weather.humidity, "%")],
      ["wind", wind],
    ];
  }
  return [
    ["rainChance", formatReading(weather.rainChance, "%")],
    ["rain", weather.rainMm === null ? "–" : `${weather.rainMm} mm`],
    ["wind", wind],
    ["uv", formatReading(weather.uvIndex)],
    ["sunrise", weather.sunrise ?? "–"],
    ["sunset", weather.sunset ?? "–"],
  ];
}

/** One day, or the weather now, in full. */
export function Overview({ weather }: { weather: Weather }): ReactNode {
  const t = useTranslations("weather");
  const locale = useLocale();
  return (
    <div className="flex @xl:flex-row flex-col @xl:items-center justify-between gap-4 border-t p-3.5 sm:p-4">
      <div className="flex items-center gap-4">
        <SkyIcon
          sky={weather.sky}
          night={weather.kind === "now" && !weather.daylight}
          className="size-14 stroke-[1.25]"
        />
        <div>
          <p className="font-semibold text-3xl tracking-tight">
            {weather.kind === "now" ? (
              formatReading(weather.temperature, "°C")
            ) : (
              <>
                <span className="sr-only">{t("high")} </span>
                {formatReading(weather.high, "°")}
                <span className="font-normal text-muted text-xl">
                  {" / "}
                  <span className="sr-only">{t("low")} </span>
                  {formatReading(weather.low, "°C")}
                </span>
              </>
            )}
          </p>
          <p className="text-sm">{SKIES[weather.sky][locale]}</p>
        </div>
      </div>
      <dl className="grid @xl:w-80 grid-cols-3 gap-2">
        {figuresOf(weather).map(([figure, text]) => (
          <div key={figure}>
            <dt className="text-muted text-xs">{t(figure)}</dt>
            <dd className="font-medium text-sm">{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
