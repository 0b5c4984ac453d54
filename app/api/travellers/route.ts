import { addTraveller, listTravellers } from "@/lib/travel/booking";
import { NewTraveller } from "@/lib/travel/booking/order";
import { actorOf, asUserOrGuest } from "../actor";
import { readJson, route } from "../http";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  return Response.json({ travellers: actor ? await listTravellers(runtime, actor) : [] });
});

export const POST = route(async (request, runtime) => {
  const traveller = await readJson(request, NewTraveller);
  return asUserOrGuest(request, runtime, async (actor) => Response.json(await addTraveller(runtime, actor, traveller)));
});
