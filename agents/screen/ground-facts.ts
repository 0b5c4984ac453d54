// Answers about the way to a station or airport and on from it, by the same estimates that time a journey door to door.
import type { Locale, Text } from "@/lib/platform/locale";
import { inZone, minutes } from "@/lib/platform/time";
import { arrivalClock, formatDuration } from "@/lib/travel/catalogue/describe";
import { alightingMinutes, boardingMinutes, rideOf, roadMinutes, spotAt } from "@/lib/travel/journeys/allowances";
import type { Leg } from "@/lib/travel/journeys/journey";
import { placeById } from "@/lib/travel/places";
import { type Answers, type Asking, type Said, said } from "./subject";

const WORDS = {
  centre: (city: string): Text => ({ zh: `${city}市中心`, en: `the centre of ${city}` }),
  road: (from: string, to: string, time: string): Text => ({
    zh: `从${from}到${to}，打车或坐地铁估计${time}`,
    en: `from ${from} to ${to} is an estimated ${time} by taxi or metro`,
  }),
  toStop: (time: string, clock: string): Text => ({
    zh: `，再留${time}候车候机，约${clock}动身`,
    en: `, so with ${time} to board, set out at about ${clock}`,
  }),
  fromStop: (time: string, clock: string): Text => ({
    zh: `，加上出来的${time}，约${clock}到`,
    en: `, so with ${time} to get out, you are there at about ${clock}`,
  }),
  estimated: {
    zh: "（按距离估算，线路和车费请看地图App）",
    en: " (worked out from the distance; a map app has the lines and fares)",
  },
};

export const centreOf = (city: string, locale: Locale): string => WORDS.centre(city)[locale];

/** If the question names no place, the way starts or ends at the city's centre. */
export function aboutGround(leg: Leg, { locale, door: asked }: Asking): Answers {
  const ride = rideOf(leg);
  function way(end: "from" | "to"): Said | undefined {
    const stop = leg.details[end];
    const door = placeById(asked?.id ?? stop.city.id ?? "");
    if (!door) return undefined;
    const name = door.id === stop.city.id ? WORDS.centre(stop.city.name)[locale] : door.name[locale];
    const road = roadMinutes(spotAt(door), ride[end]);
    const wait = end === "from" ? boardingMinutes(ride) : alightingMinutes(ride);
    const at =
      end === "from" ? Date.parse(leg.start) - minutes(road + wait) : Date.parse(leg.end) + minutes(road + wait);
    const clock = arrivalClock({ start: leg.start, end: inZone(new Date(at), door.zone) });
    const [time, spare] = [formatDuration(road, locale), formatDuration(wait, locale)];
    const clause =
      end === "from"
        ? WORDS.road(name, stop.name, time)[locale] + WORDS.toStop(spare, clock)[locale]
        : WORDS.road(stop.name, name, time)[locale] + WORDS.fromStop(spare, clock)[locale];
    return said(time, clause + WORDS.estimated[locale]);
  }
  return { toStop: way("from"), fromStop: way("to") };
}
