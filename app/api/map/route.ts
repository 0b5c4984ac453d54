import { z } from "zod";
import { tilesOf } from "@/lib/platform/tiles";
import { toGcj02 } from "@/lib/travel/places/datum";
import { readJson, route } from "../http";

const Point = z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) });
const Body = z.object({ points: z.array(Point).max(50) });

/** What an opened map needs: its tiles, and its points in their datum. */
export const POST = route(async (request, { config }) => {
  const { points } = await readJson(request, Body);
  const tiles = tilesOf(config);
  return Response.json({ tiles, points: tiles && config.MAP_TILES_DATUM === "gcj02" ? points.map(toGcj02) : points });
});
