import { normalise } from "@/lib/platform/text/normalise";
import type { Location } from "./place";
import { inside, withAreaAfter } from "./qualifiers";
import { isArea } from "./ranking";
import { endOf, type Match, namesAt } from "./scan";
import { isChinese } from "./spelling";
import { airportByCode, airportsOf, placeById, placesNamed } from "./table";

const STATION =
  /[东南西北]?(?:火车|高铁|动车)?站(?!票)| (?:(?:east|south|west|north) )?(?:(?:railway|train) )?station\b/y;
const AIRPORT = /(?:国际|飞)?机场| (?:international )?airport\b/y;
/** The most names that can be chained in an address: country, province, city and district. */
const MAX_LEVELS = 4;

/** Every place name that starts at this index of a lower-cased, simplified, NFKC text, longest first. */
export function placesAt(text: string, start: number): Match[] {
  const byEnd = new Map<number, Match>();
  for (const match of readingsAt(text, start, MAX_LEVELS)) {
    if (!byEnd.has(match.end)) byEnd.set(match.end, match);
  }
  return [...byEnd.values()].sort((a, b) => b.end - a.end);
}

/** Every way to read a place name at this index. Of two readings of the same words, the better comes first. */
function readingsAt(text: string, start: number, levels: number): Match[] {
  const names = namesAt(text, start).filter((match) => !takesStartOfNextName(text, match));
  const hubs = names.flatMap((match) => withHubAfter(text, match));
  if (levels === 1) return [...names, ...hubs];
  if (isChinese(text.charAt(start))) {
    const parts = names.flatMap((area) => inside(area, readingsAt(text, area.end, levels - 1)));
    return [...names, ...parts, ...hubs];
  }
  const qualified = names.flatMap((match) => withAreaAfter(text, match));
  return [...names, ...hubs, ...qualified, ...qualified.flatMap((match) => withAreaAfter(text, match))];
}

/** Whether a station's name has swallowed the start of the next name: 北京南京 is two cities, not 北京南 and a stray 京. */
function takesStartOfNextName(text: string, { end, places }: Match): boolean {
  if (places[0]?.kind !== "station" || !"东南西北".includes(text.charAt(end - 1))) return false;
  const overlapping = namesAt(text, end - 1).filter((next) => next.places[0]?.kind !== "county");
  // 深圳北海口 holds 北海, but there the station is followed by a whole name.
  return overlapping.length > 0 && namesAt(text, end).length === 0;
}

/**
 * Reads "airport" or "station" after a town's name. That gives its airports, the main one first; a station that the
 * table lacks gives the town.
 */
function withHubAfter(text: string, match: Match): Match[] {
  const towns = match.places.filter((place) => !isArea(place));
  if (towns.length === 0) return [];
  const stationEnd = endOf(STATION, text, match.end);
  if (stationEnd !== undefined) return [{ end: stationEnd, places: towns }];
  const airportEnd = endOf(AIRPORT, text, match.end);
  if (airportEnd === undefined) return [];
  const airports = towns.flatMap((town) => (town.code ? [town] : airportsOf(town)));
  return [{ end: airportEnd, places: airports.length > 0 ? airports : towns }];
}

/** The places that a whole name can mean, qualified or not. */
export function placesMeant(name: string): Location[] {
  const text = normalise(name).trim().replace(/\s+/g, " ");
  const exact = placesNamed(text);
  if (exact.length > 0) return exact;
  // Chinese addresses are often written with gaps: 江苏 苏州.
  const joined = isChinese(text) ? text.replace(/[ ,·/-]/g, "") : text.replace(/\.$/, "");
  return placesAt(joined, 0).find((match) => match.end === joined.length)?.places ?? [];
}

/** The place that a tool's input or a spreadsheet's cell names: an id, a name or an IATA code. */
export function findPlace(nameOrId: string): Location | undefined {
  const text = nameOrId.normalize("NFKC").trim();
  const [named] = placesMeant(text);
  const airport = airportByCode(text);
  // "SAN" is an airport and "San" a town in Mali, but "USA" is the country whichever airport has that code.
  const isCode = text === text.toUpperCase() && named?.kind !== "country";
  return placeById(text) ?? (isCode ? (airport ?? named) : (named ?? airport));
}
