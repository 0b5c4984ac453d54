import type { Location } from "./place";

/** A famous sight has no population, but is meant as often as a city of this size. */
const SIGHT_WEIGHT = 400_000;

/** How likely a place is to be the one meant, in people. */
export function weightOf(location: Location): number {
  if (location.kind === "sight") return SIGHT_WEIGHT;
  // Travellers name a Chinese county or district far less often than a city of its size.
  return location.kind === "county" ? location.population / 10 : location.population;
}
