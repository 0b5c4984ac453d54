import { readCode } from "@/lib/travel/payments/codes";
import { route } from "../../http";

/** The picture of a payment QR code. It needs no session: its id cannot be guessed, and only an unpaid order gives it. */
export const GET = route(async (_request, { db }, { id = "" }) => {
  const { mediaType, bytes } = await readCode(db, id);
  return new Response(bytes, { headers: { "content-type": mediaType, "cache-control": "private, max-age=86400" } });
});
