import { readManifest } from "@/lib/operator/departures/manifest";
import { deskRoute } from "../../../desk-route";

/** The manifest with its document numbers. */
export const POST = deskRoute(({ runtime, actor, id, locale }) => readManifest(runtime, actor, id, locale, true));
