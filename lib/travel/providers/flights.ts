// What the providers of flights have in common.
import { z } from "zod";
import { type Day, instantOf, inZone } from "@/lib/platform/time";
import type { Criteria } from "../catalogue/criteria";
import { routeTitle } from "../catalogue/product";
import { airportByCode, cityOf, type Location } from "../places";
import { airportsOf } from "../places/table";
import { type Declined, inBoth, type LiveListing } from "./provider";

export const MAX_PASSENGERS = 9;

/** IATA's codes for all of a city's airports, by its main one. */
const METROPOLITAN: Record<string, string> = Object.fromEntries(
  `PEK:BJS PVG:SHA TFU:CTU HND:TYO KIX:OSA CTS:SPK ICN:SEL CGK:JKT LHR:LON CDG:PAR FCO:ROM MXP:MIL SVO:MOW ARN:STO
  OTP:BUH KEF:REK JFK:NYC ORD:CHI IAD:WAS YYZ:YTO YUL:YMQ GRU:SAO GIG:RIO EZE:BUE`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);

export const Iata = z.string().regex(/^[A-Z]{3}$/);
/** The clock at an airport. An offset, if a vendor adds one, is that airport's own. */
export const LocalTime = z.iso.datetime({ local: true, offset: true });

/** One end of a search: an IATA code, and the gazetteer's place. */
export interface End {
  code: string;
  place: Location;
}

export interface FlightAsk {
  from: End;
  to: End;
  date: Day;
  adults: number;
  cabin: string;
}

function endOf(place: Location): End | undefined {
  if (place.code) return { code: place.code, place };
  const city = cityOf(place);
  const code = airportsOf(city)[0]?.code;
  return code ? { code: METROPOLITAN[code] ?? code, place: city } : undefined;
}

export function askForFlights({ from, to, first, query }: Criteria): FlightAsk | Declined {
  if (!from || !to) return { declined: { zh: "查询航班需要出发地和目的地。", en: "A flight needs both of its ends." } };
  const [start, end] = [endOf(from), endOf(to)];
  if (!start || !end) {
    const { zh, en } = (start ? to : from).name;
    return {
      declined: {
        zh: `没有找到${zh}的机场，请换成附近的城市。`,
        en: `I know of no airport in ${en}; try a city nearby.`,
      },
    };
  }
  const adults = query.count ?? 1;
  if (adults > MAX_PASSENGERS) {
    const zh = `实时机票一次最多查询${MAX_PASSENGERS}人。`;
    return { declined: { zh, en: `Live fares are for at most ${MAX_PASSENGERS} people at once.` } };
  }
  return { from: start, to: end, date: first, adults, cabin: query.seat ?? "economy" };
}

export interface Touchdown {
  airport: string;
  time: string;
  zone?: string;
}

export interface Flight {
  departure: Touchdown;
  arrival: Touchdown;
  /** Such as BA117, one for each leg. */
  numbers: string[];
  airlines: string[];
  stops: number;
}

/** Nothing, if it is not from and to the very airports that were asked for: SHA is both an airport and its city. */
export function toFlightListing(flight: Flight, ask: FlightAsk): Omit<LiveListing<"flight">, "fares"> | undefined {
  const { departure, arrival, numbers, airlines, stops } = flight;
  const isAt = ({ airport }: Touchdown, { place }: End): boolean => !place.code || place.code === airport;
  if (!isAt(departure, ask.from) || !isAt(arrival, ask.to)) return undefined;
  const [from, to] = [stopAt(departure, ask.from), stopAt(arrival, ask.to)];
  return {
    code: numbers.join(" + ") || `${departure.airport}–${arrival.airport}`,
    title: routeTitle(from.stop.name, to.stop.name),
    details: { from: from.stop, to: to.stop, airline: inBoth([...new Set(airlines)].join(", ")), stops },
    city: from.city,
    toCity: to.city,
    start: from.time,
    end: to.time,
  };
}

interface Stop {
  stop: LiveListing<"flight">["details"]["from"];
  city: LiveListing["city"];
  time: string;
}

function stopAt({ airport: code, time, zone }: Touchdown, { place }: End): Stop {
  const airport = airportByCode(code);
  const { id, name } = cityOf(place);
  const localZone = zone ?? airport?.zone ?? place.zone;
  return {
    stop: { name: airport?.name ?? inBoth(code), code },
    city: { id, name },
    time: inZone(instantOf(time, localZone), localZone),
  };
}
