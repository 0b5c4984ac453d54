import { RAIL_ISLANDS, STATIONS_BY_DIRECTION } from "@/db/sample/cities";
import type { Text } from "@/lib/platform/locale";
import { toMajor } from "@/lib/platform/money";
import { type Draft, routeTitle } from "../catalogue/product";
import { cityOf, distanceKm, findPlace, type Location } from "../places";
import { type City, chineseCities, departures, type Numbering, namedService, numbering, pairsOf } from "./network";
import { between, listOf, nth, rowsOf, textOf, unitsUpTo, yuan } from "./table";

/** Distances are as the crow flies, so speeds are lower and rates higher than along the track. */
interface Service {
  prefix: string;
  kmPerHour: [number, number];
  /** Seat, yuan a kilometre, most units. */
  fares: [string, number, number][];
}

const FAST_FARES: Service["fares"] = [
  ["second", 0.515, 120],
  ["first", 0.87, 40],
  ["business", 1.64, 12],
];
const TRUNK: Service = { prefix: "G", kmPerHour: [186, 248], fares: FAST_FARES };
const FAST: Service = { prefix: "G", kmPerHour: [165, 215], fares: FAST_FARES };
const EMU: Service = {
  prefix: "D",
  kmPerHour: [135, 160],
  fares: [
    ["second", 0.39, 120],
    ["first", 0.62, 40],
  ],
};
const SLEEPER: Service = {
  prefix: "Z",
  kmPerHour: [68, 82],
  fares: [
    ["hard_seat", 0.16, 150],
    ["hard_sleeper", 0.285, 60],
    ["soft_sleeper", 0.445, 20],
  ],
};
const SLOW: Service = { ...SLEEPER, prefix: "K", kmPerHour: [56, 66] };

const [FIRST_TRAIN, LAST_TRAIN, LAST_ARRIVAL] = [6 * 60, 22 * 60, 23 * 60 + 50];
const START_STOP_MINUTES = 12;
const SHUTTLE_KM = 330;
const SLEEPER_KM = 600;
const LONGEST_FAST_KM = 2150;
/** Keyed by the sum of the two cities' sizes: the longest run with a through train, and the high-speed trains a day. */
const THROUGH_KM: Record<number, number> = { 2: 950, 3: 1700, 4: 4300, 5: 4300, 6: 4300 };
const FAST_A_DAY: Record<number, number> = { 2: 3, 3: 3, 4: 4, 5: 8, 6: 12 };

interface Route {
  from: City;
  to: City;
  km: number;
}

export function sampleTrains(): Draft<"train">[] {
  const cities = chineseCities();
  const [number, station] = [numbering(), stationFinder()];
  return pairsOf(cities).flatMap(([from, to]) => {
    const route = { from, to, km: railKm(from, to, cities) };
    const runs = [...fastRuns(route), ...slowRuns(route)];
    return runs.map((run, slot) => toDraft(route, run, slot, number, station));
  });
}

/** A city, then the gateways that its trains pass through on their way to the rest of the network. */
function branchOf(city: City, cities: City[]): City[] {
  const gateway = cities.find(({ name }) => name === city.gateway);
  return gateway ? [city, ...branchOf(gateway, cities)] : [city];
}

function railKm(from: City, to: City, cities: City[]): number {
  const [out, back] = [branchOf(from, cities), branchOf(to, cities)];
  const path = [
    ...out.filter((city) => city === from || !back.includes(city)),
    ...back.filter((city) => city === to || !out.includes(city)).reverse(),
  ];
  return path.slice(1).reduce((km, city, at) => km + distanceKm(nth(path, at).place, city.place), 0);
}

interface Run {
  service: Service;
  startMinute: number;
}

function hasThroughTrain({ from, to, km }: Route): boolean {
  return from.gateway === to.name || to.gateway === from.name || km <= (THROUGH_KM[from.size + to.size] ?? 0);
}

