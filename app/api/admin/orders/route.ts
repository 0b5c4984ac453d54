import { OrderQuery, readDeskOrder, searchOrders } from "@/lib/operator/desk/orders";
import { bookByPhone } from "@/lib/travel/booking";
import { PhoneBooking } from "@/lib/travel/booking/by-phone";
import { readJson, readQuery } from "../../http";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  searchOrders(runtime, readQuery(request, OrderQuery), locale),
);

/** A booking taken by phone. */
export const POST = deskRoute(async ({ request, runtime, actor, locale }) => {
  const { id } = await bookByPhone(runtime, actor, await readJson(request, PhoneBooking));
  return readDeskOrder(runtime, actor, id, locale);
});
