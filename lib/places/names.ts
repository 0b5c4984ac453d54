import { isArea } from "./hierarchy";
import type { Location } from "./place";
import { keyOf } from "./spelling";
import { type Naming, table } from "./table";
import { weightOf } from "./weight";

/** A city of this size is what people mean by a name that it shares with a state or country. */
const LARGE_CITY = 500_000;

export function bestFirst(namings: Naming[]): Location[] {
  const hasLargeCity = namings.some(
    ({ location, isAlias }) => !isAlias && location.kind === "city" && location.population >= LARGE_CITY,
  );
  function weight({ location }: Naming): number {
    return hasLargeCity && isArea(location) ? LARGE_CITY - 1 : weightOf(location);
  }
  const sorted = namings.toSorted((a, b) => Number(a.isAlias) - Number(b.isAlias) || weight(b) - weight(a));
  return [...new Set(sorted.map((naming) => naming.location))];
}

/** The places with this name or alias, best first, whatever its case, accents, punctuation and spacing. */
export function placesNamed(name: string): Location[] {
  return bestFirst(table().byKey.get(keyOf(name)) ?? []);
}
