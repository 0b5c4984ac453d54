import { z } from "zod";
import { parseInput } from "@/lib/platform/errors";
import { readPhoto } from "@/lib/travel/photos/store";
import { route } from "../../http";

const Query = z.object({ size: z.enum(["large", "small", "preview"]).default("large") });

export const GET = route(async ({ url }, { db }, { id = "" }) => {
  const { size } = parseInput(Query, Object.fromEntries(new URL(url).searchParams));
  const { mediaType, bytes } = await readPhoto(db, id, size);
  const headers = {
    "content-type": mediaType,
    "content-length": String(bytes.length),
    // Vercel's edge keeps only what has `s-maxage`. A day there lets a deleted photo go.
    "cache-control": "public, max-age=31536000, s-maxage=86400, immutable",
  };
  return new Response(bytes, { headers });
});
