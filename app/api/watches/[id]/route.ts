import { noSuchWatch, stopWatches } from "@/lib/conversation/watches/store";
import { ownedRoute } from "../../actor";

export const DELETE = ownedRoute(noSuchWatch)(async ({ runtime, actor, id }) => {
  if ((await stopWatches(runtime, actor, [id])).length === 0) throw noSuchWatch();
  return new Response(null, { status: 204 });
});
