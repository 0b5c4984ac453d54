import { deleteTraveller, editTraveller } from "@/lib/travel/booking";
import { NewTraveller } from "@/lib/travel/booking/order";
import { refuse } from "@/lib/travel/booking/wording";
import { actorOf } from "../../actor";
import { readJson, route } from "../../http";

export const PATCH = route(async (request, runtime, { id = "" }) => {
  const actor = await actorOf(request, runtime);
  if (!actor) throw refuse.noTraveller();
  return Response.json(await editTraveller(runtime, actor, id, await readJson(request, NewTraveller)));
});

export const DELETE = route(async (request, runtime, { id = "" }) => {
  const actor = await actorOf(request, runtime);
  if (!actor) throw refuse.noTraveller();
  await deleteTraveller(runtime, actor, id);
  return new Response(null, { status: 204 });
});
