import { claimPayment } from "@/lib/travel/booking";
import { presentOrder } from "@/lib/travel/booking/present";
import { ClaimRequest } from "@/lib/travel/payments/payment";
import { readJson } from "../../../http";
import { orderRoute } from "../../order-route";

export const POST = orderRoute(async ({ request, runtime, actor, id, locale }) => {
  const row = await claimPayment(runtime, actor, id, await readJson(request, ClaimRequest));
  return Response.json(await presentOrder(runtime, row, locale));
});
