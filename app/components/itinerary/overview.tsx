import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { entriesOf, type Itinerary } from "@/lib/travel/itinerary/itinerary";
import { ASSUMPTIONS, cautionsOf } from "@/lib/travel/itinerary/wording";
import { Source } from "../cards/source";
import { Budget } from "./budget";

export const CAPTION = "mb-3 font-medium text-muted text-xs tracking-wide";

/** The days, which are `children`, with the budget and the small print beside them or, on a phone, below. */
export function Overview({
  trip,
  heading: Heading,
  children,
}: {
  trip: Itinerary;
  heading: "h2" | "h4";
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("itinerary");
  const locale = useLocale();
  const format = useFormatter();
  const { assumptions, unmet } = trip;
  return (
    <div className="grid @2xl:grid-cols-[minmax(0,1fr)_15.5rem] grid-cols-1 border-t">
      <div className="@lg:p-5 p-3.5">{children}</div>
      <div className="border-t @2xl:border-t-0 @2xl:border-l bg-wash/35 @lg:p-5 p-3.5">
        <div className="@2xl:sticky top-5 space-y-5 print:static">
          <div className="break-inside-avoid">
            <Heading className={CAPTION}>{t("budget.title")}</Heading>
            <Budget trip={trip} />
          </div>
          {cautionsOf(entriesOf(trip), locale).map((caution) => (
            <p key={caution} className="rounded-lg bg-caution-wash px-2.5 py-2 text-caution text-xs leading-relaxed">
              {caution}
            </p>
          ))}
          {unmet.length > 0 && (
            <p className="rounded-lg bg-caution-wash px-2.5 py-2 text-caution text-xs leading-relaxed">
              {t("notes.unmet", { list: format.list(unmet.map((wish) => `“${wish}”`)) })}
            </p>
          )}
          {assumptions.length > 0 && (
            <div className="break-inside-avoid border-t pt-4">
              <Heading className={CAPTION}>{t("notes.title")}</Heading>
              <ul className="-mt-1 list-disc space-y-1 pl-3.5 text-muted text-xs leading-relaxed marker:text-edge">
                {assumptions.map((one) => (
                  <li key={one}>{ASSUMPTIONS[one][locale]}</li>
                ))}
              </ul>
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

/** `children` say how old the prices are. */
export function Credits({ sources, children }: { sources: string[]; children: ReactNode }): ReactNode {
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-0.5 border-t bg-wash/60 @lg:px-5 px-3.5 py-2 text-muted text-xs">
      {sources.map((id) => (
        <Source key={id} id={id} />
      ))}
      {children}
    </p>
  );
}
