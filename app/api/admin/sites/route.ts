import { z } from "zod";
import { readJson } from "@/app/api/http";
import { addSite, removeSite } from "@/lib/operator/desk/sites";
import { listSites } from "@/lib/platform/sites";
import { userText } from "@/lib/platform/text/user-text";
import { deskRoute } from "../desk-route";

const Site = z.object({ address: userText(2000, 0) });

export const GET = deskRoute(async ({ runtime }) => ({
  origins: await listSites(runtime.db),
  publicUrl: runtime.config.PUBLIC_URL,
}));

export const POST = deskRoute(async ({ request, runtime, actor }) => ({
  origin: await addSite(runtime, actor, (await readJson(request, Site)).address),
}));

export const DELETE = deskRoute(async ({ request, runtime, actor }) => {
  await removeSite(runtime, actor, (await readJson(request, Site)).address);
  return {};
});
