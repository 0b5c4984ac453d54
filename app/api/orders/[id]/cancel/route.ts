import { cancelOrder, quoteCancellation } from "@/lib/travel/booking";
import { CancelRequest } from "@/lib/travel/booking/order";
import { readJson } from "../../../http";
import { orderRoute } from "../../order-route";

/** What canceling would cost. */
export const GET = orderRoute(async ({ runtime, actor, id }) =>
  Response.json(await quoteCancellation(runtime, actor, id)),
);

export const POST = orderRoute(async ({ request, runtime, actor, id, locale }) =>
  Response.json(await cancelOrder(runtime, actor, id, await readJson(request, CancelRequest), locale)),
);
