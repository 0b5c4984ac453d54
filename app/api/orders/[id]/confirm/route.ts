import { confirmOrder } from "@/lib/travel/booking";
import { ConfirmRequest } from "@/lib/travel/booking/order";
import { readJson } from "../../../http";
import { orderRoute } from "../../order-route";

export const POST = orderRoute(async ({ request, runtime, actor, id, locale }) =>
  Response.json(await confirmOrder(runtime, actor, id, await readJson(request, ConfirmRequest), locale)),
);
