import { isFramed } from "@/lib/identity/auth/frame-session";
import { publicUrl } from "@/lib/platform/public-url";
import { startPayment } from "@/lib/travel/booking";
import { PayRequest } from "@/lib/travel/payments/payment";
import { readJson } from "../../../http";
import { orderRoute } from "../../order-route";

export const POST = orderRoute(async ({ request, runtime, actor, id, locale }) => {
  const isPhone = /Mobi/.test(request.headers.get("user-agent") ?? "");
  const returnUrl = isFramed(request.headers) ? `${publicUrl(runtime.config)}/after-payment` : undefined;
  return Response.json(
    await startPayment(runtime, actor, id, await readJson(request, PayRequest), { locale, isPhone, returnUrl }),
  );
});
