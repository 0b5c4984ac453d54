import { DUFFEL } from "../../providers/duffel/client";
import { ORDER_TIMEOUT_MS } from "../../providers/duffel/orders";
import { guarded, type Wire } from "../../providers/guard";
import type { TravelRuntime } from "../../runtime";
import { decline } from "./refusals";

/** It takes no caller's signal: a page that is closed must not cut off an order's reply. */
export function withSupplier<T>(runtime: TravelRuntime, work: (wire: Wire) => Promise<T>): Promise<T> {
  if (!runtime.config.DUFFEL_TOKEN) throw decline.notSetUp();
  return guarded(runtime, DUFFEL, work, { timeoutMs: ORDER_TIMEOUT_MS });
}
