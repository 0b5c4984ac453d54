import { receiveNotice } from "@/lib/travel/booking";
import { readBytes, route } from "../../http";

const MAX_NOTICE_BYTES = 512 * 1024;

/** A gateway has no session and names no origin. Its signature, over these very bytes, is what lets it in. */
export const POST = route(async (request, runtime, { gateway = "" }) => {
  const body = await readBytes(request, MAX_NOTICE_BYTES);
  return new Response(await receiveNotice(runtime, gateway, body, request.headers));
});
