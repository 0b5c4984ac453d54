import { readJson } from "@/app/api/http";
import { readBranded, ShopChanges, updateShop } from "@/lib/travel/shop";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(async ({ runtime }) => ({
  ...(await readBranded(runtime.db)),
  hasSample: runtime.config.SAMPLE_DATA,
}));

export const PATCH = deskRoute(async ({ request, runtime, actor }) =>
  updateShop(runtime, actor, await readJson(request, ShopChanges)),
);
