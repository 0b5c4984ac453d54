import { digestOf } from "./digest";
import type { Store } from "./store";

const underWay = new WeakMap<Store, Map<string, Promise<string>>>();

/**
 * Caches the result of `load` as JSON, for all users. `key` is any JSON value, and must hold all that the result
 * depends on. Concurrent calls with one key share a load, so `load` must have its own deadline and not one caller's
 * signal. A failure is not cached.
 */
export async function cached<T>(
  { cache }: { cache: Store },
  key: unknown,
  seconds: number,
  load: () => Promise<T>,
): Promise<T> {
  const name = `result:${digestOf(key)}`;
  const loads = underWay.get(cache) ?? new Map<string, Promise<string>>();
  underWay.set(cache, loads);

  async function readOrLoad(): Promise<string> {
    const kept = await cache.get(name);
    if (kept !== undefined) return kept;
    const json = JSON.stringify({ value: await load() });
    await cache.set(name, json, seconds);
    return json;
  }

  const loading = loads.get(name) ?? readOrLoad().finally(() => loads.delete(name));
  loads.set(name, loading);
  return JSON.parse(await loading).value;
}
