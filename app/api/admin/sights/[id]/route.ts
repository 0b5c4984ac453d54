import { readJson } from "@/app/api/http";
import { editSight, SightEdit } from "@/lib/desk/sights";
import { deskRoute } from "../../desk-route";

export const PATCH = deskRoute(async ({ request, runtime, actor, id }) => {
  await editSight(runtime, actor, id, await readJson(request, SightEdit));
  return new Response(null, { status: 204 });
});
