import data from "./data/places.json";
import type { Location } from "./place";
import { bestFirst, type Naming } from "./ranking";
import { parseRow } from "./row";
import { keyOf } from "./spelling";

interface Table {
  byId: Map<string, Location>;
  byKey: Map<string, Naming[]>;
  /** By the id of the city served, the main airport first. */
  airports: Map<string, Location[]>;
  everyday: Set<string>;
}

let loaded: Table | undefined;

/** Indexed on first use, so that a command that names no place does not pay for it. */
export function table(): Table {
  loaded ??= load();
  return loaded;
}

function load(): Table {
  const index: Table = { byId: new Map(), byKey: new Map(), airports: new Map(), everyday: new Set(data.everyday) };
  for (const line of data.rows) {
    const { location, aliases } = parseRow(line, data.zones);
    const { en, zh } = location.name;
    index.byId.set(location.id, location);
    append(index.byKey, keyOf(en), { name: en, location, isAlias: false });
    if (zh !== en) append(index.byKey, keyOf(zh), { name: zh, location, isAlias: false });
    for (const name of aliases) append(index.byKey, keyOf(name), { name, location, isAlias: true });
    if (location.code && location.parentId) append(index.airports, location.parentId, location);
  }
  return index;
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function placeById(id: string): Location | undefined {
  return table().byId.get(id);
}

/** The places with this name or alias, best first, whatever its case, accents, punctuation and spacing. */
export function placesNamed(name: string): Location[] {
  return bestFirst(table().byKey.get(keyOf(name)) ?? []);
}

export function airportByCode(code: string): Location | undefined {
  return placeById(`iata:${code.toUpperCase()}`);
}

/** Whether a place's name is also an ordinary word or a person's name, such as "nice" or 和平. */
export function isEverydayWord(name: string): boolean {
  return table().everyday.has(keyOf(name));
}
