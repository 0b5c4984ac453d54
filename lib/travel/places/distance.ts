import type { Location } from "./place";

export type Point = Pick<Location, "latitude" | "longitude">;

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

/** The great-circle distance. */
export function distanceKm(a: Point, b: Point): number {
  const north = Math.sin(((b.latitude - a.latitude) * RADIANS) / 2);
  const east = Math.sin(((b.longitude - a.longitude) * RADIANS) / 2);
  const haversine = north ** 2 + Math.cos(a.latitude * RADIANS) * Math.cos(b.latitude * RADIANS) * east ** 2;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
}
