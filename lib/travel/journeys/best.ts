// The search itself, with no database: it builds every chain of services that connect, and picks those that no other
// beats.

import { convert, weighed } from "@/lib/platform/exchange";
import type { Day } from "@/lib/platform/time";
import { clockOf, instantAt, inZone, minutes, toMinutes } from "@/lib/platform/time";
import { cityOf, type Location } from "../places";
import {
  alightingMinutes,
  boardingMinutes,
  connectionMinutes,
  MAX_WAIT_MINUTES,
  type Ride,
  roadMinutes,
  type Spot,
  spotAt,
} from "./allowances";
import type { Ask } from "./ask";
import { timeAtStake } from "./describe";
import type { Leg, Mode } from "./journey";

const MAX_JOURNEYS = 5;
/** The penalty, when journeys are ranked, for each change and for setting out or arriving before dawn. */
const AWKWARD_MINUTES = 75;
const DAWN = "05:00";
/**
 * To be shown, a slower journey must save this share of the fare for each hour that it adds. A change counts as
 * HOURS_PER_CHANGE hours.
 */
const SAVING_PER_HOUR = 0.01;
const HOURS_PER_CHANGE = 4;
/** A rail journey counts as fast if it takes at most this many times as long as the quickest by rail. */
const FAST = 1.25;
/**
 * A mode's best journey is hidden if another beats it, it needs a change, and it takes this many times as long as the
 * quickest.
 */
const ROUNDABOUT = 2;

/** One train or flight on one day, at the fare that the party would take. Instants are minutes since the epoch. */
export interface Service extends Ride {
  departs: number;
  arrives: number;
  /** `price` is one adult's fare, and `cost` the whole party's. */
  price: number;
  cost: number;
  currency: string;
  isSample: boolean;
  /** Absent while only the outline has been read. Reading it in full can raise its cost, but never lower it. */
  offer?: Leg;
  outline?: { id: string; day: Day };
}

export const minuteOf = (instant: Date): number => instant.getTime() / minutes(1);

/** The services to choose from for each leg of one way. */
export type Way = Service[][];

/** A sequence of services that connect: one candidate journey. */
export interface Chain {
  services: Service[];
  /** When the traveller sets out from the starting place, and when they reach the destination itself. */
  leaves: number;
  arrives: number;
  price: number;
  cost: number;
  currency: string;
  isSample: boolean;
  mode?: Mode;
}

type Priced = Pick<Service, "currency" | "isSample">;

/**
 * Only services alike in currency and in being real are combined or compared: a sample flight must not lead to a real
 * train, or hide one.
 */
const isAlike = (a: Priced, b: Priced): boolean => a.currency === b.currency && a.isSample === b.isSample;

/**
 * Whether a service may use this stop: if the traveller named a station, trains must use it, and likewise an airport.
 */
function isOpenTo(place: Location, { kind }: Service, stop: Spot): boolean {
  return place.kind !== (kind === "train" ? "station" : "airport") || stop.key === place.id;
}

function firstLegs(services: Service[], { query, from, day, now }: Ask, origin: Spot): Chain[] {
  const { zone } = services[0]?.from.place ?? from;
  const [earliest = 0, latest = 0] = [query.departAfter ?? "00:00", query.departBefore ?? "23:59"].map((clock) =>
    minuteOf(instantAt(day, toMinutes(clock), zone)),
  );
  return services.flatMap((service) => {
    const { departs, price, cost, currency, isSample, kind } = service;
    const leaves = departs - boardingMinutes(service) - roadMinutes(origin, service.from);
    // From an airport or a landmark, `departAfter` is when the traveller can set out from there, not when the service
    // leaves.
    const setsOut = query.departAfter && cityOf(from) !== from && origin.key !== service.from.key ? leaves : departs;
    const isInTime = setsOut >= earliest && departs <= latest && leaves >= minuteOf(now);
    if (!isInTime || !isOpenTo(from, service, service.from)) return [];
    return { services: [service], leaves, arrives: service.arrives, price, cost, currency, isSample, mode: kind };
  });
}

