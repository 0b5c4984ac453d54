import { setFlagsFromString } from "node:v8";

const GROWTH_PERCENT = 40;
/** Leaves the choice to V8. */
const USUAL = 0;

let running = 0;

/**
 * On a machine with much memory, V8 lets the heap grow to four times what is live before it collects. With a large
 * file live, that is hundreds of megabytes of rows that are already saved.
 */
export async function* withTightHeap<Event>(work: AsyncGenerator<Event>): AsyncGenerator<Event> {
  if (running++ === 0) setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
  try {
    yield* work;
  } finally {
    if (--running === 0) setFlagsFromString(`--heap-growing-percent=${USUAL}`);
  }
}
