import { cached } from "@/lib/platform/cache/cached";
import { digestOf } from "@/lib/platform/cache/digest";
import type { Store } from "@/lib/platform/cache/store";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { isProviderFault } from "./fault";

/** Something that a provider said, and when. */
export interface Dated<T> {
  value: T;
  asOf: string;
}

interface Audience {
  waiting: number;
  gone: AbortController;
}

const audiences = new WeakMap<Store, Map<string, Audience>>();

/** Like `cached`, but the load is aborted once every caller who waits for it has aborted, and no sooner. */
export async function shared<T>(
  runtime: Pick<BaseRuntime, "cache">,
  key: unknown,
  seconds: number,
  signal: AbortSignal | undefined,
  load: (signal: AbortSignal) => Promise<Dated<T>>,
): Promise<Dated<T>> {
  signal?.throwIfAborted();
  const name = digestOf(key);
  const all = audiences.get(runtime.cache) ?? new Map<string, Audience>();
  const audience = all.get(name) ?? { waiting: 0, gone: new AbortController() };
  audiences.set(runtime.cache, all.set(name, audience));
  audience.waiting++;

  function leave(): void {
    if (--audience.waiting > 0) return;
    all.delete(name);
    audience.gone.abort();
  }

  const read = (): Promise<Dated<T>> => cached(runtime, key, seconds, () => load(audience.gone.signal));
  signal?.addEventListener("abort", leave);
  try {
    return await read();
  } catch (error) {
    const joinedTooLate = isProviderFault(error) && error.kind === "stopped" && !signal?.aborted;
    if (!joinedTooLate) throw error;
    return await read();
  } finally {
    signal?.removeEventListener("abort", leave);
    if (!signal?.aborted) leave();
  }
}