function hasFastLine({ from, to, km }: Route): boolean {
  const isCutOff = RAIL_ISLANDS.some((island) => island.includes(from.name) !== island.includes(to.name));
  return !isCutOff && km <= LONGEST_FAST_KM;
}

function fastRuns(route: Route): Run[] {
  if (!hasThroughTrain(route) || !hasFastLine(route)) return [];
  const { from, to, km } = route;
  const size = from.size + to.size;
  const count = Math.max(FAST_A_DAY[size] ?? 0, km < SHUTTLE_KM ? 2 * size + 2 : 0);
  const main = size >= 5 ? TRUNK : FAST;
  const last = Math.min(LAST_TRAIN, LAST_ARRIVAL - START_STOP_MINUTES - (60 * km) / main.kmPerHour[1]);
  return departures(`${from.name} ${to.name} train`, count, FIRST_TRAIN, last).map((startMinute, slot) => ({
    service: km < 1000 && slot % 3 === 0 && slot < count - 2 ? EMU : main,
    startMinute,
  }));
}

function slowRuns(route: Route): Run[] {
  if (!hasThroughTrain(route)) return [];
  const { from, to, km } = route;
  const seed = `${from.name} ${to.name} slow`;
  const isOnlyTrain = !hasFastLine(route);
  const isBusy = from.size + to.size >= 5;
  const byDay = isOnlyTrain || isBusy ? departures(seed, 1, 8 * 60, 15 * 60) : [];
  const byNight =
    isOnlyTrain || (km > SLEEPER_KM && from.size + to.size >= 3) ? departures(seed, 1, 18 * 60, 22 * 60) : [];
  return [
    ...byDay.map((startMinute) => ({ service: SLOW, startMinute })),
    ...byNight.map((startMinute) => ({ service: SLEEPER, startMinute })),
  ];
}

type StationFinder = (city: City, other: City, isFast: boolean) => { name: Text; place: Location };

function stationFinder(): StationFinder {
  const byDirection = rowsOf(STATIONS_BY_DIRECTION);
  const known = new Map<string, Location | undefined>();
  return (city, other, isFast) => {
    const facing = byDirection.find(([name, , served]) => name === city.name && listOf(served).includes(other.name));
    const name = textOf(facing?.[1] ?? city.stations.at(isFast ? 0 : -1));
    if (!known.has(name.zh)) known.set(name.zh, findPlace(`${name.zh}站`));
    const station = known.get(name.zh);
    return { name, place: station && cityOf(station).id === city.place.id ? station : city.place };
  };
}

function toDraft(
  { from, to, km }: Route,
  run: Run,
  slot: number,
  number: Numbering,
  station: StationFinder,
): Draft<"train"> {
  const { service, startMinute } = run;
  const key = `${from.name} ${to.name} ${slot}`;
  const isFast = service !== SLEEPER && service !== SLOW;
  const [start, end] = [station(from, to, isFast), station(to, from, isFast)];
  const pace = between(`${key} pace`, 0, 1);
  const [slowest, fastest] = service.kmPerHour;
  const usual = Math.round(START_STOP_MINUTES + (60 * km) / (slowest + pace * (fastest - slowest)));
  // The day's last high-speed trains skip stops to be in before midnight.
  const minutes = service.prefix === "G" ? Math.min(usual, LAST_ARRIVAL - startMinute) : usual;
  return {
    kind: "train",
    key,
    code: namedService(from.name, to.name, slot, /^G\d/) ?? number(service.prefix, key),
    title: routeTitle(start.name, end.name),
    details: { from: { name: start.name }, to: { name: end.name } },
    place: start.place,
    to: end.place,
    schedule: { startMinute, minutes },
    fares: service.fares.map(([seat, rate, most]) => {
      // A quicker train costs a little more.
      const price = yuan(km * rate * (0.95 + pace / 10), 0.5);
      const childPrice = yuan(toMajor(price) / 2, 0.5).amount;
      return { seat, price, childPrice, infantPrice: 0, units: unitsUpTo(`${key} ${seat}`, most) };
    }),
  };
}
