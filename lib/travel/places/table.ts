import { readTable } from "@/lib/platform/startup/package-root";
import type { Point } from "./distance";
import type { Location } from "./place";
import { bestFirst, type Naming } from "./ranking";
import { idOf, locationOf, namesOf } from "./row";
import { keyOf } from "./spelling";

/** Holds the table's lines. A line is parsed only when a look-up reaches it. */
interface Index {
  byId: Map<string, string>;
  byKey: Map<string, string[]>;
}

const data = readTable<Record<"rows" | "zones" | "everyday", string[]>>("lib/travel/places/data/places.json");
const everydayKeys = new Set(data.everyday);
const parsed = new Map<string, Location>();
const named = new Map<string, Naming[]>();
let built: Index | undefined;
let towns: Location[] | undefined;

/** Built on first use, so that a command that names no place does not pay for it. */
function index(): Index {
  built ??= buildIndex();
  return built;
}

function buildIndex(): Index {
  const byId = new Map<string, string>();
  const byKey = new Map<string, string[]>();
  for (const line of data.rows) {
    byId.set(idOf(line), line);
    for (const name of namesOf(line)) {
      if (!name) continue;
      const key = keyOf(name);
      const lines = byKey.get(key);
      if (lines) lines.push(line);
      else byKey.set(key, [line]);
    }
  }
  return { byId, byKey };
}

/** Gives the same object for the same line, so that locations compare by identity. */
function read(line: string): Location {
  const location = parsed.get(line) ?? locationOf(line, data.zones);
  parsed.set(line, location);
  return location;
}

export function namingsOf(key: string): Naming[] {
  const lines = index().byKey.get(key);
  if (!lines) return [];
  const namings =
    named.get(key) ??
    lines.map((line) => {
      const names = namesOf(line);
      const position = names.findIndex((name) => keyOf(name) === key);
      return { name: names[position] ?? key, location: read(line), isAlias: position > 1 };
    });
  named.set(key, namings);
  return namings;
}

export function placeById(id: string): Location | undefined {
  const line = index().byId.get(id);
  return line === undefined ? undefined : read(line);
}

/** The places with this name or alias, best first, whatever its case, accents, punctuation and spacing. */
export function placesNamed(name: string): Location[] {
  return bestFirst(namingsOf(keyOf(name)));
}

export function airportByCode(code: string): Location | undefined {
  return placeById(`iata:${code.toUpperCase()}`);
}

/** The airports that serve a city, the main one first. */
export function airportsOf(city: Location): Location[] {
  const airports = data.rows.filter((line) => line.startsWith("iata:")).map(read);
  return airports.filter((airport) => airport.parentId === city.id);
}

/** The cities and counties within so many degrees of a point. */
export function townsAround({ latitude, longitude }: Point, degrees: number): Location[] {
  towns ??= data.rows.map(read).filter(({ kind }) => kind === "city" || kind === "county");
  return towns.filter(
    (town) => Math.abs(town.latitude - latitude) <= degrees && Math.abs(town.longitude - longitude) <= degrees,
  );
}

/** Whether a place's name is also an ordinary word or a person's name, such as "nice" or 和平. */
export function isEverydayWord(name: string): boolean {
  return everydayKeys.has(keyOf(name));
}
