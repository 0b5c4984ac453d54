// Chooses the cities that a journey may pass through. One query reads the links of both ends, and distance ranks them.
import { type SQL, sql } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { sourceOf } from "../inventory/on-sale";
import { cityOf, distanceKm, type Location, placeById, within } from "../places";
import { isArea } from "../places/ranking";
import type { Ask } from "./ask";
import type { Mode } from "./journey";

const MAX_HUBS = 4;
const MAX_PAIRS_OF_HUBS = 12;
/** No station or airport that is farther than this serves a place. */
const NEARBY_KM = 300;

/** A served city, with whether something runs to it from the start (`isReached`) and from it to the end (`leadsOn`). */
interface Link {
  city: Location;
  isReached: boolean;
  leadsOn: boolean;
}

export interface Network {
  /** The cities of the first departure and the last arrival. */
  start: Location;
  end: Location;
  /** The cities of each way, from start to end, the most promising first. */
  paths: Location[][];
  /** The start or the destination, if nothing stored serves it or any city near it. */
  unserved?: Location;
}

/** A table `seller` of each mode and the source that sells it. */
export function sellersOf(runtime: BaseRuntime, modes: Mode[]): SQL {
  const rows = modes.map((mode) => sql`(${mode}::text, ${sourceOf(runtime, mode)})`);
  return sql`seller(kind, source) as materialized (values ${sql.join(rows, sql`, `)})`;
}

async function readLinks(runtime: BaseRuntime, { modes, day }: Ask, start: Location, end: Location): Promise<Link[]> {
  const isOfSeller = sql`kind = served.kind and source = served.source`;
  const runs = (from: SQL, to: SQL): SQL =>
    sql`bool_or((select true from ${products} where ${isOfSeller} and to_city_id = ${to} and city_id = ${from}
      and last_day >= ${day} and on_sale limit 1))`;
  // The recursion skips through the index from one city to the next, so a fuller timetable costs no more.
  const links = sql`(with recursive ${sellersOf(runtime, modes)}, served(kind, source, city) as (
      select kind, source, '' from seller
      union all
      select kind, source, (select min(to_city_id) from ${products} where ${isOfSeller} and to_city_id > served.city)
      from served where city is not null)
    select city, ${runs(sql`${start.id}`, sql`served.city`)} as reached, ${runs(sql`served.city`, sql`${end.id}`)} as onward
    from served where city > '' group by city) link`;
  const rows = await runtime.db
    .select({
      all: sql<[string, true | null, true | null][] | null>`json_agg(json_build_array(city, reached, onward))`,
    })
    .from(links)
    .prepare("links")
    .execute();
  return (rows[0]?.all ?? []).flatMap(([id, reached, onward]) => {
    const city = placeById(id);
    return city ? { city, isReached: Boolean(reached), leadsOn: Boolean(onward) } : [];
  });
}

/** The largest served city in a province or country, or else the nearest one. */
function standIn(place: Location, served: Location[]): Location | undefined {
  if (isArea(place)) return served.filter((city) => within(city, place)).sort((a, b) => b.population - a.population)[0];
  const near = served.filter((city) => city !== cityOf(place) && distanceKm(city, place) <= NEARBY_KM);
  // Cities in the same country come first, since crossing a border takes longer than the distance suggests.
  const abroad = (city: Location): number => Number(city.country !== place.country);
  return near.sort((a, b) => abroad(a) - abroad(b) || distanceKm(a, place) - distanceKm(b, place))[0];
}

export async function findNetwork(runtime: BaseRuntime, ask: Ask): Promise<Network> {
  const [from, to] = [cityOf(ask.from), cityOf(ask.to)];
  if (from === to) return { start: from, end: to, paths: [] };
  const own = await readLinks(runtime, ask, from, to);
  const served = own.map(({ city }) => city);
  const start = own.some(({ isReached }) => isReached) ? from : (standIn(ask.from, served) ?? from);
  const end = served.includes(to) ? to : (standIn(ask.to, served) ?? to);
  if (start === end) return { start, end, paths: [] };
  const links = start === from && end === to ? own : await readLinks(runtime, ask, start, end);
  if (!links.some(({ isReached }) => isReached)) return { start, end, paths: [], unserved: ask.from };
  if (!served.includes(end)) return { start, end, paths: [], unserved: ask.to };
  return { start, end, paths: pathsOver(links, start, end, ask) };
}

function lengthOf(path: Location[]): number {
  return path.reduce((km, city, at) => km + distanceKm(path[at - 1] ?? city, city), 0);
}

function pathsOver(links: Link[], start: Location, end: Location, { via, maxChanges }: Ask): Location[][] {
  const shortest = (paths: Location[][], count: number): Location[][] =>
    paths
      .filter((path) => !via || path.includes(via))
      .map((path) => ({ path, km: lengthOf(path) }))
      .sort((a, b) => a.km - b.km)
      .slice(0, count)
      .map(({ path }) => path);
  const hubs = (isFit: (link: Link) => boolean, count: number): Location[] =>
    links
      .filter((link) => isFit(link) && link.city !== start && link.city !== end)
      .map(({ city }) => ({ city, km: city === via ? 0 : lengthOf(via ? viaBoth(city, via) : [start, city, end]) }))
      .sort((a, b) => a.km - b.km)
      .slice(0, count)
      .map(({ city }) => city);
  const viaBoth = (city: Location, hub: Location): Location[] =>
    lengthOf([start, city, hub, end]) < lengthOf([start, hub, city, end])
      ? [start, city, hub, end]
      : [start, hub, city, end];

  const single = hubs(({ isReached, leadsOn }) => isReached && leadsOn, MAX_HUBS).map((hub) => [start, hub, end]);
  const seconds = hubs(({ leadsOn }) => leadsOn, MAX_HUBS);
  const double = hubs(({ isReached }) => isReached, MAX_HUBS).flatMap((first) =>
    seconds.flatMap((second) => (first === second ? [] : [[start, first, second, end]])),
  );
  const simple = [...(via ? [] : [[start, end]]), ...shortest(single, MAX_HUBS)];
  return [...simple, ...shortest(double, MAX_PAIRS_OF_HUBS)].filter((path) => path.length - 2 <= maxChanges);
}
