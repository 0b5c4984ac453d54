import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { clockOf, dayOf, daysBetween } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import { DayShift } from "./day-shift";
import type { Journey } from "./filters";

/** From where to where, with each time as the clocks there show it. */
export function Leg({ offer }: { offer: Journey }): ReactNode {
  const t = useTranslations("timetable");
  const locale = useLocale();
  const { from, to, minutes } = offer.details;
  return (
    <div className="grid @2xl:max-w-82 grid-cols-[1fr_5.5rem_1fr] gap-x-2 text-muted text-xs">
      <div className="col-start-2 row-start-1 pt-0.5 text-center">
        <h4 className="font-semibold text-[13px] text-accent">{offer.code}</h4>
        <div className="relative my-0.5 h-px bg-edge after:absolute after:right-0 after:bottom-0 after:h-px after:w-1.5 after:origin-right after:rotate-35 after:bg-edge" />
        <p className="whitespace-nowrap">{formatDuration(minutes, locale)}</p>
      </div>
      <p className="row-start-1">
        <span className="sr-only">{t("departs")}</span>
        <time dateTime={offer.start} className="block font-semibold text-ink text-xl tracking-tight">
          {clockOf(offer.start)}
        </time>
        {from.name}
      </p>
      <p className="text-right">
        <span className="sr-only">{t("arrives")}</span>
        <time dateTime={offer.end} className="block font-semibold text-ink text-xl tracking-tight">
          {clockOf(offer.end)}
          <DayShift days={daysBetween(dayOf(offer.start), dayOf(offer.end))} />
        </time>
        {to.name}
      </p>
      {offer.kind === "flight" && (
        <p className="col-span-full mt-1.5">
          {offer.details.airline} · {t("stops", { count: offer.details.stops })}
          {offer.details.baggageKg ? ` · ${t("baggage", { kg: offer.details.baggageKg })}` : null}
        </p>
      )}
    </div>
  );
}
