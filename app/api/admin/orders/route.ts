import { OrderQuery, searchOrders } from "@/lib/operator/desk/orders";
import { deskRoute, readQuery } from "../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  searchOrders(runtime, readQuery(request, OrderQuery), locale),
);
