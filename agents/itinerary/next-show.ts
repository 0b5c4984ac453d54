// When the days that were asked for have no show, the reply offers those of the next one.

import { given } from "@/lib/conversation/coordinator/args";
import type { Part, Progress } from "@/lib/conversation/coordinator/expansion";
import { addDays, dayOf, formatDay } from "@/lib/platform/time";
import type { Alternative } from "@/lib/travel/result";
import type { TripArgs } from "./args";
import { showIn, startAround } from "./gather";
import { lengthOf } from "./wishes";
import { TRIP_WORDING } from "./wording";

const ID = "next-show";

export function findNextShow({ artist, to: city, date, count }: TripArgs, { results }: Progress): Part[] {
  const searches = results.filter(({ skill, stepId }) => skill === "concert" && stepId !== ID);
  const hasNone = searches.length > 0 && searches.every(({ items }) => items.length === 0);
  return date && hasNone ? [{ id: ID, skill: "concert", args: given({ artist, city, count }) }] : [];
}

export function offerNextShow(args: TripArgs, progress: Progress): { line: string; change: Alternative } | undefined {
  const { locale, today } = progress;
  const show = showIn(ID, args, progress);
  if (!show) return undefined;
  const date = startAround(show, args, today);
  const endDate = args.endDate && addDays(date, lengthOf(args) - 1);
  return {
    line: TRIP_WORDING.nextShow(show.title, formatDay(dayOf(show.start), locale, today))[locale],
    change: { change: "args", args: given({ date, endDate }) },
  };
}
