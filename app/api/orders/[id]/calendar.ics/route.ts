import { readOrder, toCalendar } from "@/lib/booking";
import { orderRoute } from "../../order-route";

export const GET = orderRoute(async ({ runtime, actor, id, locale }) => {
  const order = await readOrder(runtime, actor, id, locale);
  const headers = {
    "content-type": "text/calendar; charset=utf-8",
    "content-disposition": `attachment; filename="${order.reference}.ics"`,
  };
  return new Response(toCalendar(order, locale, runtime.now()), { headers });
});
