import type { Locale } from "@/lib/platform/locale";
import { distanceKm } from "./distance";
import { ancestorsOf, cityOf, within } from "./hierarchy";
import { placesMeant } from "./match";
import type { Location, Place } from "./place";
import { sizeOf, weightOf } from "./ranking";

type Named = Omit<Place, "said" | "others">;

const MAX_OTHERS = 4;
const MAX_SAID = 100;
/** A place of the same name is not offered as an alternative when the chosen one is this many times larger. */
const DWARFED = 12;
/** Two places of one name this close together are the same destination. */
const SAME_SPOT_KM = 30;

/** Names a location for people. When its name could well mean another place, adds its region and the others. */
export function toPlace(location: Location, locale: Locale, said?: string): Place {
  const place: Place = { id: location.id, name: location.name[locale] };
  if (said) place.said = said.slice(0, MAX_SAID);
  const rivals = placesMeant(said ?? place.name).filter((other) => isRival(other, location));
  if (rivals.length === 0) return place;
  const named = withRegion(location, locale);
  const others: Named[] = [];
  for (const other of rivals.map((rival) => withRegion(rival, locale))) {
    // An alternative that would read the same as another is left out.
    const isRepeat = [named, ...others].some(({ name, region }) => name === other.name && region === other.region);
    if (!isRepeat && others.length < MAX_OTHERS) others.push(other);
  }
  return { ...place, ...named, others };
}

function isRival(other: Location, location: Location): boolean {
  if (within(other, location) || within(location, other)) return false;
  if (other.code && location.code) return true;
  if (cityOf(other).id === cityOf(location).id || distanceKm(other, location) < SAME_SPOT_KM) return false;
  return sizeOf(other) * DWARFED >= weightOf(location);
}

function withRegion(location: Location, locale: Locale): Named {
  const [region] = ancestorsOf(location);
  return { id: location.id, name: location.name[locale], ...(region && { region: region.name[locale] }) };
}
