import { Coffee, type LucideIcon, Moon, Navigation, Umbrella, Utensils } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { clockOf } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import type { Entry, Itinerary, TripDay } from "@/lib/travel/itinerary/itinerary";
import { StopMap } from "../map/stop-map";
import { iconOf } from "../ui/skill-icon";
import { clockedAt, laterNightAt, minutesOf, PARTS, partOf } from "./facts";
import { PlacesToEat } from "./places-to-eat";
import { Stop } from "./stop";

interface Props {
  trip: Itinerary;
  day: TripDay;
  /** Given where the trip can be changed. */
  onDrop?: (entry: Entry) => void;
}

export function Timeline({ trip, day, onDrop }: Props): ReactNode {
  const t = useTranslations("itinerary.days");
  const hotel = laterNightAt(trip, day.date);
  const stops = day.entries.flatMap(({ title: name, point }) => (point ? [{ name, point }] : []));
  return (
    <>
      {day.wet && (
        <p className="mb-3 flex items-center gap-2 rounded-lg bg-cool/10 px-2.5 py-1.5 text-xs">
          <Umbrella className="size-3.5 text-cool" />
          {t("wet")}
        </p>
      )}
      <ol>
        {!day.entries.some(partOf) && <Aside icon={Coffee}>{t("free")}</Aside>}
        {day.entries.map((entry) => (
          <EntryRow key={entry.ref} entry={entry} trip={trip} onDrop={onDrop} />
        ))}
        {hotel && <Aside icon={Moon}>{t("tonight", { hotel: hotel.offer?.title ?? hotel.title })}</Aside>}
      </ol>
      <PlacesToEat places={day.placesToEat} />
      <StopMap title={t("number", { number: trip.days.indexOf(day) + 1 })} stops={stops} joined className="mt-3" />
    </>
  );
}

function EntryRow({ entry, trip, onDrop }: Omit<Props, "day"> & { entry: Entry }): ReactNode {
  const t = useTranslations("itinerary.entry");
  const length = formatDuration(minutesOf(entry), useLocale());
  const { kind, title, start, km } = entry;
  const part = partOf(entry);
  if (!part) {
    const facts =
      kind === "meal" || entry.change ? [length] : [t("about", { time: length }), km ? t("km", { km }) : ""];
    return (
      <Aside icon={kind === "meal" ? Utensils : Navigation} start={start}>
        {[title, ...facts].filter(Boolean).join(" · ")}
      </Aside>
    );
  }
  const Icon = kind === "transfer" ? Navigation : iconOf(kind);
  const node = (
    <span className={`grid size-8 place-items-center rounded-full bg-current/14 ${PARTS[part].color}`}>
      <Icon />
    </span>
  );
  return (
    <Row start={clockedAt(trip, entry)} timeStyle="font-semibold text-[13px] leading-8" node={node}>
      <Stop entry={entry} trip={trip} onDrop={part === "visits" ? onDrop : undefined} />
    </Row>
  );
}

/** A quiet row of the timeline, such as a meal or a transfer. */
function Aside({ icon: Icon, start, children }: { icon: LucideIcon; start?: string; children: string }): ReactNode {
  return (
    <Row start={start} timeStyle="text-muted text-xs leading-5" node={<Icon className="my-0.75 size-3.5 text-muted" />}>
      <p className="text-muted text-xs leading-5">{children}</p>
    </Row>
  );
}

interface RowProps {
  start: string | undefined;
  timeStyle: string;
  node: ReactNode;
  children: ReactNode;
}

function Row({ start, timeStyle, node, children }: RowProps): ReactNode {
  return (
    <li className="group grid break-inside-avoid grid-cols-[2.6rem_2rem_minmax(0,1fr)] @lg:gap-x-2.5 gap-x-1.5">
      <time dateTime={start} className={`whitespace-nowrap ${timeStyle}`}>
        {start && clockOf(start)}
      </time>
      <div className="flex flex-col items-center">
        {node}
        <span className="my-0.5 grow border-edge/70 border-l group-last:hidden" />
      </div>
      <div className="pb-3 group-last:pb-0">{children}</div>
    </li>
  );
}
