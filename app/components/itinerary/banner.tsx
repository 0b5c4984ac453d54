import { MoveRight } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { sourcesOf } from "@/lib/conversation/saved-trips/kept";
import { addDays, formatDay } from "@/lib/platform/time";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { Wishes } from "@/lib/travel/itinerary/wishes";
import { styleName } from "@/lib/travel/itinerary/wording";
import { SampleBadge } from "../cards/sample-badge";
import { LONG_AGO } from "../orders/when";
import { citiesOf } from "./facts";

/** When, for how long and for how many. */
export function useOutline({ date, days, people }: Wishes): string[] {
  const t = useTranslations("itinerary");
  const locale = useLocale();
  const first = formatDay(date, locale, LONG_AGO);
  const range = days > 1 ? `${first} – ${formatDay(addDays(date, days - 1), locale)}` : first;
  return [range, t("length", { days, nights: days - 1 }), t("people", { count: people })];
}

export function Banner({ trip, heading: Heading }: { trip: Itinerary; heading: "h1" | "h3" }): ReactNode {
  const t = useTranslations("itinerary");
  const locale = useLocale();
  const [range, ...rest] = useOutline(trip.wishes);
  return (
    <div className="relative overflow-clip bg-linear-to-br from-accent-wash via-accent-wash/60 to-caution-wash/70 @lg:px-5 px-3.5 @lg:py-6 py-4 print:bg-none">
      <Hills />
      <div className="relative">
        <div className="flex items-center gap-2.5">
          <p className="font-medium text-accent text-xs tracking-wide">
            {t("card")} · {styleName(trip, locale)}
          </p>
          {sourcesOf(trip).includes("sample") && <SampleBadge />}
        </div>
        <Heading className="mt-1.5 flex flex-wrap items-center gap-x-2.5 font-semibold font-serif @lg:text-[2rem] text-2xl leading-tight">
          {citiesOf(trip.wishes).map((city, index) => (
            <Fragment key={index}>
              {index > 0 && <MoveRight className="@lg:size-6 size-5 text-accent" />}
              <span>{city} </span>
            </Fragment>
          ))}
        </Heading>
        <p className="mt-1.5 flex flex-wrap gap-x-3 text-[13px]">
          <span className="@lg:basis-auto basis-full">{range}</span>
          <span className="text-muted">{rest.join(" · ")}</span>
        </p>
      </div>
    </div>
  );
}

function Hills(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 360 120" className="absolute right-0 bottom-0 @2xl:h-30 h-14 print:hidden">
      <circle cx="268" cy="46" r="21" className="fill-sun/70" />
      <path d="M60 120l72-52 24 15 46-55 52 62 30-20 38 26 38-34v58z" className="fill-accent/15" />
      <path d="M0 120c70-2 110-26 160-26 40 0 56 12 92 12s66-26 108-24v38z" className="fill-accent/20" />
      <path d="M150 120c60-14 130-2 210-16v16z" className="fill-accent/25" />
      <path
        d="M226 30q5-5 9 0 4-5 9 0M304 24q4-4 7 0 3-4 7 0"
        strokeWidth="1.25"
        strokeLinecap="round"
        className="fill-none stroke-accent/60"
      />
    </svg>
  );
}
