import { deleteTraveller } from "@/lib/booking";
import { refuse } from "@/lib/booking/refusals";
import { actorOf } from "../../actor";
import { route } from "../../http";

export const DELETE = route(async (request, runtime, { id = "" }) => {
  const actor = await actorOf(request, runtime);
  if (!actor) throw refuse.noTraveller();
  await deleteTraveller(runtime, actor, id);
  return new Response(null, { status: 204 });
});
