import { listConnections } from "@/lib/identity/oauth/connections";
import { actorOf } from "../actor";
import { route } from "../http";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  return Response.json({ connections: actor ? await listConnections(runtime, actor) : [] });
});
