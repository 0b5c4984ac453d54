import type { Location } from "./place";
import { isArea } from "./ranking";
import { placeById } from "./table";

/** What a location lies in, from its parent up to its country. */
export function ancestorsOf(location: Location): Location[] {
  const parent = location.parentId ? placeById(location.parentId) : undefined;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function within(location: Location, area: Location): boolean {
  return location.id === area.id || ancestorsOf(location).some((ancestor) => ancestor.id === area.id);
}

/** The city that a station, airport, sight or urban district belongs to. Any other place is its own. */
export function cityOf(location: Location): Location {
  const isPartOfCity = location.urban || ["station", "airport", "sight"].includes(location.kind);
  const [parent] = ancestorsOf(location);
  return isPartOfCity && parent && !isArea(parent) ? cityOf(parent) : location;
}
