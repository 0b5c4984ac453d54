import { readJson } from "@/app/api/http";
import { cancelOrder, quoteCancellation } from "@/lib/travel/booking";
import { CancelRequest } from "@/lib/travel/booking/order";
import { deskRoute } from "../../../desk-route";

export const GET = deskRoute(({ runtime, actor, id }) => quoteCancellation(runtime, actor, id));

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) =>
  cancelOrder(runtime, actor, id, await readJson(request, CancelRequest), locale),
);
