// The store on a Redis: over its own protocol, or over the REST API of Upstash.
import type { Store, Tally } from "./store";

/** One script, so that a counter can never be left without its expiry. */
const COUNT_SCRIPT = `local count = redis.call("INCR", KEYS[1])
if count == 1 then redis.call("EXPIRE", KEYS[1], ARGV[1]) end
return {count, redis.call("TTL", KEYS[1])}`;

function toTally(reply: unknown): Tally {
  const [count, secondsLeft] = reply as [number, number];
  return { count: Number(count), secondsLeft: Math.max(1, Number(secondsLeft)) };
}

export function redisStore(url: string): Store {
  const opening = import("ioredis").then(({ Redis }) => {
    // A command that waited for a new connection would land long after its caller gave up.
    const client = new Redis(url, { maxRetriesPerRequest: 0, enableAutoPipelining: true });
    // Each command reports its own failure.
    return client.on("error", () => {});
  });
  return {
    kind: "redis",
    get: async (key) => (await (await opening).get(key)) ?? undefined,
    set: async (key, value, seconds) => void (await (await opening).set(key, value, "EX", seconds)),
    count: async (key, seconds) => toTally(await (await opening).eval(COUNT_SCRIPT, 1, key, seconds)),
    close: async () => (await opening).disconnect(),
  };
}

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
