// Places to eat near each day's visits. They are added to a finished trip, and change neither its clock nor its total.
import { setTimeout as sleep } from "node:timers/promises";
import type { Locale } from "@/lib/platform/locale";
import { GUIDE_SOURCE } from "../guides/api";
import { clipped } from "../guides/article";
import { findListed } from "../guides/listings";
import { findSights } from "../inventory/sights";
import { distanceKm, type Location, placeById } from "../places";
import type { TravelRuntime } from "../runtime";
import type { Itinerary, PlaceToEat, Point, TripDay } from "./itinerary";
import { mapLink } from "./map-link";

type Eatery = Omit<PlaceToEat, "near" | "km"> & { point: Point };

const WALK_KM = 1.5;
const A_DAY = 3;
const MAX_ABOUT = 140;
/** How long a trip waits for the guide. A slower guide is still fetched, and is cached for the next trip. */
const PATIENCE_MS = 2500;
const FOOD = /美食|小吃|餐|food|snack|restaurant/i;

async function eateriesIn(runtime: TravelRuntime, city: Location, locale: Locale): Promise<Eatery[]> {
  const [sights, listed] = await Promise.all([
    findSights(runtime, city.id, ""),
    Promise.race([findListed(runtime, city, "food", locale), sleep(PATIENCE_MS, [], { ref: false })]),
  ]);
  // Food streets and markets: sights tagged as food with free entry. A beer museum has the tag too, but charges.
  const own = sights.flatMap(({ sight: { name, source, tags, price, latitude, longitude } }) =>
    latitude !== null && longitude !== null && price === 0 && tags?.some(({ zh, en }) => FOOD.test(zh + en))
      ? { name: name[locale], source, point: { latitude, longitude } }
      : [],
  );
  const guided = listed.map(({ name, about, hours, price, point, url }) => ({
    ...{ name, hours, price, point, url, source: GUIDE_SOURCE },
    about: about && clipped(about, MAX_ABOUT),
  }));
  return [...own, ...guided];
}

/** A day's places to eat: the nearest to each visit in turn, so that they are spread over the day. */
function placesNear({ entries }: TripDay, eateries: Eatery[], city: Location, locale: Locale): PlaceToEat[] {
  const visits = entries.filter(({ kind }) => kind === "sight");
  const unvisited = eateries.filter(({ name }) => !visits.some(({ title }) => title === name));
  const pairs = visits.flatMap(({ title, point }) =>
    unvisited
      .map((eatery) => ({ eatery, near: title, km: point ? distanceKm(point, eatery.point) : Infinity }))
      .filter(({ km }) => km <= WALK_KM)
      .sort((a, b) => a.km - b.km)
      .map((pair, rank) => ({ ...pair, rank })),
  );
  const closest = pairs.filter((pair) => !pairs.some((other) => other.eatery === pair.eatery && other.km < pair.km));
  return [...new Map(closest.sort((a, b) => a.rank - b.rank).map((pair) => [pair.eatery, pair])).values()]
    .slice(0, A_DAY)
    .map(({ eatery: { point, ...eatery }, near, km }) => ({
      ...eatery,
      near,
      km: Math.max(0.1, Math.round(10 * km) / 10),
      mapUrl: mapLink({ kind: "sight", title: eatery.name, point }, city, locale),
    }));
}

export async function withPlacesToEat(
  runtime: TravelRuntime,
  trips: Itinerary[],
  locale: Locale,
): Promise<Itinerary[]> {
  const hasVisits = ({ entries }: TripDay): boolean => entries.some(({ kind, point }) => kind === "sight" && point);
  const ids = new Set(trips.flatMap(({ days }) => days.filter(hasVisits).map(({ city }) => city.id ?? "")));
  const cities = [...ids].flatMap((id) => placeById(id) ?? []);
  const eateries = (await Promise.all(cities.map((city) => eateriesIn(runtime, city, locale)))).flat();
  const fed = (day: TripDay): TripDay => {
    const city = cities.find(({ id }) => id === day.city.id);
    const placesToEat = city ? placesNear(day, eateries, city, locale) : [];
    return placesToEat.length > 0 ? { ...day, placesToEat } : day;
  };
  return trips.map((trip) => ({ ...trip, days: trip.days.map(fed) }));
}
