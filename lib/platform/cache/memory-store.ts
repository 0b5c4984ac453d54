import { LRUCache } from "lru-cache";
import type { Store } from "./store";

const MAX_CHARACTERS = 16_000_000;
const MAX_VALUES = 10_000;
const MAX_COUNTERS = 50_000;

/** A store of bounded size in this process. Counters have their own LRU, so that large values cannot evict them. */
export function memoryStore(now: () => Date): Store {
  const values = new LRUCache<string, { value: string; until: number }>({
    max: MAX_VALUES,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ value }, key) => key.length + value.length,
  });
  const counters = new LRUCache<string, { count: number; until: number }>({ max: MAX_COUNTERS });
  const after = (seconds: number): number => now().getTime() + seconds * 1000;
  const live = <Entry extends { until: number }>(entry?: Entry): Entry | undefined =>
    entry && entry.until > after(0) ? entry : undefined;

  return {
    kind: "memory",
    get: async (key) => live(values.get(key))?.value,
    set: async (key, value, seconds) => void values.set(key, { value, until: after(seconds) }),
    async count(key, seconds) {
      const { count, until } = live(counters.get(key)) ?? { count: 0, until: after(seconds) };
      counters.set(key, { count: count + 1, until });
      return { count: count + 1, secondsLeft: Math.ceil((until - after(0)) / 1000) };
    },
    close: async () => {},
  };
}
