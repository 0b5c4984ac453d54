import { readJson } from "@/app/api/http";
import { resolveOrder } from "@/lib/travel/booking/issue";
import { ResolveRequest } from "@/lib/travel/booking/supply";
import { deskRoute } from "../../../desk-route";

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) =>
  resolveOrder(runtime, actor, id, await readJson(request, ResolveRequest), locale),
);
