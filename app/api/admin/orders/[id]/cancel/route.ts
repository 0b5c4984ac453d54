import { cancelOrder } from "@/lib/booking";
import { deskRoute } from "../../../desk-route";

export const POST = deskRoute(({ runtime, actor, id, locale }) => cancelOrder(runtime, actor, id, {}, locale));
