import { noSuchConnection, revokeConnection } from "@/lib/identity/oauth/connections";
import { ownedRoute } from "../../actor";

export const DELETE = ownedRoute(noSuchConnection)(async ({ runtime, actor, id }) => {
  await revokeConnection(runtime, actor, id);
  return new Response(null, { status: 204 });
});
