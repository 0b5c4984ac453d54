import { NewKey } from "@/lib/identity/keys/key";
import { createKey, listKeys } from "@/lib/identity/keys/keys";
import { actorOf, asUserOrGuest } from "../actor";
import { readJson, route } from "../http";

export const GET = route(async (request, runtime) => {
  const actor = await actorOf(request, runtime);
  return Response.json({ keys: actor ? await listKeys(runtime, actor) : [] });
});

export const POST = route(async (request, runtime) => {
  const key = await readJson(request, NewKey);
  return asUserOrGuest(request, runtime, async (actor) => Response.json(await createKey(runtime, actor, key)));
});
