import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { clockOf, formatDay } from "@/lib/platform/time";
import type { StepResult } from "@/lib/travel/result";
import type { Weather } from "@/lib/travel/weather/forecast";
import { today } from "../../browser";
import { Card } from "../card";
import { DayStrip } from "./day-strip";
import { Overview } from "./overview";

export function WeatherCard({ result }: { result: StepResult<Weather> }): ReactNode {
  const t = useTranslations("weather");
  const locale = useLocale();
  const [chosen, setChosen] = useState<Weather>();
  const shown = chosen ?? result.items[0];
  if (!shown) return null;
  const days = result.items.filter((item) => item.kind === "day");
  const when = shown.kind === "now" ? t("now", { time: clockOf(shown.time) }) : formatDay(shown.date, locale, today());
  return (
    <Card result={result} title={shown.city} facts={[when]}>
      <Overview weather={shown} />
      {days.length > 1 && (
        <DayStrip days={days} chosen={shown.kind === "day" ? shown.date : undefined} onChoose={setChosen} />
      )}
    </Card>
  );
}
