import { readManifest } from "@/lib/operator/departures/manifest";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, actor, id, locale }) => readManifest(runtime, actor, id, locale));
