// What the providers of flights have in common.
import { z } from "zod";
import type { Text } from "@/lib/platform/locale";
import { type Day, instantOf, inZone } from "@/lib/platform/time";
import { DEFAULT_AGES } from "../catalogue/ages";
import type { Criteria } from "../catalogue/criteria";
import { routeTitle } from "../catalogue/product";
import type { Party } from "../catalogue/quote";
import { airportByCode, cityOf, type Location } from "../places";
import { airportsOf } from "../places/table";
import { type Declined, inBoth, type LiveListing, type LiveResult, USUAL_CHILD_AGE } from "./provider";

const MAX_PASSENGERS = 9;

/** IATA's codes for all of a city's airports, by its main one. */
const METROPOLITAN: Record<string, string> = Object.fromEntries(
  `PEK:BJS PVG:SHA TFU:CTU HND:TYO KIX:OSA CTS:SPK ICN:SEL CGK:JKT LHR:LON CDG:PAR FCO:ROM MXP:MIL SVO:MOW ARN:STO
  OTP:BUH KEF:REK JFK:NYC ORD:CHI IAD:WAS YYZ:YTO YUL:YMQ GRU:SAO GIG:RIO EZE:BUE`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);

export const Iata = z.string().regex(/^[A-Z]{3}$/);
/** A local time at an airport. If a vendor adds an offset, it is that airport's own. */
export const LocalTime = z.iso.datetime({ local: true, offset: true });

/** One end of a search: an IATA code, and the gazetteer's place. */
export interface End {
  code: string;
  place: Location;
}

export type Passengers = Pick<Party, "count" | "children">;

export interface FlightAsk extends Passengers {
  from: End;
  to: End;
  date: Day;
  cabin: string;
}

export function endOf(place: Location): End | undefined {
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
  const party = passengersOf(query);
  const declined = whyNotFlown(party);
  return declined ? { declined } : { from: start, to: end, date: first, ...party, cabin: query.seat ?? "economy" };
}

/** A party in a normal form, since the ask is the cache's key and the same party must give the same key. */
export function passengersOf({ children = [], count = children.length + 1 }: Partial<Passengers>): Passengers {
  return { count, children: children.length > 0 ? children.toSorted() : undefined };
}

/** The numbers of adults, children and infants as airlines count them: a teenager pays as an adult. */
export function headsOf({ count, children = [] }: Passengers): Record<"adults" | "children" | "infants", number> {
  const under = (limit: number): number => children.filter((age) => (age ?? USUAL_CHILD_AGE) < limit).length;
  const [infants, young] = [under(DEFAULT_AGES.childFrom), under(DEFAULT_AGES.adultFrom)];
  return { adults: count - young, children: young - infants, infants };
}

export function whyNotFlown(party: Passengers): Text | undefined {
  const { count, children = [] } = party;
  const { adults, infants } = headsOf(party);
  if (count > MAX_PASSENGERS) {
    return {
      zh: `实时机票一次最多${MAX_PASSENGERS}人，更大的团队请联系商家。`,
      en: `Live fares are for at most ${MAX_PASSENGERS} people at once; a larger party should contact the shop.`,
    };
  }
  if (adults > 0 && infants <= count - children.length) return undefined;
  return {
    zh: "儿童乘机须有成人同行，每名婴儿须由一名成人携带。",
    en: "Children must fly with an adult, and each infant needs an adult of their own.",
  };
}

/**
 * Runs a flight search and works out an adult's fare. These providers give only the whole party's price, so for a party
 * with children the search is also run for the adults alone.
 */
export async function searchFares<Ask extends FlightAsk>(
  ask: Ask,
  search: (ask: Ask) => Promise<LiveResult<"flight">>,
): Promise<LiveResult<"flight">> {
  const { count, children } = ask;
  const { adults } = headsOf(ask);
  const [found, alone] = await Promise.all([
    search(ask),
    adults < count ? search({ ...ask, count: adults, children: undefined }) : undefined,
  ]);
  const keyOf = ({ code, start, end, fares: [fare] }: LiveListing): string =>
    [code, start, end, fare?.name?.en, fare?.price.currency].join();
  const listings = found.listings.map((listing) => {
    const ofAdults = alone?.listings.find((other) => keyOf(other) === keyOf(listing))?.fares[0]?.price.amount;
    const fares = listing.fares.map(({ price: total, ...fare }) => {
      // A larger party may be given dearer seats, and an adult never pays less than the average.
      const each = Math.max(total.amount / count, Math.min(ofAdults ?? 0, total.amount) / adults);
      const partyPrice = count > 1 ? { count, children, total } : undefined;
      return { ...fare, price: { ...total, amount: Math.ceil(each) }, partyPrice };
    });
    return { ...listing, fares };
  });
  return { ...found, listings };
}

interface Touchdown {
  airport: string;
  time: string;
  zone?: string;
}

export interface Flight {
  departure: Touchdown;
  arrival: Touchdown;
  /** The flight numbers, such as BA117, one for each leg. */
  numbers: string[];
  airlines: string[];
  stops: number;
}

/**
 * A flight as a listing, or undefined if it misses an airport that was asked for: the code SHA is both an airport and
 * its whole city.
 */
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
