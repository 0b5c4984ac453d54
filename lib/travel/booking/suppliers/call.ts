import { DUFFEL } from "../../providers/duffel/client";
import { ORDER_TIMEOUT_MS } from "../../providers/duffel/orders";
import { guarded, type Wire } from "../../providers/guard";
import type { TravelRuntime } from "../../runtime";
import { decline } from "./refusals";

/** Calls the supplier. It takes no abort signal, since closing a page must not cut off the reply to a purchase. */
export function withSupplier<T>(runtime: TravelRuntime, work: (wire: Wire) => Promise<T>): Promise<T> {
  if (!runtime.config.DUFFEL_TOKEN) throw decline.notSetUp();
  return guarded(runtime, DUFFEL, work, { timeoutMs: ORDER_TIMEOUT_MS });
}
