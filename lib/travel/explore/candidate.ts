// What the three sorts of idea, a city, a route and a tour, have in common.
import type { Locale } from "@/lib/platform/locale";
import type { Location } from "../places";
import type { ExploreCriteria } from "./criteria";
import type { Idea } from "./idea";

export interface Stop {
  city: Location;
  days: number;
}

export interface Candidate {
  idea: Idea;
  /** The wishes that it meets. */
  met: string[];
  /** Higher is better. */
  score: number;
  sources: string[];
}

/** An idea's id depends only on its places, not on its price or days. */
export const idOf = (stops: Pick<Stop, "city">[]): string => `idea-${stops.map(({ city }) => city.id).join("-")}`;

export function isWanted(city: Location, { from, area, refused }: ExploreCriteria): boolean {
  return city.id !== from.id && (area?.has(city) ?? true) && !refused.areas.some((one) => one.has(city));
}

export function placesOf(
  stops: [Stop, ...Stop[]],
  locale: Locale,
  ownLegs: number[] = [],
): Pick<Idea, "id" | "place" | "stops"> {
  const named = ({ id, name }: Location): Idea["place"] => ({ id, name: name[locale] });
  return {
    id: idOf(stops),
    place: named(stops[0].city),
    stops: stops.map(({ city, days }, at) => ({
      place: named(city),
      days,
      latitude: city.latitude,
      longitude: city.longitude,
      ...(ownLegs.includes(at) && { ownWay: true }),
    })),
  };
}
