import { COUNT_SCRIPT, type Store, toTally } from "./store";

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
