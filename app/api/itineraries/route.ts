import { listTrips } from "@/lib/itinerary/saved/store";
import { actorOf } from "../actor";
import { route } from "../http";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  return Response.json({ itineraries: actor ? await listTrips(runtime.db, actor.userId) : [] });
});
