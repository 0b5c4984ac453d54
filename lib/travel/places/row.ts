import type { Location } from "./place";

/** A location, with the other names that people use for it. */
export interface Row {
  location: Location;
  aliases: string[];
}

/**
 * A row is one line of text, `id;kind,latitude,…;English|Chinese|alias|…`. That keeps the table small, readable in a
 * diff and quick for the type checker, and lets the index read the names alone.
 */
export function formatRow({ location, aliases }: Row, zones: string[]): string {
  const { id, kind, name, latitude, longitude, zone, country, population, parentId } = location;
  const facts = [
    location.urban ? "district" : kind,
    Number(latitude.toFixed(2)),
    Number(longitude.toFixed(2)),
    zones.indexOf(zone),
    country,
    population,
    parentId ?? "",
  ];
  const names = [name.en, name.zh === name.en ? "" : name.zh, ...aliases];
  return [id, facts.join(","), names.join("|").replace(/\|$/, "")].join(";");
}

export function idOf(line: string): string {
  return line.slice(0, line.indexOf(";"));
}

/** The English name, the Chinese one (blank or absent when unknown), then the aliases. */
export function namesOf(line: string): string[] {
  return line.slice(line.indexOf(";", line.indexOf(";") + 1) + 1).split("|");
}

export function locationOf(line: string, zones: string[]): Location {
  const [id = "", facts = ""] = line.split(";");
  const [kind, latitude, longitude, zone, country = "", population, parentId] = facts.split(",");
  const [en = "", zh] = namesOf(line);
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
  return location;
}
