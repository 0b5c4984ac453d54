import type { Locale } from "@/lib/platform/locale";
import type { OfferQuery } from "../catalogue/query";
import type { TravelRuntime } from "../runtime";
import { searchOffers } from "../search";
import { findConnections } from "./connections";
import type { Problem } from "./problem";
import { legsWithoutDirect, searchesFor } from "./route";
import { findSightOptions } from "./sight-options";
import type { Wishes } from "./wishes";

/** Builds a problem straight from the inventory and the providers, with no agents and no forecast. */
export async function gather(
  runtime: TravelRuntime,
  wishes: Wishes,
  locale: Locale,
  more: OfferQuery[] = [],
): Promise<Problem> {
  const [sights, searches] = await Promise.all([
    findSightOptions(runtime, wishes, locale),
    Promise.allSettled([...searchesFor(wishes), ...more].map((query) => searchOffers(runtime, query, locale))),
  ]);
  // One provider may fail while the others still make a trip.
  const failures = searches.filter((search) => search.status === "rejected");
  if (failures.length === searches.length) throw failures[0]?.reason;
  const offers = searches.flatMap((search) => (search.status === "fulfilled" ? search.value.items : []));
  const changes = await Promise.allSettled(
    legsWithoutDirect(wishes, offers).map((leg) => findConnections(runtime, leg, wishes, locale)),
  );
  const connections = changes.flatMap((search) =>
    search.status === "fulfilled" ? search.value.items.map(({ legs }) => legs) : [],
  );
  return { wishes, locale, now: runtime.now().toISOString(), offers, connections, sights, forecasts: {} };
}
