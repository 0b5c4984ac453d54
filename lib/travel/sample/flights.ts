import { AIRLINES, WORLD_CITIES } from "@/db/sample/cities";
import type { Text } from "@/lib/platform/locale";
import { type Draft, routeTitle } from "../catalogue/product";
import { airportByCode, cityOf, distanceKm, type Location } from "../places";
import { type City, chineseCities, departures, type Numbering, namedService, numbering, pairsOf } from "./network";
import { between, codedOf, nth, oneOf, placeOf, roundTo, rowsOf, unitsUpTo, yuan } from "./table";

const [FIRST_FLIGHT, LAST_FLIGHT] = [6 * 60 + 30, 22 * 60 + 30];
const SHORTEST_KM = 450;
const LONG_HAUL_KM = 5000;
/** Beyond this, a flight between two small cities calls somewhere on the way. */
const NON_STOP_KM = 2600;
/** Keyed by the sum of the two cities' sizes. */
const FLIGHTS_A_DAY: Record<number, number> = { 2: 1, 3: 2, 4: 4, 5: 6, 6: 10 };

/** Cabin, price against economy, most units. */
const CABINS: [string, number, number][] = [
  ["economy", 1, 60],
  ["business", 3.1, 12],
  ["premium_economy", 1.6, 20],
  ["first", 5.2, 6],
];

const CHILD_SHARE = { home: 0.5, abroad: 0.75 };
const INFANT_SHARE = 0.1;

type Town = Pick<City, "name" | "place" | "size" | "airports">;

interface Route {
  from: Town;
  to: Town;
  count: number;
  airlines: string[];
  isAbroad: boolean;
}

export function sampleFlights(): Draft<"flight">[] {
  const cities = chineseCities().filter(({ airports }) => airports.length > 0);
  const airlines = rowsOf(AIRLINES).flat();
  const number = numbering();
  const routes = [...homeRoutes(cities, airlines), ...worldRoutes(cities, airlines.slice(0, 3))];
  return routes.flatMap((route) =>
    departures(`${route.from.name} ${route.to.name} flight`, route.count, FIRST_FLIGHT, LAST_FLIGHT).map(
      (startMinute, slot) => toDraft(route, startMinute, slot, number),
    ),
  );
}

function homeRoutes(cities: Town[], airlines: string[]): Route[] {
  return pairsOf(cities)
    .filter(([from, to]) => distanceKm(from.place, to.place) >= (from.size + to.size > 2 ? 1 : 2) * SHORTEST_KM)
    .map(([from, to]) => ({ from, to, count: FLIGHTS_A_DAY[from.size + to.size] ?? 0, airlines, isAbroad: false }));
}

/** The routes abroad. The largest cities fly everywhere, and the middling ones only within Asia. */
function worldRoutes(cities: Town[], airlines: string[]): Route[] {
  return rowsOf(WORLD_CITIES).flatMap(([name = "", , airport = "", airline = ""]) => {
    const abroad = { name, place: placeOf(name), size: 3, airports: [airport] };
    return cities.flatMap((home) => {
      const km = distanceKm(home.place, abroad.place);
      const count = km > LONG_HAUL_KM ? [0, 0, 3][home.size - 1] : [0, 2, 5][home.size - 1];
      if (!count || km < SHORTEST_KM) return [];
      const shared = { count, airlines: [...airlines, airline, airline], isAbroad: true };
      return [
        { ...shared, from: home, to: abroad },
        { ...shared, from: abroad, to: home },
      ];
    });
  });
}

function airportOf(town: Town, turn: number): { stop: { code: string; name: Text }; place: Location } {
  const stop = codedOf(nth(town.airports, turn));
  const airport = airportByCode(stop.code);
  return { stop, place: airport && cityOf(airport).id === town.place.id ? airport : town.place };
}

function toDraft(route: Route, startMinute: number, slot: number, number: Numbering): Draft<"flight"> {
  const { from, to, airlines, isAbroad } = route;
  const key = `${from.name} ${to.name} ${slot}`;
  const km = distanceKm(from.place, to.place);
  const [start, end] = [airportOf(from, isAbroad ? 0 : Math.floor(slot / 2)), airportOf(to, isAbroad ? 0 : slot)];
  const named = namedService(from.name, to.name, slot, /^[A-Z]{2}/);
  const airline = codedOf(airlines.find((line) => named?.startsWith(line.slice(0, 2))) ?? oneOf(`${key} by`, airlines));
  const size = from.size + to.size;
  const stops = size === 2 && km > NON_STOP_KM ? 1 : 0;
  const minutes = roundTo(5, 45 + km / 13.5 + between(`${key} pace`, 0, 20) + 85 * stops);
  const isAwkward = startMinute < 8 * 60 || startMinute > 20 * 60;
  const economy = ((isAbroad ? 700 : 230) + km * 0.42) * between(`${key} price`, 0.85, 1.3) * (isAwkward ? 0.8 : 1);
  const cabins = CABINS.slice(0, size === 6 ? CABINS.length : 2);
  return {
    kind: "flight",
    key,
    code: named ?? number(airline.code, key),
    title: routeTitle(start.stop.name, end.stop.name),
    details: { from: start.stop, to: end.stop, airline: airline.name, stops, baggageKg: isAbroad ? 23 : 20 },
    place: start.place,
    to: end.place,
    schedule: { startMinute, minutes },
    fares: cabins.map(([seat, factor, most]) => ({
      seat,
      price: yuan(economy * factor, 10),
      childPrice: yuan(economy * factor * (isAbroad ? CHILD_SHARE.abroad : CHILD_SHARE.home), 10).amount,
      infantPrice: yuan(economy * factor * INFANT_SHARE, 10).amount,
      units: unitsUpTo(`${key} ${seat}`, most),
    })),
  };
}
