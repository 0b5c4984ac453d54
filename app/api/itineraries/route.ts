import { summarise } from "@/lib/itinerary/saved/kept";
import { listTrips } from "@/lib/itinerary/saved/store";
import { actorOf } from "../actor";
import { route } from "../http";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  const saved = actor ? await listTrips(runtime.db, actor.userId) : [];
  return Response.json({ itineraries: saved.map(summarise) });
});
