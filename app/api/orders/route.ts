import { holdOrder, pageOrders } from "@/lib/travel/booking";
import { HoldRequest } from "@/lib/travel/booking/order";
import { actorOf, asUserOrGuest } from "../actor";
import { readJson, readQuery, requestLocale, route } from "../http";
import { OrdersQuery } from "../paging";
import { idempotencyKeyOf } from "./order-route";

export const GET = route(async (request, runtime) => {
  const query = readQuery(request, OrdersQuery);
  const actor = await actorOf(request, runtime);
  if (!actor) return Response.json({ orders: [] });
  const page = await pageOrders(runtime, actor, requestLocale(request), query);
  const isPaged = query.limit !== undefined || query.before !== undefined;
  return Response.json(isPaged ? page : { orders: page.orders });
});

export const POST = route(async (request, runtime) => {
  // Read first: a form on another site arrives with no cookie, and must not replace the session with a guest's.
  const hold = await readJson(request, HoldRequest);
  return asUserOrGuest(request, runtime, async (actor) => {
    const idempotencyKey = idempotencyKeyOf(request) ?? hold.idempotencyKey;
    return Response.json(await holdOrder(runtime, actor, { ...hold, idempotencyKey }, requestLocale(request)));
  });
});
