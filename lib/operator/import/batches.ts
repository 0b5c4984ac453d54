import { setImmediate } from "node:timers/promises";

const BATCH = 500;

/** Hands out a long list in parts, and lets the server answer other requests between them. */
export async function* inBatches<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) {
    yield items.slice(start, start + BATCH);
    await setImmediate();
  }
}
