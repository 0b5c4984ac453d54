import { summarise } from "@/lib/conversation/saved-trips/kept";
import { listTrips } from "@/lib/conversation/saved-trips/store";
import { actorOf } from "../actor";
import { route } from "../http";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  const saved = actor ? await listTrips(runtime.db, actor.userId) : [];
  return Response.json({ itineraries: saved.map(summarise) });
});
