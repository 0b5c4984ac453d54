import { deleteTrip, readTrip, saveTrip } from "@/lib/conversation/saved-trips/store";
import { tripRoute } from "../trip-route";

export const GET = tripRoute(async ({ runtime, actor, id }) =>
  Response.json(await readTrip(runtime.db, actor.userId, id)),
);

export const PUT = tripRoute(async ({ runtime, actor, id }) =>
  Response.json(await saveTrip(runtime, actor.userId, id)),
);

export const DELETE = tripRoute(async ({ runtime, actor, id }) => {
  await deleteTrip(runtime.db, actor.userId, id);
  return new Response(null, { status: 204 });
});
