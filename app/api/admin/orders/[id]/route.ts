import { readOrder } from "@/lib/travel/booking";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, actor, id, locale }) => readOrder(runtime, actor, id, locale));
