import { and, eq, gte, isNotNull, type SQL } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import { KINDS } from "../../catalogue/kinds";
import { cityOf, distanceKm, type Location, placeById, toPlace, within } from "../../places";
import type { Alternative } from "../../result";
import { onSale } from "../on-sale";
import { firstThat, type Probe } from "./probe";

type End = "from" | "to" | "city";

const NEARBY_KM = 300;
const MAX_TRIES = 3;

/** The cities that products of the searched kind are in or leave from or, when `end` is "to", go to. */
async function servedCities({ runtime, criteria }: Probe, end: End, where?: SQL): Promise<Location[]> {
  const column = end === "to" ? products.toCityId : products.cityId;
  const rows = await runtime.db
    .selectDistinct({ id: column })
    .from(products)
    .where(and(onSale(runtime, criteria.query.kind), gte(products.lastDay, criteria.first), isNotNull(column), where));
  return rows.flatMap(({ id }) => placeById(id ?? "") ?? []);
}

/** The cities that could replace this end of a journey, because something runs between them and its other end. */
function joinedCities(probe: Probe, end: "from" | "to"): Promise<Location[]> {
  const { from, to } = probe.criteria;
  const joined =
    end === "to" ? from && eq(products.cityId, cityOf(from).id) : to && eq(products.toCityId, cityOf(to).id);
  return servedCities(probe, end, joined);
}

/** Cities inside an area come first, the largest first; then those outside, the nearest first. */
function nearestFirst(cities: Location[], place: Location, maxKm: number): Location[] {
  const inside = cities.filter((city) => within(city, place)).sort((a, b) => b.population - a.population);
  const outside = cities
    .filter((city) => !within(city, place) && distanceKm(city, place) <= maxKm)
    .sort((a, b) => distanceKm(a, place) - distanceKm(b, place));
  return [...inside, ...outside].filter(({ id }) => id !== place.id);
}

/** The cities in which the search has matches, such as wherever the artist performs. */
async function citiesWithMatches(probe: Probe): Promise<Location[]> {
  const offers = await probe.offers({ city: undefined });
  const ids = new Set(offers.map(({ details }) => ("city" in details ? details.city.id : null)));
  return [...ids].flatMap((id) => placeById(id ?? "") ?? []);
}

async function standIns(probe: Probe, end: End, place: Location): Promise<Location[]> {
  const { query, keywords } = probe.criteria;
  if (end !== "city") {
    // A substitute city must not lie more than half the way to the other end.
    const other = probe.criteria[end === "to" ? "from" : "to"];
    const maxKm = Math.min(NEARBY_KM, other ? distanceKm(place, other) / 2 : NEARBY_KM);
    return nearestFirst(await joinedCities(probe, end), place, maxKm);
  }
  const isParticular = query.artist || (keywords.length > 0 && !KINDS[query.kind].keywordsOptional);
  if (isParticular) return nearestFirst(await citiesWithMatches(probe), place, Number.POSITIVE_INFINITY);
  return nearestFirst(await servedCities(probe, end), place, NEARBY_KM);
}

/** For each place that was named, suggests the nearest city with which the search finds something. */
export async function otherPlaces(probe: Probe): Promise<Alternative[]> {
  const alternatives: Alternative[] = [];
  for (const arg of ["from", "to", "city"] as const) {
    const place = probe.criteria[arg];
    if (!place) continue;
    const cities = (await standIns(probe, arg, place)).slice(0, MAX_TRIES);
    const city = await firstThat(cities, ({ id }) => probe.finds({ [arg]: id }));
    if (city) alternatives.push({ change: "place", arg, place: toPlace(city, probe.locale) });
  }
  return alternatives;
}
