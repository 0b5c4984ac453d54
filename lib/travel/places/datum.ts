import gcoord from "gcoord";
import { distanceKm, type Point } from "./distance";
import { townsAround } from "./table";

/** How far to look for the nearest town: enough to reach a county's seat from anywhere in Tibet. */
const REACH_DEGREES = 3;

/**
 * Where a WGS-84 point lies on a map in China's GCJ-02, which shifts the mainland alone. The library shifts a whole
 * box that takes in Seoul, Osaka and Bangkok, so the nearest town decides.
 */
export function toGcj02(point: Point): Point {
  const [nearest] = townsAround(point, REACH_DEGREES).sort((a, b) => distanceKm(a, point) - distanceKm(b, point));
  if (nearest?.country !== "CN") return point;
  const [longitude, latitude] = gcoord.transform([point.longitude, point.latitude], gcoord.WGS84, gcoord.GCJ02);
  return { latitude, longitude };
}
