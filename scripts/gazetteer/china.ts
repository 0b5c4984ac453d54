import { distanceKm } from "@/lib/travel/places/distance";
import type { Location } from "@/lib/travel/places/place";
import type { Row } from "@/lib/travel/places/row";
import { keyOf } from "@/lib/travel/places/spelling";
import { readings, romanise } from "./chinese";
import { type Division, readDivisions, shortName } from "./divisions";
import { groupBy, hanNames, isCity, nearest, type Town, towns } from "./geonames";

const MUNICIPALITIES = new Set(["110000", "120000", "310000", "500000"]);
const NEAR_SEAT_KM = 40;
const SAME_PLACE_KM = 150;
/** Matches GeoNames' duplicate entries for divisions, such as "Luohu District". */
const MISLABELLED = /,| (?:District|City|County|Qū|Shi|Xian)$/;
const MAINLAND = { zone: "Asia/Shanghai", country: "CN" };

const allDivisions = readDivisions();
const seats = allDivisions.flatMap(({ code, seat }) => (seat ? [{ code, ...seat }] : []));
const chineseTowns = towns.filter((town) => town.countrycode === "CN");
const townsByName = groupBy(chineseTowns, (town) => [keyOf(town.name), ...hanNames(town).map(shortName)]);

function kindOf({ code }: Division): Location["kind"] {
  if (code.endsWith("0000")) return MUNICIPALITIES.has(code) ? "city" : "region";
  return code.endsWith("00") ? "city" : "county";
}

/** Names repeat all over China, so a town counts only when it lies where the division should be. */
function townOf(division: Division): Town | undefined {
  if (kindOf(division) === "region") return undefined;
  const names = division.seat ? [division.name, ...readings(division.name).map(keyOf)] : [division.name];
  const namesakes = names.flatMap((name) => townsByName.get(name) ?? []);
  return namesakes.filter((town) => liesIn(town, division)).sort((a, b) => b.population - a.population)[0];
}

/**
 * Whether a town lies in a division. If the division's seat is unknown, the nearest known seat must be in its
 * prefecture or province.
 */
function liesIn(town: Town, { seat, parentCode = "" }: Division): boolean {
  if (seat) return distanceKm(town, seat) < NEAR_SEAT_KM;
  return nearest(seats, town)?.code.startsWith(parentCode.replace(/(?:00)+$/, "")) ?? false;
}

function englishName({ name }: Division, town: Town | undefined): string {
  if (name.length === 2 && name.endsWith("县")) return `${romanise(name.charAt(0))} County`;
  // GeoNames knows which reading is right, but often names a county after the town at its seat.
  const isRead = town && readings(name).map(keyOf).includes(keyOf(town.name));
  return isRead ? town.name.replaceAll("’", "'") : romanise(name);
}

function aliasesOf({ name, fullName }: Division, en: string): string[] {
  const aliases = [fullName];
  if (!en.endsWith(" County")) aliases.push(romanise(name));
  if (/自治[州县]$/.test(fullName)) aliases.push(name + fullName.slice(-1));
  return aliases;
}

function divisionRow(division: Division, town: Town | undefined, parent: Location | undefined): Row {
  const point = town ?? division.seat ?? parent;
  if (!point) throw new Error(`No coordinates for ${division.fullName}`);
  const kind = kindOf(division);
  const en = englishName(division, town);
  const urban = kind === "county" && /(?<!林|特)区$/.test(division.fullName);
  const location: Location = {
    id: `gb:${division.code}`,
    kind,
    name: { zh: division.name, en },
    latitude: point.latitude,
    longitude: point.longitude,
    ...MAINLAND,
    population: town?.population ?? 0,
    parentId: parent?.id ?? "iso:CN",
    urban,
  };
  return { location, aliases: aliasesOf(division, en) };
}

/** A large town that is no division of its own goes under the city of the nearest county. */
function townRows(unmatched: Town[], divisions: Location[]): Row[] {
  const settlements = divisions.filter((division) => division.kind !== "region");
  const byName = groupBy(settlements, ({ name }) => [name.zh, keyOf(name.en)]);
  return unmatched.flatMap((town) => {
    const names = hanNames(town).map(shortName);
    const namesakes = [keyOf(town.name), ...names].flatMap((name) => byName.get(name) ?? []);
    const neighbour = nearest(settlements, town);
    if (!neighbour || namesakes.some((division) => distanceKm(division, town) < SAME_PLACE_KM)) return [];
    const zh = names.map((name) => name.replace(/(?<=..)(?:镇|乡|街道)$/, "")).find((name) => readsAs(name, town));
    const location: Location = {
      id: `gn:${town.geonameid}`,
      kind: "county",
      name: { zh: zh ?? town.name, en: town.name },
      latitude: town.latitude,
      longitude: town.longitude,
      ...MAINLAND,
      population: town.population,
      parentId: neighbour.kind === "city" ? neighbour.id : neighbour.parentId,
    };
    return [{ location, aliases: [] }];
  });
}

function readsAs(name: string, town: Town): boolean {
  return name.length <= 5 && readings(name).map(keyOf).includes(keyOf(town.name));
}

/** Of two districts of one name and unknown size, the one in the larger city is likelier, and so comes first. */
function largestParentFirst(rows: Row[]): Row[] {
  const populations = new Map(rows.map(({ location }) => [location.id, location.population]));
  function rank({ location }: Row): number {
    return location.kind === "county" ? (populations.get(location.parentId ?? "") ?? 0) : Number.MAX_SAFE_INTEGER;
  }
  return rows.toSorted((a, b) => rank(b) - rank(a));
}

export function mainlandRows(): Row[] {
  const rows = new Map<string, Row>();
  const matched = new Set<Town | undefined>();
  for (const division of allDivisions) {
    const parent = rows.get(division.parentCode ?? "")?.location;
    // 长沙县 lies beside 长沙, and must not take its centre and its people.
    const isBesideCity = division.name === parent?.name.zh && division.fullName.endsWith("县");
    const town = isBesideCity ? undefined : townOf(division);
    const row = divisionRow(division, town, parent);
    if (parent?.kind === "region") parent.population += row.location.population;
    matched.add(town);
    rows.set(division.code, row);
  }
  const divisions = largestParentFirst([...rows.values()]);
  const unmatched = chineseTowns.filter((town) => isCity(town) && !matched.has(town) && !MISLABELLED.test(town.name));
  return [
    ...divisions,
    ...townRows(
      unmatched,
      divisions.map((row) => row.location),
    ),
  ];
}
