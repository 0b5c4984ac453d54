import { setImmediate } from "node:timers/promises";

const SLICE_MS = 5;
/** Timetables that one request may try in search of what it requires. A usual one tries a few hundred. */
const MAX_TRIES = 400_000;

/** Limits a solve's work, and yields to other requests. The clock decides only when to pause, never what is found. */
export interface Effort {
  tries: number;
  pause(): Promise<void> | undefined;
}

export function createEffort(signal?: AbortSignal): Effort {
  let resumed = performance.now();
  return {
    tries: MAX_TRIES,
    pause() {
      signal?.throwIfAborted();
      if (performance.now() - resumed < SLICE_MS) return undefined;
      return setImmediate().then(() => {
        resumed = performance.now();
      });
    },
  };
}
