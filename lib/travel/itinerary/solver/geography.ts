import { normalise } from "@/lib/platform/text/normalise";
import { minutesByRoad } from "../../catalogue/connection-times";
import { airportByCode, cityOf, distanceKm, type Location, placesAt, placesNamed, within } from "../../places";
import type { Point } from "../itinerary";
import type { SightOption } from "../problem";

/** Where something is, give or take so many kilometres. */
export interface Site {
  key: string;
  point: Point;
  doubtKm: number;
}

const DOUBT_KM = { landmark: 1, central: 2, district: 3, city: 6, countryside: 12, byTheAirport: 20 };
/** A district whose seat is farther than this from the centre is large and rural. */
const URBAN_KM = 25;

export function siteAt({ latitude, longitude }: Point, doubtKm = 0): Site {
  return { key: `${latitude},${longitude},${doubtKm}`, point: { latitude, longitude }, doubtKm };
}

export const somewhereIn = (city: Location): Site => siteAt(city, DOUBT_KM.city);
export const centreOf = (city: Location): Site => siteAt(city, DOUBT_KM.central);

/** The site of an airport or station. The gazetteer knows where airports are, but of a station only its city. */
export function hubOf(city: Location, code?: string): Site {
  const airport = code ? airportByCode(code) : undefined;
  return airport ? siteAt(airport) : somewhereIn(city);
}

/** The gazetteer's landmark of that name: 故宫博物院 is 故宫. */
export function landmarkOf(name: string, city: Location): Location | undefined {
  const text = normalise(name);
  return [text, text.replace(/(?:博物院|公园|风景区|景区)$/, "")]
    .flatMap(placesNamed)
    .find((place) => place.kind === "sight" && cityOf(place).id === city.id);
}

function districtIn(address: string, city: Location): Location | undefined {
  for (let at = 0; at < address.length; at++) {
    const places = placesAt(address, at).flatMap((match) => match.places);
    const district = places.find((place) => place.kind === "county" && place.id !== city.id && within(place, city));
    if (district) return district;
  }
  return undefined;
}

export function siteOfAddress(city: Location, address = ""): Site {
  const text = normalise(address);
  if (/机场|airport/.test(text)) return siteAt(city, DOUBT_KM.byTheAirport);
  const district = districtIn(text, city);
  if (district)
    return siteAt(district, distanceKm(district, city) > URBAN_KM ? DOUBT_KM.countryside : DOUBT_KM.district);
  return /市中心|老城|city cent|downtown|old town/.test(text) ? centreOf(city) : somewhereIn(city);
}

export function siteOfSight({ point, name, address }: SightOption, city: Location): Site {
  if (point) return siteAt(point);
  const landmark = landmarkOf(name, city);
  return landmark ? siteAt(landmark, DOUBT_KM.landmark) : siteOfAddress(city, address);
}

/** The estimated minutes between two sites, door to door. A detour is never shorter than the direct way. */
export function travelMinutes(from: Site, to: Site): number {
  if (from === to) return 0;
  return minutesByRoad(distanceKm(from.point, to.point) + from.doubtKm + to.doubtKm);
}
