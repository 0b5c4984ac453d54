// Chooses a trip's "skeleton": its journeys, hotels and cars. It is a shortest path through the legs, in which each
// step is a stay that has time for its needs.
import type { OfferOf } from "../../catalogue/offer";
import type { PartBudget } from "../wishes";
import { least, sum } from "./clock";
import { type Core, coreFinder, leastCost } from "./core";
import type { Effort } from "./effort";
import { type Frame, framesOf } from "./frames";
import type { Base, City, Journey, Model, Need, Purchase, Room } from "./model";

/** The most ways of sharing the needs among the cities that are tried. Nearly always there is only one. */
const MAX_SHARINGS = 16;

export interface Part extends Base {
  needs: Need[];
  frames: Frame[];
  core: Core;
}

export interface Skeleton {
  parts: Part[];
  policy?: Purchase<OfferOf<"insurance">>;
  /** The total, including the cheapest visits that meet the needs. */
  cost: number;
}

/** What counts against a choice, beside its cost. */
export interface Drawbacks {
  journey(journey: Journey, leg: number): number;
  room(room: Room, city: City): number;
  extra(purchase: Purchase): number;
}

export const NO_DRAWBACKS: Drawbacks = { journey: () => 0, room: () => 0, extra: () => 0 };

/** Extra weight on the cost of hotels, transport or sights, added to `thrift`. */
export type Surcharges = Partial<Record<PartBudget, number>>;

/** Finds the skeleton that minimises drawbacks + cost × `thrift`. */
export type SkeletonFinder = (
  drawbacks: Drawbacks,
  thrift: number,
  surcharges?: Surcharges,
) => Promise<Skeleton | undefined>;

/** Tests whether a stay in one city has time for its needs, and caches the answers. */
interface Fitter {
  city: City;
  /** A lower bound on the cost of any stay's visits. */
  floor: number;
  fit(base: Base): Part | undefined;
}

interface Path {
  weight: number;
  parts: Part[];
}

function fitterFor(city: City, needs: Need[], effort: Effort): Fitter {
  const findCore = coreFinder(city, needs, effort);
  const known = new Map<string, { frames: Frame[]; core: Core } | undefined>();
  const fit: Fitter["fit"] = (base) => {
    const key = `${base.arrival.key} ${base.departure.key} ${base.room?.site.key}`;
    if (!known.has(key)) {
      const frames = framesOf(base);
      const core = frames && findCore(frames);
      known.set(key, frames && core && { frames, core });
    }
    const found = known.get(key);
    return found && { ...base, ...found, needs };
  };
  return { city, floor: leastCost(city, needs), fit };
}

function sharings({ needs, cities }: Model): Need[][][] {
  let ways: Need[][][] = [cities.map(() => [])];
  for (const need of needs) {
    const hosts = cities.flatMap(({ visits }, at) => (visits.some(need.isMetBy) ? [at] : []));
    const give = (way: Need[][], host: number): Need[][] => way.map((own, at) => (at === host ? [...own, need] : own));
    ways = hosts.flatMap((host) => ways.map((way) => give(way, host))).slice(0, MAX_SHARINGS);
  }
  return ways;
}

export const journeysIn = (parts: Base[]): Journey[] => [
  ...parts.slice(0, 1).map(({ arrival }) => arrival),
  ...parts.map(({ departure }) => departure),
];

export function fixedCost(parts: Base[], policy?: Purchase): number {
  const stays = sum(parts, ({ departure, room, car }) => departure.cost + (room?.cost ?? 0) + (car?.cost ?? 0));
  return (parts[0]?.arrival.cost ?? 0) + stays + (policy?.cost ?? 0);
}

export function skeletonFinder(model: Model, effort: Effort): SkeletonFinder {
  const { legs, cities, policies } = model;
  const { wishes } = model.problem;
  const ways = sharings(model).map((way) => cities.map((city, at) => fitterFor(city, way[at] ?? [], effort)));

  // A journey or room that breaks its part's budget by itself is never tried.
  const fares = legs.map(({ journeys }) => Math.min(...journeys.map(({ cost }) => cost)));
  const spare = (wishes.transportBudget?.amount ?? Infinity) - sum(fares, (fare) => fare);
  const affordable = legs.map(({ journeys }, at) => journeys.filter(({ cost }) => cost - (fares[at] ?? 0) <= spare));
  const isAffordable = ({ cost }: Room): boolean => cost <= (wishes.hotelBudget?.amount ?? Infinity);

  return async (drawbacks, thrift, { hotelBudget = 0, transportBudget = 0, sightsBudget = 0 } = {}) => {
    const weigh = <T extends { cost: number }>(items: T[], drawback: (item: T) => number, more = 0) =>
      items
        .map((item) => ({ item, weight: drawback(item) + item.cost * (thrift + more) }))
        .sort((a, b) => a.weight - b.weight);
    const journeys = affordable.map((some, at) =>
      weigh(some, (journey) => drawbacks.journey(journey, at), transportBudget),
    );
    const onVisits = thrift + sightsBudget;

    /** The best way on from an arrival. `onward` is in order of weight, so most of it is never tried. */
    async function bestFrom(arrival: Journey, { city, floor, fit }: Fitter, onward: (Path & { journey: Journey })[]) {
      const open = city.roomsFrom(arrival.firstNight)?.filter(isAffordable);
      const rooms = open
        ? weigh(open, (room) => drawbacks.room(room, city), hotelBudget)
        : [{ item: undefined, weight: 0 }];
      const [car] = wishes.car ? weigh(city.carsFor(arrival), drawbacks.extra) : [{ item: undefined, weight: 0 }];
      if (!car) return undefined;
      let best: Path | undefined;
      for (const next of onward) {
        for (const room of rooms) {
          const known = next.weight + room.weight + car.weight;
          if (best && known + onVisits * floor >= best.weight) break;
          await effort.pause();
          const part = fit({ city, arrival, departure: next.journey, room: room.item, car: car.item });
          const weight = known + onVisits * (part?.core.cost ?? 0);
          if (part && (!best || weight < best.weight)) best = { weight, parts: [part, ...next.parts] };
        }
      }
      return best;
    }

    const paths: Path[] = [];
    for (const fitters of ways) {
      let onward = (journeys.at(-1) ?? []).map(({ item, weight }) => ({ journey: item, weight, parts: [] as Part[] }));
      for (const [at, fitter] of [...fitters.entries()].reverse()) {
        const reached: typeof onward = [];
        for (const { item, weight } of journeys[at] ?? []) {
          const path = await bestFrom(item, fitter, onward);
          if (path) reached.push({ ...path, journey: item, weight: weight + path.weight });
        }
        onward = reached.sort((a, b) => a.weight - b.weight);
      }
      paths.push(...onward.slice(0, 1));
    }

    const { parts } = least(paths, ({ weight }) => weight) ?? {};
    const policy = wishes.insurance ? weigh(policies, drawbacks.extra)[0]?.item : undefined;
    if (!parts || (wishes.insurance && !policy)) return undefined;
    return { parts, policy, cost: fixedCost(parts, policy) + sum(parts, ({ core }) => core.cost) };
  };
}
