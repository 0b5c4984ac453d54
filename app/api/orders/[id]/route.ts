import { readOrder } from "@/lib/travel/booking";
import { orderRoute } from "../order-route";

export const GET = orderRoute(async ({ runtime, actor, id, locale }) =>
  Response.json(await readOrder(runtime, actor, id, locale)),
);
