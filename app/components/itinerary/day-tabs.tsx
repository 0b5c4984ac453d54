import { useLocale, useTranslations } from "next-intl";
import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import { formatDay } from "@/lib/platform/time";
import type { Entry, Itinerary } from "@/lib/travel/itinerary/itinerary";
import { Forecast } from "./forecast";
import { Timeline } from "./timeline";

interface Props {
  trip: Itinerary;
  onDrop?: (entry: Entry) => void;
}

/** One day at a time, so that a long trip does not bury the conversation. */
export function DayTabs({ trip, onDrop }: Props): ReactNode {
  const t = useTranslations("itinerary.days");
  const locale = useLocale();
  const [date, setDate] = useState(trip.wishes.date);
  const hasStops = trip.wishes.destinations.length > 1;
  return (
    <Tabs.Root value={date} onValueChange={setDate} className="min-w-0">
      <Tabs.List aria-label={t("title")} className="relative flex overflow-x-auto rounded-xl bg-ink/5 p-1">
        {trip.days.map((day, index) => (
          <Tabs.Trigger
            key={day.date}
            value={day.date}
            className="flex min-w-22 flex-1 shrink-0 flex-col items-center whitespace-nowrap rounded-lg px-2 py-1.5 -outline-offset-2 hover:bg-raised/50 aria-selected:bg-raised aria-selected:shadow-card"
          >
            <span className="font-semibold text-[13px]">{t("number", { number: index + 1 })}</span>
            <span className="text-[11px] text-muted">{formatDay(day.date, locale)}</span>
            {hasStops && <span className="max-w-full truncate text-[11px] text-muted">{day.city.name}</span>}
            {trip.days.some(({ forecast }) => forecast) && <Forecast forecast={day.forecast} brief />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {trip.days.map((day) => (
        <Tabs.Content key={day.date} value={day.date} className="mt-4 rounded-lg">
          <Timeline trip={trip} day={day} onDrop={onDrop} />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
