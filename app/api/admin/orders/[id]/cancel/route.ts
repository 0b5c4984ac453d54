import { z } from "zod";
import { readJson } from "@/app/api/http";
import { userText } from "@/lib/platform/text/user-text";
import { cancelOrder, quoteCancellation } from "@/lib/travel/booking";
import { CancelRequest } from "@/lib/travel/booking/order";
import { readQuery } from "../../../../http";
import { deskRoute } from "../../../desk-route";

const Scope = z.object({
  lines: z
    .string()
    .transform((list) => list.split(","))
    .optional(),
  chargeFee: z.stringbool().optional(),
});

/** What canceling would cost: all of it for no fee, or `?lines=1.2,1.3&chargeFee=true`. */
export const GET = deskRoute(({ request, runtime, actor, id }) =>
  quoteCancellation(runtime, actor, id, readQuery(request, Scope)),
);

const Body = CancelRequest.extend({ reason: userText(500, 0).optional() });

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) => {
  const { reason, ...cancellation } = await readJson(request, Body);
  return cancelOrder(runtime, actor, id, cancellation, locale, reason);
});
