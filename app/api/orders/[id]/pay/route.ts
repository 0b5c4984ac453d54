import { startPayment } from "@/lib/travel/booking";
import { PayRequest } from "@/lib/travel/payments/payment";
import { readJson } from "../../../http";
import { orderRoute } from "../../order-route";

export const POST = orderRoute(async ({ request, runtime, actor, id, locale }) => {
  const isPhone = /Mobi/.test(request.headers.get("user-agent") ?? "");
  return Response.json(
    await startPayment(runtime, actor, id, await readJson(request, PayRequest), { locale, isPhone }),
  );
});
