import { BedDouble, CalendarPlus, PiggyBank, TrainFront } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, use, useState } from "react";
import type { Refinement } from "@/agents/itinerary/refine";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { MAX_DAYS } from "@/lib/travel/itinerary/wishes";
import type { StepResult } from "@/lib/travel/result";
import { RateNote } from "../cards/converted";
import { Age } from "../cards/source";
import { FocusContext } from "../sender";
import { Banner } from "./banner";
import { Choices } from "./choices";
import { DayTabs } from "./day-tabs";
import { boughtIn, routeName } from "./facts";
import { CAPTION, Credits, Overview } from "./overview";
import { Votes } from "./votes";

const CHANGES = [
  { change: "cheaper", icon: PiggyBank, fits: () => true },
  { change: "hotel", icon: BedDouble, fits: (trip: Itinerary) => boughtIn(trip, "stay").length > 0 },
  { change: "transport", icon: TrainFront, fits: (trip: Itinerary) => boughtIn(trip, "transport").length > 0 },
  { change: "longer", icon: CalendarPlus, fits: (trip: Itinerary) => trip.wishes.days < MAX_DAYS },
] as const;

interface Props {
  result: StepResult<Itinerary>;
  busy: boolean;
  /** Given where a trip can be changed. `text` says the change in words. */
  onRefine?: (trip: Itinerary, text: string, change: Refinement) => void;
  /** What can be done with the chosen trip. */
  actions?: (trip: Itinerary) => ReactNode;
}

/** Trips side by side, and the chosen one day by day. */
export function TripsCard({ result, busy, onRefine, actions }: Props): ReactNode {
  const t = useTranslations("itinerary");
  const { tap } = use(FocusContext);
  const [chosenId, setChosenId] = useState<string>();
  const trips = result.items;
  const trip = trips.find(({ id }) => id === chosenId) ?? trips[0];
  if (!trip) return null;

  const choose = (id: string): void => {
    setChosenId(id);
    tap?.(id);
  };
  const route = routeName(trip.wishes);
  const refine = (text: string, change: Refinement): void => {
    if (!busy) onRefine?.(trip, text, change);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a landmark for each card would bury the page's own
    <div
      role="group"
      aria-label={`${t("card")} · ${route}`}
      className="@container animate-rise overflow-clip rounded-2xl border bg-card shadow-card"
    >
      <Banner trip={trip} heading="h3" />
      <div className="space-y-4 @lg:p-5 p-3.5 empty:hidden">
        {trips.length > 1 && <Choices trips={trips} chosen={trip} onChoose={choose} />}
        {trip.votes.length > 0 && (
          <div>
            <h4 className={CAPTION}>{t("votes.title")}</h4>
            <Votes votes={trip.votes} />
          </div>
        )}
      </div>
      <Overview trip={trip} heading="h4">
        <DayTabs
          trip={trip}
          onDrop={onRefine && (({ ref, title }) => refine(t("entry.dropOf", { title }), { drop: ref }))}
        />
      </Overview>
      {onRefine && (
        <fieldset disabled={busy} className="min-w-0 space-y-3.5 border-t @lg:p-5 p-3.5 print:hidden">
          <ul aria-label={t("refine.title")} className="flex flex-wrap gap-1.5">
            {CHANGES.filter(({ fits }) => fits(trip)).map(({ change, icon: Icon }) => (
              <li key={change}>
                <button
                  type="button"
                  onClick={() => refine(t(`refine.${change}`), change)}
                  className="flex h-8 items-center gap-1.5 rounded-full border border-accent/35 px-3 text-[13px] text-accent transition-colors enabled:hover:bg-accent-wash disabled:opacity-50"
                >
                  <Icon className="size-3.5" />
                  {t(`refine.${change}`)}
                </button>
              </li>
            ))}
          </ul>
          {actions?.(trip)}
        </fieldset>
      )}
      <Credits sources={result.sources}>
        <Age asOf={result.asOf} />
        <RateNote of={trip.total} />
      </Credits>
    </div>
  );
}
