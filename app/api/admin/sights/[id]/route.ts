import { readJson } from "@/app/api/http";
import { editSight, readSight, SightEdit } from "@/lib/operator/desk/sights";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, id, locale }) => readSight(runtime.db, id, locale));

export const PATCH = deskRoute(async ({ request, runtime, actor, id, locale }) => {
  await editSight(runtime, actor, id, await readJson(request, SightEdit));
  return readSight(runtime.db, id, locale);
});
