import { createRegistry, type Registry } from "@/lib/conversation/coordinator/registry";
import type { Listings } from "@/lib/protocols/remote/directory";
import { account } from "./account/agent";
import { hotel } from "./hotel/agent";
import { itinerary } from "./itinerary/agent";
import { knowledge } from "./knowledge/agent";
import { type Surroundings, withRemotes } from "./remote/registry";
import { screen } from "./screen/agent";
import { skillRunner } from "./specialist/run-alone";
import { ticket } from "./ticket/agent";
import { trip } from "./trip/agent";
import { weather } from "./weather/agent";

/** The built-in agents. */
export const registry: Registry = createRegistry([
  weather,
  ticket,
  trip,
  hotel,
  itinerary(skillRunner(registryOf)),
  knowledge,
  account,
  screen,
]);

const merged = new WeakMap<Listings, Registry>();

/**
 * The built-in agents plus the remote ones of the `AGENTS` setting. The same object is returned until a remote agent's
 * skills change.
 */
export async function registryOf(surroundings: Surroundings): Promise<Registry> {
  if (!surroundings.config.AGENTS) return registry;
  const listings = await surroundings.remotes.listings();
  const all = merged.get(listings) ?? withRemotes(registry, listings, surroundings);
  merged.set(listings, all);
  return all;
}
