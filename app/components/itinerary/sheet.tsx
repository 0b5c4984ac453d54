"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PricedTrip } from "@/lib/conversation/saved-trips/kept";
import { DEFAULT_ZONE, dayIn, formatDay } from "@/lib/platform/time";
import { LONG_AGO } from "../orders/when";
import { Banner } from "./banner";
import { Forecast } from "./forecast";
import { Credits, Overview } from "./overview";
import { Timeline } from "./timeline";

/** One trip with every day open: its own page, its shared page and its print. `children` are its actions. */
export function Sheet({ trip, sources, asOf, children }: PricedTrip & { children: ReactNode }): ReactNode {
  const t = useTranslations("itinerary");
  const locale = useLocale();
  return (
    <div className="@container overflow-clip rounded-2xl border bg-card shadow-card print:shadow-none">
      <Banner trip={trip} heading="h1" />
      <div className="@lg:px-5 px-3.5 py-3.5 print:hidden">{children}</div>
      <Overview trip={trip} heading="h2">
        {trip.days.map((day, index) => (
          <section key={day.date} className="not-first:mt-6">
            <div className="mb-3 flex break-after-avoid flex-wrap items-center justify-between gap-x-3 border-b pb-2">
              <h2 className="flex flex-wrap items-baseline gap-x-2.5">
                <span className="font-semibold font-serif text-xl">{t("days.number", { number: index + 1 })} </span>
                <span className="text-[13px] text-muted">
                  {formatDay(day.date, locale)} · {day.city.name}
                </span>
              </h2>
              <Forecast forecast={day.forecast} />
            </div>
            <Timeline trip={trip} day={day} />
          </section>
        ))}
      </Overview>
      <Credits sources={sources}>
        <span>{t("keep.notBooking", { day: formatDay(dayIn(new Date(asOf), DEFAULT_ZONE), locale, LONG_AGO) })}</span>
      </Credits>
    </div>
  );
}
