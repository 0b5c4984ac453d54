import type { Location } from "./place";
import { isChinese } from "./spelling";

/** One name of one location. */
export interface Naming {
  name: string;
  location: Location;
  isAlias: boolean;
}

/** A city of this size is what people mean by a name that it shares with a state or country. */
const LARGE_CITY = 500_000;
/** Sights, islands, stations and airports have no population, and count as a city of this size. */
const LANDMARK = 400_000;
/** GeoNames has no figure for many Chinese divisions, or only that of the town at their seat. */
const LEAST_PREFECTURE = 300_000;
const LEAST_COUNTY = 200_000;
/** A county's population is divided by this, since travellers name one far less often than a city of its size. */
const MINOR = 10;

export function isArea(location: Location): boolean {
  return location.kind === "region" || location.kind === "country";
}

/** The population, or a stand-in where there is none. */
export function sizeOf({ id, kind, population }: Location): number {
  if (/^(?:dest|rail|iata):/.test(id)) return LANDMARK;
  if (!id.startsWith("gb:")) return population;
  return Math.max(population, kind === "county" ? LEAST_COUNTY : LEAST_PREFECTURE);
}

/** How likely a place is to be the one meant, expressed as a population. */
export function weightOf(location: Location): number {
  return sizeOf(location) / (location.kind === "county" ? MINOR : 1);
}

/** Real names before aliases, then the likeliest first. */
export function bestFirst(namings: Naming[]): Location[] {
  const hasLargeCity = namings.some(
    ({ location, isAlias }) => !isAlias && location.kind === "city" && location.population >= LARGE_CITY,
  );
  function weight({ name, location }: Naming): number {
    if (hasLargeCity && isArea(location)) return Math.min(weightOf(location), LARGE_CITY - 1);
    // Japanese and Korean towns share their characters with Chinese counties, which Chinese text more often means.
    const isNeighbour = isChinese(name) && (location.country === "JP" || location.country === "KR");
    return weightOf(location) / (isNeighbour ? MINOR : 1);
  }
  const sorted = namings.toSorted((a, b) => Number(a.isAlias) - Number(b.isAlias) || weight(b) - weight(a));
  return [...new Set(sorted.map((naming) => naming.location))];
}