/**
 * Adds one more leg to the chains. Of those that can catch a service, a chain is dropped if another sets out no earlier
 * and costs no more.
 */
function extend(chains: Chain[], services: Service[]): Chain[] {
  const latestFirst = chains.toSorted((a, b) => b.leaves - a.leaves || a.cost - b.cost);
  const longer: Chain[] = [];
  for (const service of services) {
    // Chains of one mode are compared apart from mixed ones, so that each mode's best survives.
    const least = { pure: Infinity, mixed: Infinity };
    for (const chain of latestFirst) {
      const wait = service.departs - chain.arrives;
      if (wait < 0 || wait > MAX_WAIT_MINUTES || !isAlike(chain, service)) continue;
      const mode = chain.mode === service.kind ? chain.mode : undefined;
      if (chain.cost >= (mode ? least.pure : Math.min(least.pure, least.mixed))) continue;
      if (wait < connectionMinutes(chain.services.at(-1) ?? service, service)) continue;
      least[mode ? "pure" : "mixed"] = chain.cost;
      longer.push({
        services: [...chain.services, service],
        leaves: chain.leaves,
        arrives: service.arrives,
        price: chain.price + service.price,
        cost: chain.cost + service.cost,
        currency: chain.currency,
        isSample: chain.isSample,
        mode,
      });
    }
  }
  return longer;
}

/** Every chain worth weighing that meets the limits, timed from door to door. */
export function chainsOver(ways: Way[], ask: Ask): Chain[] {
  const { date, arriveBefore, minPrice, maxPrice, rates } = ask.query;
  const [home, goal] = [spotAt(ask.from), spotAt(ask.to)];
  const deadline = arriveBefore ? minuteOf(instantAt(date, toMinutes(arriveBefore), ask.to.zone)) : Infinity;
  const isAffordable = ({ price, currency }: Chain): boolean =>
    price >= ((minPrice && convert(minPrice, currency, rates))?.amount ?? 0) &&
    price <= ((maxPrice && convert(maxPrice, currency, rates))?.amount ?? Infinity);
  const started = new Map<Service[], Chain[]>();
  return ways.flatMap(([first = [], ...others]) => {
    const chains = started.get(first) ?? firstLegs(first, ask, home);
    started.set(first, chains);
    return others.reduce(extend, chains).flatMap((chain) => {
      const last = chain.services.at(-1);
      if (!last || !isOpenTo(ask.to, last, last.to) || !isAffordable(chain)) return [];
      const arrives = chain.arrives + alightingMinutes(last) + roadMinutes(last.to, goal);
      return arrives <= deadline ? { ...chain, arrives } : [];
    });
  });
}

const lengthOf = ({ leaves, arrives }: Chain): number => arrives - leaves;

/** The measures of time by which chains can be compared. Less is better in each. */
const TIMES = {
  length: lengthOf,
  leaving: ({ leaves }: Chain) => -leaves,
  arriving: ({ arrives }: Chain) => arrives,
};

/**
 * The chains that no other beats on time, cost and changes, the quickest first. `saving` is the share of the fare that
 * each extra hour must save.
 */
function unbeaten(chains: Chain[], time: (chain: Chain) => number, saving: number): Chain[] {
  const sorted = chains.toSorted(
    (a, b) =>
      time(a) - time(b) ||
      a.cost - b.cost ||
      a.services.length - b.services.length ||
      lengthOf(a) - lengthOf(b) ||
      a.leaves - b.leaves,
  );
  const hoursOf = (chain: Chain): number => time(chain) / 60 + HOURS_PER_CHANGE * chain.services.length;
  const kept: Chain[] = [];
  for (const chain of sorted) {
    const beats = (other: Chain): boolean =>
      isAlike(other, chain) &&
      other.cost * (1 - saving) ** (hoursOf(chain) - hoursOf(other)) <= chain.cost &&
      other.services.length <= chain.services.length;
    if (!kept.some(beats)) kept.push(chain);
  }
  return kept;
}

