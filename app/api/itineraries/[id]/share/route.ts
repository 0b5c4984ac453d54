import { revokeShare, shareTrip } from "@/lib/conversation/saved-trips/share";
import { tripRoute } from "../../trip-route";

export const PUT = tripRoute(async ({ runtime, actor, id }) =>
  Response.json(await shareTrip(runtime, actor.userId, id)),
);

export const DELETE = tripRoute(async ({ runtime, actor, id }) => {
  await revokeShare(runtime.db, actor.userId, id);
  return new Response(null, { status: 204 });
});
