// Calling an order's supplier, and knowing where the order stands with it.

import { DUFFEL } from "../../providers/duffel/client";
import { ORDER_TIMEOUT_MS } from "../../providers/duffel/orders";
import type { ProviderFault } from "../../providers/guard";
import { guarded, type Wire } from "../../providers/guard";
import type { TravelRuntime } from "../../runtime";
import type { OrderRow } from "../row";
import type { Supply } from "../supply";
import { refuse } from "../wording";

/** Calls the supplier. It takes no abort signal, since closing a page must not cut off the reply to a purchase. */
export function withSupplier<T>(runtime: TravelRuntime, work: (wire: Wire) => Promise<T>): Promise<T> {
  if (!runtime.config.DUFFEL_TOKEN) throw refuse.supplierNotSetUp();
  return guarded(runtime, DUFFEL, work, { timeoutMs: ORDER_TIMEOUT_MS });
}

/** Longer than any call to place an order can last. */
const ABANDONED_MS = 2 * ORDER_TIMEOUT_MS;

/**
 * An order's state at its supplier. One that is still "placing" long after the timeout is reported as unknown: the
 * process that placed it died, and the reply was lost.
 */
export function supplyOf({ supplier }: OrderRow, now: Date): Supply | undefined {
  if (!supplier) return undefined;
  const { source, state, bookingReference, sentAt = "" } = supplier;
  const isAbandoned = state === "placing" && now.getTime() - Date.parse(sentAt) > ABANDONED_MS;
  return { source, state: isAbandoned ? "unknown" : state, bookingReference };
}

/** Whether it is certain that the supplier did nothing: the request never left, or was refused outright. */
export function hadNoEffect({ kind, reply: { status } }: ProviderFault): boolean {
  if (status) return status >= 400 && status < 500 && status !== 408;
  return kind === "offline" || kind === "paused" || kind === "limited";
}

/** Throws while it is uncertain whether a ticket exists for the order, since nothing may be done to it then. */
export function checkSettled(row: OrderRow, now: Date): void {
  const state = supplyOf(row, now)?.state;
  if (state === "placing") throw refuse.beingIssued();
  if (state === "unknown") throw refuse.outcomeUnknown();
}
