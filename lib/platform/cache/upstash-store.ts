import { COUNT_SCRIPT, type Store, toTally } from "./store";

/** Frees the connection of a request that nobody waits for any more. */
const ABANDON_MS = 2000;

export function upstashStore(url: string, token: string): Store {
  const opening = import("@upstash/redis").then(({ Redis }) => ({
    // Wrapped, since the client answers to any name and so looks like a promise.
    client: new Redis({
      url,
      token,
      automaticDeserialization: false,
      enableTelemetry: false,
      // A retried count could land twice.
      retry: { retries: 0 },
      signal: () => AbortSignal.timeout(ABANDON_MS),
    }),
  }));
  return {
    kind: "upstash",
    get: async (key) => (await (await opening).client.get<string>(key)) ?? undefined,
    set: async (key, value, seconds) => void (await (await opening).client.set(key, value, { ex: seconds })),
    count: async (key, seconds) => toTally(await (await opening).client.eval(COUNT_SCRIPT, [key], [seconds])),
    close: async () => {},
  };
}
