import { readJson } from "@/app/api/http";
import { MergeRequest, mergeProducts } from "@/lib/operator/products/merge";
import { deskRoute } from "../../../desk-route";

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) =>
  mergeProducts(runtime, actor, id, await readJson(request, MergeRequest), locale),
);
