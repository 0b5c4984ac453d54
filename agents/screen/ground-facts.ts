// The way to a train or flight and on from it, by the estimates that time a journey.
import type { Locale } from "@/lib/platform/locale";
import { inZone, minutes } from "@/lib/platform/time";
import { arrivalClock, formatDuration } from "@/lib/travel/catalogue/describe";
import { alightingMinutes, boardingMinutes, rideOf, roadMinutes, spotAt } from "@/lib/travel/journeys/allowances";
import type { Leg } from "@/lib/travel/journeys/journey";
import { placeById } from "@/lib/travel/places";
import { type Answers, type Asking, type Said, said } from "./subject";

const WORDS = {
  zh: {
    centre: (city: string) => `${city}市中心`,
    road: (from: string, to: string, time: string) => `从${from}到${to}，打车或坐地铁估计${time}`,
    toStop: (time: string, clock: string) => `，再留${time}候车候机，约${clock}动身`,
    fromStop: (time: string, clock: string) => `，加上出来的${time}，约${clock}到`,
    basis: "（按距离估算，线路和车费请看地图App）",
  },
  en: {
    centre: (city: string) => `the centre of ${city}`,
    road: (from: string, to: string, time: string) => `from ${from} to ${to} is an estimated ${time} by taxi or metro`,
    toStop: (time: string, clock: string) => `, so with ${time} to board, set out at about ${clock}`,
    fromStop: (time: string, clock: string) => `, so with ${time} to get out, you are there at about ${clock}`,
    basis: " (worked out from the distance; a map app has the lines and fares)",
  },
};

export const centreOf = (city: string, locale: Locale): string => WORDS[locale].centre(city);

/** With no place that is asked about, the door is the city's centre. */
export function aboutGround(leg: Leg, { locale, door: asked }: Asking): Answers {
  const [words, ride] = [WORDS[locale], rideOf(leg)];
  function way(end: "from" | "to"): Said | undefined {
    const stop = leg.details[end];
    const door = placeById(asked?.id ?? stop.city.id ?? "");
    if (!door) return undefined;
    const name = door.id === stop.city.id ? words.centre(stop.city.name) : door.name[locale];
    const road = roadMinutes(spotAt(door), ride[end]);
    const wait = end === "from" ? boardingMinutes(ride) : alightingMinutes(ride);
    const at =
      end === "from" ? Date.parse(leg.start) - minutes(road + wait) : Date.parse(leg.end) + minutes(road + wait);
    const clock = arrivalClock({ start: leg.start, end: inZone(new Date(at), door.zone) });
    const [time, spare] = [formatDuration(road, locale), formatDuration(wait, locale)];
    const clause =
      end === "from"
        ? words.road(name, stop.name, time) + words.toStop(spare, clock)
        : words.road(stop.name, name, time) + words.fromStop(spare, clock);
    return said(time, clause + words.basis);
  }
  return { toStop: way("from"), fromStop: way("to") };
}
