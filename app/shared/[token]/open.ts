import type { PricedTrip } from "@/lib/conversation/saved-trips/kept";
import { readShared } from "@/lib/conversation/saved-trips/share";
import { limitRate } from "@/lib/platform/limits/rate";
import type { Runtime } from "@/lib/runtime";
import { clientAddress } from "../../api/client-address";

/**
 * Reads a shared trip. Anyone may ask, so the page and its calendar share one rate limit for each IP address, and a
 * wrong token counts too.
 */
export async function openShared(runtime: Runtime, headers: Headers, token: string): Promise<PricedTrip | undefined> {
  await limitRate(runtime, "sharedTrips", clientAddress({ headers }, runtime.config));
  return readShared(runtime.db, token);
}
