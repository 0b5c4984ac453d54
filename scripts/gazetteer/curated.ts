import type { Location } from "@/lib/travel/places/place";
import type { Row } from "@/lib/travel/places/row";
import { keyOf } from "@/lib/travel/places/spelling";
import { nearest, towns } from "./geonames";
import { DESTINATIONS } from "./tables/destinations";
import { NAMES } from "./tables/names";
import { records } from "./tables/records";
import { STATION_SITES, STATIONS } from "./tables/stations";

const DIRECTIONS: Record<string, string> = { 东: "East", 南: "South", 西: "West", 北: "North" };

/** The row that a table refers to. Rows come in order of rank, so a city precedes a county of its name. */
function rowNamed(rows: Row[], country: string, name: string): Row {
  const named = rows.filter(
    ({ location }) =>
      location.id === name || (location.country === country && Object.values(location.name).includes(name)),
  );
  const row = named.find(({ location }) => location.kind === "city") ?? named[0];
  if (!row) throw new Error(`No place is named ${name} in ${country}`);
  return row;
}

export function listOf(field: string | undefined): string[] {
  return field ? field.split(",") : [];
}

export function applyUsualNames(rows: Row[]): void {
  for (const [country = "", name = "", en, zh, aliases] of records(NAMES)) {
    const row = rowNamed(rows, country, name);
    const before = row.location.name;
    row.location.name = { zh: zh || before.zh, en: en || before.en };
    row.aliases.push(...listOf(aliases));
    // A mainland place has its pinyin as an alias already.
    if (country !== "CN") row.aliases.push(before.en);
  }
}

function stationName(city: Location, entry: string): Location["name"] {
  if (entry === "站") return { zh: `${city.name.zh}站`, en: `${city.name.en} Station` };
  if (entry in DIRECTIONS) return { zh: city.name.zh + entry, en: `${city.name.en} ${DIRECTIONS[entry]}` };
  const [zh = "", en = ""] = entry.split("=");
  return { zh, en };
}

/** 上海虹桥 is also 上海虹桥站 and 虹桥火车站. */
function stationAliases(city: Location, { zh, en }: Location["name"]): string[] {
  const stem = zh.replace(/站$/, "");
  const ownName = stem.replace(city.name.zh, "");
  const stems = ownName.length > 1 ? [stem, ownName] : [stem];
  // "苏州高铁站" is whichever station the fast trains use, which need not be 苏州站.
  const endings = stem === city.name.zh ? ["站", "火车站"] : ["站", "火车站", "高铁站"];
  const english = en.replace(/ Station$/, "");
  const chinese = stems.flatMap((name) => endings.map((ending) => name + ending));
  return [...chinese, `${english} Station`, `${english} Railway Station`];
}

/** A station whose site is not listed takes its city's coordinates. */
export function stationRows(rows: Row[]): Row[] {
  return records(STATIONS).flatMap(([cityName = "", ...entries]) => {
    const city = rowNamed(rows, cityName === "香港" ? "HK" : "CN", cityName).location;
    return entries.map((entry, index) => {
      const name = stationName(city, entry);
      const id = `rail:${city.id.slice(3)}-${index + 1}`;
      const [, latitude, longitude] = records(STATION_SITES).find(([zh]) => zh === name.zh) ?? [];
      const site = latitude ? { latitude: Number(latitude), longitude: Number(longitude) } : {};
      const location: Location = { ...city, ...site, id, kind: "station", name, population: 0, parentId: city.id };
      return { location, aliases: stationAliases(city, name) };
    });
  });
}

export function destinationRows(rows: Row[]): Row[] {
  return records(DESTINATIONS).map(([id, kind, zh = "", en = "", area = "", latitude, longitude, aliases]) => {
    const parent = rowNamed(rows, area.slice(0, 2), area.startsWith("iso:") ? area : area.slice(3)).location;
    const point = { latitude: Number(latitude), longitude: Number(longitude) };
    // A country can span zones: Bali is an hour ahead of Jakarta.
    const town = nearest(
      towns.filter((town) => town.countrycode === parent.country),
      point,
    );
    const location: Location = {
      id: `dest:${id}`,
      kind: kind === "region" ? "region" : "sight",
      name: { zh, en },
      ...point,
      zone: parent.kind === "country" && town ? town.timezone : parent.zone,
      country: parent.country,
      population: 0,
      parentId: parent.id,
    };
    return { location, aliases: listOf(aliases) };
  });
}

/** A real name beats an alias, so a market town called 虹桥 would hide Shanghai's. */
export function withoutShadowingTowns(rows: Row[]): Row[] {
  const famous = rows.filter(({ location }) => ["station", "airport", "sight"].includes(location.kind));
  const names = famous.flatMap(({ location, aliases }) => [...Object.values(location.name), ...aliases]);
  const taken = new Set([...names, ...records(NAMES).flatMap((record) => listOf(record[4]))].map(keyOf));
  return rows.filter(({ location: { id, country, name } }) => {
    const isTown = country === "CN" && id.startsWith("gn:");
    return !(isTown && (taken.has(keyOf(name.zh)) || taken.has(keyOf(name.en))));
  });
}
