// Turns a query as it was given into what the search for journeys needs.
import { AppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { Day } from "@/lib/platform/time";
import { toCriteria } from "../catalogue/criteria";
import type { Limits } from "../inventory/limits";
import { cityOf, findPlace, type Location } from "../places";
import { isArea } from "../places/ranking";
import { unknownPlace } from "../places/unknown";
import { type JourneyQuery, MAX_CHANGES, type Mode } from "./journey";

export interface Ask {
  query: JourneyQuery;
  from: Location;
  to: Location;
  via?: Location;
  modes: Mode[];
  maxChanges: number;
  /** The day of the first departure. It is the day before the query's when only that arrives in time. */
  day: Day;
  now: Date;
  today: Day;
  locale: Locale;
}

export function toAsk(query: JourneyQuery, now: Date, locale: Locale): Ask {
  // The ends are looked up separately, since `toCriteria` refuses two places in one city.
  const { from, today } = toCriteria({ kind: "train", from: query.from, date: query.date }, now);
  const to = findPlace(query.to);
  if (!from || !to) throw unknownPlace(query.to, "to");
  if (from === to) {
    const words = { zh: `出发地和目的地都是${to.name.zh}`, en: `The journey starts and ends in ${to.name.en}` };
    throw new AppError("invalid_request", words, { field: "to" });
  }
  const via = query.via === undefined ? undefined : hubOf(query.via, [from, to]);
  const modes: Mode[] = query.mode && query.mode !== "both" ? [query.mode] : ["train", "flight"];
  const maxChanges = Math.max(query.maxChanges ?? MAX_CHANGES, via ? 1 : 0);
  return { query, from, to, via, modes, maxChanges, day: query.date, now, today, locale };
}

function hubOf(name: string, ends: Location[]): Location {
  const place = findPlace(name);
  if (!place) throw unknownPlace(name, "via");
  const hub = cityOf(place);
  if (!isArea(hub) && ends.every((end) => cityOf(end).id !== hub.id)) return hub;
  const words = {
    zh: `不能在${hub.name.zh}中转，请选途中的一个城市`,
    en: `The change cannot be in ${hub.name.en}; name a city on the way`,
  };
  throw new AppError("invalid_request", words, { field: "via" });
}

/** What each leg of a mode must meet. */
export function legLimits({ seat, cabin, trainType, exclude, count = 1, children }: JourneyQuery, mode: Mode): Limits {
  return { seat: mode === "train" ? seat : cabin, trainType, exclude, count, children };
}
