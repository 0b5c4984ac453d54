import type { Config } from "@/lib/platform/config";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Location } from "../places";
import { chinaRail } from "./china-rail";
import { duffel } from "./duffel";
import { guarded } from "./guard";
import { type Dated, shared } from "./guard/shared";
import type { Outside } from "./guard/wire";
import { kiwi } from "./kiwi";
import type { LiveListing, LiveResult, Provider } from "./provider";
import { ticketmaster } from "./ticketmaster";
import { trivago } from "./trivago";

const PROVIDERS: Provider[] = [chinaRail, duffel, kiwi, ticketmaster, trivago];

/** The providers of offers that the settings turn on. */
export function providersOf(config: Config): Provider[] {
  return PROVIDERS.filter(({ setting }) => config[setting]);
}

/** Searches a provider. The answer is cached, and serves everyone who asks the same while it is fresh. */
export function searchProvider(
  runtime: Outside & Pick<BaseRuntime, "cache">,
  provider: Provider,
  ask: object,
  stop?: AbortSignal,
): Promise<Dated<LiveResult>> {
  return shared(runtime, [provider.id, ask], provider.freshSeconds, stop, async (signal) => ({
    value: await guarded(runtime, provider, (wire) => provider.search(ask, wire), { signal }),
    asOf: runtime.now().toISOString(),
  }));
}

/** Asks a provider for its own journeys with a change. The answer is cached like that of `searchProvider`. */
export function searchChanges(
  runtime: Outside & Pick<BaseRuntime, "cache">,
  provider: Provider,
  ask: object,
  via: Location | undefined,
  stop?: AbortSignal,
): Promise<Dated<LiveListing[][]>> {
  return shared(runtime, [provider.id, "changes", ask, via?.id], provider.freshSeconds, stop, async (signal) => ({
    value: await guarded(runtime, provider, async (wire) => provider.changes?.(ask, via, wire) ?? [], { signal }),
    asOf: runtime.now().toISOString(),
  }));
}
