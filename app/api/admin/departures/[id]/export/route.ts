import { exportManifest, ManifestRequest } from "@/lib/operator/departures/manifest";
import { readJson } from "../../../../http";
import { csvFile, deskRoute } from "../../../desk-route";

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) => {
  const { documents } = await readJson(request, ManifestRequest);
  return csvFile("manifest.csv", await exportManifest(runtime, actor, id, locale, documents));
});
