// 12306's own search for journeys with one change.
import { z } from "zod";
import { addDays, Day, dayOf } from "@/lib/platform/time";
import { cityOf, type Location, placesNamed } from "../../places";
import type { Wire } from "../guard";
import type { McpSession } from "../guard/mcp";
import { inBoth, type LiveListing, maybe } from "../provider";
import { knownStation, type Station, stationsOf } from "./stations";
import { Train, toTrainListing } from "./trains";

const TOOL = "get-interline-tickets";

const Trip = z.object({ middle_date: maybe(Day), ticketList: z.tuple([Train, Train]) });

type City = LiveListing["city"];

const named = ({ id, name }: Location): City => ({ id, name });

/** The city of a station. One that the gazetteer lacks is placed by the town in its name, or else has no id. */
function cityAt(station: string): City {
  const town = placesNamed(station.replace(/(?<=..)[东南西北]$/, "")).find(({ country }) => country === "CN");
  const place = knownStation(station) ?? town;
  return place ? named(cityOf(place)) : { id: null, name: inBoth(station) };
}

function toLegs({ middle_date, ticketList }: z.infer<typeof Trip>, date: Day, [from, to]: City[]) {
  const hub = cityAt(ticketList[0].to_station);
  const first = toTrainListing(ticketList[0], date);
  const onward = (day: Day) => toTrainListing(ticketList[1], day);
  // A leg's own dates may count from the day that its train first set out, so they are not read.
  const days = [dayOf(first.end), addDays(dayOf(first.end), 1)].filter((day) => day >= (middle_date ?? day));
  const second = days.map(onward).find(({ start }) => start > first.end);
  if (!second || !from || !to) return [];
  return [
    [
      { ...first, city: from, toCity: hub },
      { ...second, city: hub, toCity: to },
    ],
  ];
}

/** To 12306, the station that bears a city's name stands for the whole city. */
async function mainStation(place: Location, session: McpSession, wire: Wire): Promise<Station | undefined> {
  const stations = await stationsOf(place, session, wire);
  return stations.find(({ station_name }) => station_name === cityOf(place).name.zh) ?? stations[0];
}

export async function findChanges(
  { from, to, date }: { from: Location; to: Location; date: Day },
  via: Location | undefined,
  session: McpSession,
  wire: Wire,
): Promise<LiveListing<"train">[][]> {
  const places = via ? [from, to, via] : [from, to];
  const stations = await Promise.all(places.map((place) => mainStation(place, session, wire)));
  if (stations.includes(undefined)) return [];
  const [fromStation, toStation, middleStation] = stations.map((station) => station?.station_code);
  const args = session.fit(TOOL, { date, fromStation, toStation, ...(via && { middleStation }), format: "json" });
  if (!args.format) throw wire.fault("changed");
  const { text, data } = await session.call(TOOL, args);
  if (text.startsWith("很抱歉")) return [];
  // The server reports its failures as ordinary text.
  if (!Array.isArray(data)) throw wire.fault(text.startsWith("Error") ? "broken" : "garbled");
  const ends = [from, to].map((place) => named(cityOf(place)));
  const trips = wire.rows(Trip, data).flatMap((trip) => toLegs(trip, date, ends));
  return trips.filter(([first]) => !via || first?.toCity.id === via.id);
}
