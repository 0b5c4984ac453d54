import { exportUser } from "@/lib/accounts/export";
import { refuse } from "@/lib/identity/auth/wording";
import { limitUser } from "@/lib/platform/limits/rate";
import { actorOf } from "../../actor";
import { route } from "../../http";

const HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "content-disposition": 'attachment; filename="smartvoyage.json"',
};

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  // An empty file would tell someone whose session has ended that nothing is kept of them.
  if (!actor) throw refuse.signedOut();
  // An export costs far more than other reads, so it counts as a write.
  await limitUser(runtime, "writes", actor.userId, actor.address);
  return new Response(JSON.stringify(await exportUser(runtime, actor), null, 2), { headers: HEADERS });
});
