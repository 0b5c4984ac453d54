import { cancelOrder, quoteCancellation } from "@/lib/travel/booking";
import { CancelRequest } from "@/lib/travel/booking/order";
import { readJson } from "../../../http";
import { orderRoute } from "../../order-route";

/** What canceling would cost: all of it, or `?lines=1.2,1.3`. */
export const GET = orderRoute(async ({ request, runtime, actor, id }) => {
  const named = new URL(request.url).searchParams.getAll("lines").flatMap((list) => list.split(","));
  return Response.json(await quoteCancellation(runtime, actor, id, { lines: named.length > 0 ? named : undefined }));
});

export const POST = orderRoute(async ({ request, runtime, actor, id, locale }) =>
  Response.json(await cancelOrder(runtime, actor, id, await readJson(request, CancelRequest), locale)),
);
