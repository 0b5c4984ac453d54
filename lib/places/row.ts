import type { Location } from "./place";

/** A location, with the other names that people use for it. */
export interface Row {
  location: Location;
  aliases: string[];
}

/** One line of text a row keeps the table small, readable in a diff, and quick for the type checker. */
export function formatRow({ location, aliases }: Row, zones: string[]): string {
  const { id, kind, name, latitude, longitude, zone, country, population, parentId } = location;
  const fields = [
    id,
    location.urban ? "district" : kind,
    name.en,
    name.zh === name.en ? "" : name.zh,
    Number(latitude.toFixed(2)),
    Number(longitude.toFixed(2)),
    zones.indexOf(zone),
    country,
    population,
    parentId ?? "",
  ];
  return [...fields, ...aliases].join("|");
}

export function parseRow(line: string, zones: string[]): Row {
  const fields = line.split("|");
  const [id = "", kind, en = "", zh, latitude, longitude, zone, country = "", population, parentId] = fields;
  const location: Location = {
    id,
    kind: kind === "district" ? "county" : (kind as Location["kind"]),
    name: { zh: zh || en, en },
    latitude: Number(latitude),
    longitude: Number(longitude),
    zone: zones[Number(zone)] ?? "UTC",
    country,
    population: Number(population),
  };
  if (parentId) location.parentId = parentId;
  if (kind === "district") location.urban = true;
  if (kind === "airport") location.code = id.slice(-3);
  return { location, aliases: fields.slice(10) };
}
