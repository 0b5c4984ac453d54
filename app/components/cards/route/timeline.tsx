import { ArrowRightLeft, Flag, type LucideIcon, MapPin, Moon } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { clockOf, dayOf, daysBetween } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import { describeChanges, doorClocks } from "@/lib/travel/journeys/describe";
import type { AccessLeg, Journey } from "@/lib/travel/journeys/journey";
import { iconOf } from "../../ui/skill-icon";
import { DayShift } from "../timetable/day-shift";

/** With fewer seats left than this, the number is shown. */
const FEW = 10;

/** From door to door: the way to the first stop, each leg and change, and the way from the last. */
export function Timeline({ journey }: { journey: Journey }): ReactNode {
  const t = useTranslations("route");
  const left = useTranslations("offers");
  const locale = useLocale();
  const { legs, from, to, changes } = journey;
  const [leave, arrive] = doorClocks(journey);
  const between = describeChanges(journey, locale);

  function road({ km, roadMinutes }: AccessLeg): string | false {
    const time = formatDuration(roadMinutes, locale);
    return roadMinutes > 0 && (km === undefined ? t("road", { time }) : t("far", { km, time }));
  }
  const stop = (key: "board" | "alight", { stopMinutes }: AccessLeg): string =>
    t(key, { time: formatDuration(stopMinutes, locale) });
  const clock = (instant: string): ReactNode => (
    <time dateTime={instant} className="font-semibold text-base text-ink tracking-tight">
      {clockOf(instant)}
      <DayShift days={daysBetween(dayOf(journey.start), dayOf(instant))} />
    </time>
  );

  return (
    <ol className="mt-2 text-muted text-xs">
      <Stage icon={MapPin}>
        {[t("leave", { clock: leave, place: from.name }), road(from), stop("board", from)].filter(Boolean).join(" · ")}
      </Stage>
      {legs.map((leg, at) => (
        <Fragment key={leg.id}>
          <Stage icon={iconOf(leg.kind)} isLeg>
            <p className="flex @max-lg:flex-col flex-wrap items-baseline gap-x-1.5 leading-5">
              <span>
                {clock(leg.start)} {leg.details.from.name}
              </span>
              <span className="@max-lg:sr-only">→</span>
              <span>
                {clock(leg.end)} {leg.details.to.name}
              </span>
            </p>
            <p>
              <span className="font-semibold text-accent">{leg.code}</span> · {leg.seatName} ·{" "}
              {formatDuration(leg.details.minutes, locale)}
              {leg.available !== null && leg.available < FEW && ` · ${left("left", { count: leg.available })}`}
            </p>
          </Stage>
          {changes[at] && (
            <Stage icon={changes[at].isOvernight ? Moon : ArrowRightLeft}>
              <span className={changes[at].roadMinutes > 0 || changes[at].isOvernight ? "font-medium text-ink" : ""}>
                {between[at]}
              </span>
            </Stage>
          )}
        </Fragment>
      ))}
      <Stage icon={Flag}>
        {[t("arrive", { clock: arrive, place: to.name }), stop("alight", to), road(to)].filter(Boolean).join(" · ")}
      </Stage>
    </ol>
  );
}

function Stage({ icon: Icon, isLeg, children }: { icon: LucideIcon; isLeg?: boolean; children: ReactNode }): ReactNode {
  return (
    <li className="relative flex gap-2 pb-2 before:absolute before:top-5 before:bottom-0 before:left-2.5 before:w-px before:bg-edge last:pb-0 last:before:hidden">
      <span
        className={`grid size-5 shrink-0 place-items-center rounded-full ${isLeg ? "bg-accent text-on-accent" : ""}`}
      >
        <Icon className="size-3" />
      </span>
      <div className="min-w-0 flex-1 leading-5">{children}</div>
    </li>
  );
}
