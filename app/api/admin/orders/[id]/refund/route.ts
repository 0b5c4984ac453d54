import { readJson } from "@/app/api/http";
import { approveRefund } from "@/lib/travel/booking";
import { presentOrder } from "@/lib/travel/booking/present";
import { RefundRequest } from "@/lib/travel/payments/payment";
import { deskRoute } from "../../../desk-route";

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) =>
  presentOrder(runtime, await approveRefund(runtime, actor, id, await readJson(request, RefundRequest)), locale),
);
