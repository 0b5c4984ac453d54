import { z } from "zod";
import { cityOf, type Location, placesNamed } from "../../places";
import type { Wire } from "../guard";
import type { McpSession } from "../guard/mcp";
import { Label } from "../provider";

export const Telecode = z.string().regex(/^[A-Z]{3}$/);

const Station = z.object({ station_code: Telecode, station_name: Label });
export type Station = z.infer<typeof Station>;

/** The gazetteer's row for a station as 12306 names it. The gazetteer has only the main stations. */
export function knownStation(name: string): Location | undefined {
  return placesNamed(`${name}站`).find(({ kind }) => kind === "station");
}

/** The station that was named, or else all of the city's, the main ones first. */
export async function stationsOf(place: Location, { call }: McpSession, wire: Wire): Promise<Station[]> {
  const isStation = place.kind === "station";
  const name = (isStation ? place : cityOf(place)).name.zh.replace(/(?<=..)[站市县区]$/, "");
  if (!isStation) {
    const { data } = await call("get-stations-code-in-city", { city: name });
    const rank = ({ station_name: own }: Station): number => (knownStation(own) ? 0 : own.startsWith(name) ? 1 : 2);
    if (Array.isArray(data)) return wire.rows(Station, data).sort((a, b) => rank(a) - rank(b));
  }
  // A county is often no city to 12306, but has a station of its name.
  const { data } = await call("get-station-code-by-names", { stationNames: name });
  const byName = z.record(z.string(), z.unknown()).safeParse(data).data;
  if (!byName) throw wire.fault("garbled");
  return [Station.safeParse(byName[name]).data ?? []].flat();
}
