import { holdOrder, listOrders } from "@/lib/travel/booking";
import { HoldRequest } from "@/lib/travel/booking/order";
import { actorOf, asUserOrGuest } from "../actor";
import { readJson, requestLocale, route } from "../http";
import { idempotencyKeyOf } from "./order-route";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  return Response.json({ orders: actor ? await listOrders(runtime, actor, requestLocale(request)) : [] });
});

export const POST = route(async (request, runtime) => {
  // Read first: a form on another site arrives with no cookie, and must not replace the session with a guest's.
  const hold = await readJson(request, HoldRequest);
  return asUserOrGuest(request, runtime, async (actor) => {
    const idempotencyKey = idempotencyKeyOf(request) ?? hold.idempotencyKey;
    return Response.json(await holdOrder(runtime, actor, { ...hold, idempotencyKey }, requestLocale(request)));
  });
});
