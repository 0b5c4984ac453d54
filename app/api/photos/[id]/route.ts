import { z } from "zod";
import { readPhoto } from "@/lib/travel/photos/store";
import { readQuery, route } from "../../http";

const Query = z.object({ size: z.enum(["large", "small", "preview"]).default("large") });

export const GET = route(async (request, { db }, { id = "" }) => {
  const { size } = readQuery(request, Query);
  const { mediaType, bytes } = await readPhoto(db, id, size);
  const headers = {
    "content-type": mediaType,
    "content-length": String(bytes.length),
    // Vercel's edge keeps only what has `s-maxage`. With a day, a deleted photo soon leaves it too.
    "cache-control": "public, max-age=31536000, s-maxage=86400, immutable",
  };
  return new Response(bytes, { headers });
});
