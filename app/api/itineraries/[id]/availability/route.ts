import { checkTrip } from "@/lib/conversation/saved-trips/availability";
import { tripRoute } from "../../trip-route";

export const GET = tripRoute(async ({ runtime, actor, id, locale }) =>
  Response.json(await checkTrip(runtime, actor, id, locale)),
);
