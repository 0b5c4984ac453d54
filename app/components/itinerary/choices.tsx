import { Award, BedDouble, Landmark, type LucideIcon, Vote } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { formatMoney } from "@/lib/platform/money";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import { type Itinerary, scoreOf } from "@/lib/travel/itinerary/itinerary";
import { styleName } from "@/lib/travel/itinerary/wording";
import { Converted } from "../cards/converted";
import { iconOf } from "../ui/skill-icon";
import { boughtIn, entriesIn, minutesOf } from "./facts";

interface Props {
  trips: Itinerary[];
  chosen: Itinerary;
  onChoose: (id: string) => void;
}

/** The trips side by side. They share the rows of one grid, so that like stands beside like. */
export function Choices({ trips, chosen, onChoose }: Props): ReactNode {
  const t = useTranslations("itinerary.choices");
  const locale = useLocale();
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={t("title")}
      className="grid auto-cols-fr grid-flow-col @lg:gap-x-3 gap-x-1.5 pt-1.5"
    >
      {trips.map((trip, index) => (
        <label
          key={trip.id}
          className="relative row-span-7 grid min-w-0 grid-rows-subgrid rounded-xl border @lg:p-3.5 p-2 pt-3 outline-accent outline-offset-2 transition hover:border-edge has-checked:border-accent has-checked:bg-accent-wash/40 has-checked:ring-1 has-checked:ring-accent has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={name}
            checked={trip === chosen}
            onChange={() => onChoose(trip.id)}
            // `onChange` misses a tap on the trip that is already chosen, which must still make it what "it" means.
            onClick={() => onChoose(trip.id)}
            className="absolute inset-0 z-1 size-full cursor-pointer opacity-0"
          />
          {trip.recommended && (
            <span className="absolute -top-2.5 @lg:right-3 right-1.5 flex h-5 items-center gap-1 rounded-full bg-accent px-2 font-medium text-[11px] text-on-accent">
              <Award className="size-3" />
              {t("recommended")}
            </span>
          )}
          <span className="text-[11px] text-muted">{t("number", { number: index + 1 })}</span>
          <span className="font-semibold @lg:text-[15px] text-[13px] leading-snug">{styleName(trip, locale)}</span>
          <span className="mb-1.5 font-semibold @lg:text-2xl @xs:text-[17px] text-[15px] text-warm tracking-tight">
            {formatMoney(trip.total, locale)}
            <Converted price={trip.total} className="tracking-normal" />
          </span>
          <Highlights trip={trip} />
        </label>
      ))}
    </div>
  );
}

function Highlights({ trip }: { trip: Itinerary }): ReactNode {
  const t = useTranslations("itinerary.choices");
  const locale = useLocale();
  const journeys = boughtIn(trip, "transport");
  const time = formatDuration(
    journeys.reduce((sum, journey) => sum + minutesOf(journey), 0),
    locale,
  );
  const hotels = [...new Set(boughtIn(trip, "stay").map(({ offer, title }) => offer?.title ?? title))];
  const score = scoreOf(trip);
  return (
    <>
      <Highlight icon={iconOf(journeys[0]?.kind ?? "train")}>
        {journeys.length > 0 ? t("onTheWay", { time }) : t("noJourney")}
      </Highlight>
      <Highlight icon={BedDouble}>
        {hotels.join(" / ") || t(entriesIn(trip, "stay").length > 0 ? "ownHotel" : "noHotel")}
      </Highlight>
      <Highlight icon={Landmark}>{t("visits", { count: entriesIn(trip, "visits").length })}</Highlight>
      {score !== undefined && <Highlight icon={Vote}>{t("score", { score: score.toFixed(1) })}</Highlight>}
    </>
  );
}

function Highlight({ icon: Icon, children }: { icon: LucideIcon; children: string }): ReactNode {
  return (
    <span className="mt-1 flex @lg:gap-1.5 gap-1 @lg:text-[13px] text-[11px] text-muted @lg:leading-5 leading-4">
      <Icon className="@lg:mt-0.75 mt-0.5 @lg:size-3.5 size-3" />
      <span className="line-clamp-2 min-w-0">{children}</span>
    </span>
  );
}
