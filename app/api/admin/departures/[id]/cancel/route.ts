import { CancelDeparture, cancelDeparture, quoteDeparture } from "@/lib/operator/departures/cancel";
import { readManifest } from "@/lib/operator/departures/manifest";
import { readJson } from "../../../../http";
import { deskRoute } from "../../../desk-route";

export const maxDuration = 300;

/** What canceling would do. */
export const GET = deskRoute(({ runtime, id }) => quoteDeparture(runtime, id));

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) => {
  await cancelDeparture(runtime, actor, id, await readJson(request, CancelDeparture));
  return readManifest(runtime, actor, id, locale);
});
