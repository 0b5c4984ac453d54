import { noSuchKey, revokeKey } from "@/lib/identity/keys/keys";
import { actorOf } from "../../actor";
import { route } from "../../http";

export const DELETE = route(async (request, runtime, { id = "" }) => {
  const actor = await actorOf(request, runtime);
  if (!actor) throw noSuchKey();
  await revokeKey(runtime, actor, id);
  return new Response(null, { status: 204 });
});
