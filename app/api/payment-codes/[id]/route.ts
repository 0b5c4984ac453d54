import { readCode } from "@/lib/travel/payments/codes";
import { route } from "../../http";

/** Its id cannot be guessed, and is told only with an order that has something to pay. */
export const GET = route(async (_request, { db }, { id = "" }) => {
  const { mediaType, bytes } = await readCode(db, id);
  return new Response(bytes, { headers: { "content-type": mediaType, "cache-control": "private, max-age=86400" } });
});
