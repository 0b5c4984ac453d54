import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TripSummary } from "@/lib/conversation/saved-trips/kept";
import { formatMoney } from "@/lib/platform/money";
import { styleName } from "@/lib/travel/itinerary/wording";
import { SampleBadge } from "../cards/sample-badge";
import { SkillIcon } from "../ui/skill-icon";
import { useOutline } from "./banner";
import { routeName } from "./facts";
import { planPath } from "./saved";

export function SavedRow({ trip }: { trip: TripSummary }): ReactNode {
  const t = useTranslations("itinerary.keep");
  const locale = useLocale();
  const outline = useOutline(trip.wishes);
  return (
    <li>
      <Link
        href={planPath(trip.id)}
        prefetch={false}
        className="flex items-center gap-3 rounded-2xl px-3.5 py-3 -outline-offset-2 hover:rounded-none hover:bg-wash sm:px-4"
      >
        <SkillIcon skill="itinerary" />
        <div className="min-w-0 flex-1">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
            <span className="font-semibold font-serif text-[17px]">{routeName(trip.wishes)}</span>
            {trip.hasSample && <SampleBadge />}
            {trip.sharePath && (
              <span className="rounded-md bg-accent-wash px-1.5 py-0.5 font-medium text-accent text-xs">
                {t("shared")}
              </span>
            )}
          </p>
          <p className="mt-0.5 flex flex-wrap gap-x-3 text-muted text-xs leading-5">
            {[...outline, styleName(trip, locale)].map((fact) => (
              <span key={fact}>{fact}</span>
            ))}
          </p>
        </div>
        <span className="font-semibold">{formatMoney(trip.total, locale)}</span>
      </Link>
    </li>
  );
}