/** The penalty in minutes for a chain's changes, and for setting out or arriving in the small hours. */
function awkwardMinutes({ leaves, arrives, services }: Chain, { from, to }: Ask): number {
  const isAtNight = (minute: number, { zone }: Location): boolean =>
    clockOf(inZone(new Date(minutes(minute)), zone)) < DAWN;
  const awkward = Number(isAtNight(leaves, from)) + Number(isAtNight(arrives, to)) + services.length - 1;
  return awkward * AWKWARD_MINUTES;
}

/**
 * The few chains to show, best first. They include, as far as the limit allows, each mode's best, a fast train, the
 * cheapest, the quickest and the one with fewest changes.
 */
export function bestOf(chains: Chain[], ask: Ask): Chain[] {
  const { rates } = ask.query;
  if (!rates) return bestAmong(chains, ask);
  const inEuros = (chain: Chain): Chain => {
    const { amount: cost, currency } = weighed({ amount: chain.cost, currency: chain.currency }, rates);
    return { ...chain, cost, currency };
  };
  const sold = new Map(chains.map((chain) => [inEuros(chain), chain]));
  return bestAmong([...sold.keys()], ask).flatMap((chain) => sold.get(chain) ?? []);
}

function bestAmong(chains: Chain[], ask: Ask): Chain[] {
  const { mode, sort, limit = MAX_JOURNEYS } = ask.query;
  const time = TIMES[timeAtStake(ask.query)];
  // A search for the cheapest keeps it however little it saves.
  const saving = sort === "cheapest" ? 0 : SAVING_PER_HOUR;
  const front = unbeaten(chains, time, saving);
  const [quickest] = front;
  if (!quickest) return [];
  const shortest = chains.reduce((least, chain) => Math.min(least, lengthOf(chain)), Infinity);
  const isSensible = (chain: Chain): boolean =>
    mode === "both" || chain.services.length === 1 || front.includes(chain) || lengthOf(chain) <= ROUNDABOUT * shortest;
  const [trains = [], flights = []] = (["train", "flight"] as const).map((kind) =>
    chains.filter((chain) => chain.mode === kind && isSensible(chain)),
  );
  const byRail = trains.reduce((least, chain) => Math.min(least, lengthOf(chain)), Infinity);
  const fast = trains.filter((chain) => lengthOf(chain) <= FAST * byRail);
  const pools = [flights, fast, trains].map((pool) => unbeaten(pool, time, saving));
  // Time squared times cost: half the time is worth four times the fare. A ratio needs no price for an hour, so it
  // suits any currency.
  const weigh = (chain: Chain): number =>
    (Math.max(lengthOf(chain), shortest + time(chain) - time(quickest)) + awkwardMinutes(chain, ask)) ** 2 *
    (chain.cost + 1);
  const burdens = new Map([front, ...pools].flat().map((chain) => [chain, weigh(chain)]));
  const burden = (chain: Chain): number => burdens.get(chain) ?? 0;
  const usual = front.find(({ isSample }) => !isSample) ?? quickest;
  const foreign = (chain: Chain): number => Number(!isAlike(chain, usual));
  const inOrder = (some: Chain[], measure: (chain: Chain) => number): Chain[] =>
    some.toSorted((a, b) => foreign(a) - foreign(b) || measure(a) - measure(b) || burden(a) - burden(b));

  const cost = (chain: Chain): number => chain.cost;
  const order = sort === "cheapest" ? cost : sort ? time : burden;
  const extremes = [
    inOrder(front, cost),
    inOrder(pools.at(-1) ?? [], cost),
    inOrder(front, time),
    inOrder(front, ({ services }) => services.length),
  ];
  const ranked = inOrder(front, order);
  const leaders = [ranked, ...pools.map((pool) => inOrder(pool, order)), ...extremes].flatMap((list) => list[0] ?? []);
  return inOrder([...new Set([...leaders, ...ranked])].slice(0, limit), order);
}
