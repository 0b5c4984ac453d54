import { readOrder, toCalendar } from "@/lib/travel/booking";
import { calendarFile } from "../../../calendar-file";
import { orderRoute } from "../../order-route";

export const GET = orderRoute(async ({ runtime, actor, id, locale }) => {
  const order = await readOrder(runtime, actor, id, locale);
  return calendarFile(order.reference, toCalendar(order, locale, runtime.now()));
});
