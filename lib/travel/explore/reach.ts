// Where one can go from a city, and roughly how fast and for how much. Two queries cover every place.
import { and, eq, gte, isNull, lte, min, or, type SQL, sql } from "drizzle-orm";
import { fares, products } from "@/db/schema/inventory";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays } from "@/lib/platform/time";
import { destinations } from "../destinations/destinations";
import { TRAIN_NUMBERS } from "../inventory/limits";
import { onSale } from "../inventory/on-sale";
import { MAX_DAYS } from "../itinerary/wishes";
import { distanceKm, type Location, placeById } from "../places";
import { providersOf } from "../providers";
import { type ExploreCriteria, USUAL_LENGTHS, worthwhile } from "./criteria";

export interface Reach {
  city: Location;
  /** The minutes of the fastest way there. */
  minutes: number;
  /** The lowest fare one way, and the lowest rate of a room. Neither is known where only a provider sells. */
  fare?: Money;
  room?: Money;
}

export interface Reachable {
  cities: Map<string, Reach>;
  /** The sources of the timetables. */
  sources: string[];
  /** Whether a night in this city may be on sale. */
  hasRooms(city: Location): boolean;
}

const [SHORTEST_FLIGHT_KM, LONGEST_TRAIN_KM] = [350, 1200];

/** The trains and flights on sale that the mode and the hours allow. */
export function journeysAllowed(runtime: BaseRuntime, { query: { mode, hours } }: ExploreCriteria): SQL | undefined {
  const isFast = mode === "high_speed" ? sql`${products.code} ~ ${TRAIN_NUMBERS.get(mode)?.source}` : undefined;
  return and(
    or(
      mode === "flight" ? undefined : and(onSale(runtime, "train"), isFast),
      mode && mode !== "flight" ? undefined : onSale(runtime, "flight"),
    ),
    hours ? lte(products.minutes, Math.floor(hours * 60)) : undefined,
  );
}

/** The one mode that providers are asked for between two cities, if any may serve. */
export function liveMode(
  { config }: BaseRuntime,
  { query }: ExploreCriteria,
  from: Location,
  to: Location,
): "train" | "flight" | undefined {
  const served = providersOf(config).map(({ kind }) => kind);
  const km = distanceKm(from, to);
  const mayFly = served.includes("flight") && (query.mode ?? "flight") === "flight" && km >= SHORTEST_FLIGHT_KM;
  // The one provider of trains is China's railway.
  const mayRide = served.includes("train") && query.mode !== "flight" && from.country === "CN" && to.country === "CN";
  if (mayRide && (km <= LONGEST_TRAIN_KM || !mayFly)) return "train";
  return mayFly ? "flight" : undefined;
}

export async function findReach(runtime: BaseRuntime, criteria: ExploreCriteria): Promise<Reachable> {
  const { from, first, last, query } = criteria;
  const runs = and(lte(products.firstDay, addDays(last, MAX_DAYS)), gte(products.lastDay, first));
  // The lowest fare is taken from reasonably quick services, since a day and a night on a hard seat is no way to spend
  // a weekend.
  const isBrisk = lte(products.minutes, worthwhile(criteria.days ?? USUAL_LENGTHS[0]));
  const lowest = (where?: SQL) =>
    runtime.db
      .select({
        cityId: products.cityId,
        source: products.source,
        currency: fares.currency,
        amount: sql`coalesce(min(${fares.price}) filter (where ${isBrisk}), min(${fares.price}))`.mapWith(Number),
        minutes: min(products.minutes).mapWith(Number),
      })
      .from(products)
      .innerJoin(fares, and(eq(fares.productId, products.id), eq(fares.onSale, true)))
      .where(and(where, runs))
      .groupBy(products.cityId, products.source, fares.currency);
  const [ways, rooms] = await Promise.all([
    // Journeys home are read rather than journeys out: the index starts with the destination, and every trip needs one.
    lowest(and(journeysAllowed(runtime, criteria), eq(products.toCityId, from.id))),
    lowest(and(onSale(runtime, "hotel"), isNull(products.toCityId))),
  ]);

  const rates = new Map(rooms.map(({ cityId, amount, currency }) => [cityId, { amount, currency }]));
  const cities = new Map<string, Reach>();
  for (const { cityId, minutes, amount, currency } of ways.sort((a, b) => b.amount - a.amount)) {
    const city = placeById(cityId ?? "");
    const fastest = Math.min(minutes, cities.get(cityId ?? "")?.minutes ?? minutes);
    if (city) cities.set(city.id, { city, minutes: fastest, fare: { amount, currency }, room: rates.get(city.id) });
  }
  const served = providersOf(runtime.config).map(({ kind }) => kind);
  for (const { city } of served.length > 0 ? destinations().values() : []) {
    const mode = city.id === from.id ? undefined : liveMode(runtime, criteria, from, city);
    const minutes =
      mode && Math.round(mode === "train" ? distanceKm(from, city) / 3.5 : 45 + distanceKm(from, city) / 13.5);
    if (minutes && minutes <= (query.hours ?? Infinity) * 60 && minutes < (cities.get(city.id)?.minutes ?? Infinity))
      cities.set(city.id, { city, minutes, room: rates.get(city.id) });
  }
  return {
    cities,
    sources: [...new Set(ways.map(({ source }) => source))],
    hasRooms: ({ id }) => served.includes("hotel") || rates.has(id),
  };
}
