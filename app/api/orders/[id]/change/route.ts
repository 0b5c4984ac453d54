import { z } from "zod";
import { findChanges, holdChange } from "@/lib/travel/booking";
import { ChangeRequest } from "@/lib/travel/booking/order";
import { readJson, readQuery } from "../../../http";
import { idempotencyKeyOf, orderRoute } from "../../order-route";

const Query = ChangeRequest.pick({ date: true, endDate: true, seat: true }).extend({
  item: z.coerce.number().optional(),
  anyDeparture: z.stringbool().optional(),
});

/** The offers that an item could be changed to. */
export const GET = orderRoute(async ({ request, runtime, actor, id, locale }) => {
  const query = readQuery(request, Query);
  return Response.json({ offers: await findChanges(runtime, actor, id, query, locale) });
});

/** Holds the replacement. Confirming that hold makes the change. */
export const POST = orderRoute(async ({ request, runtime, actor, id, locale }) => {
  const change = { ...(await readJson(request, ChangeRequest)), idempotencyKey: idempotencyKeyOf(request) };
  return Response.json(await holdChange(runtime, actor, id, change, locale));
});
