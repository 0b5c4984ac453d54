import { summarise } from "@/lib/travel/itinerary/saved/kept";
import { listTrips } from "@/lib/travel/itinerary/saved/store";
import { actorOf } from "../actor";
import { route } from "../http";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  const saved = actor ? await listTrips(runtime.db, actor.userId) : [];
  return Response.json({ itineraries: saved.map(summarise) });
});
