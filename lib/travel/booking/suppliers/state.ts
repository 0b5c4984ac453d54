import { ORDER_TIMEOUT_MS } from "../../providers/duffel/orders";
import type { ProviderFault } from "../../providers/guard";
import type { OrderRow } from "../row";
import type { Supply } from "../supply";
import { decline } from "./refusals";

/** Longer than any call to place an order can last. */
const ABANDONED_MS = 2 * ORDER_TIMEOUT_MS;

/** An order that is still being placed long after the deadline lost its process, and with it the reply. */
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

/** Nothing may be done to an order while a ticket may or may not exist for it. */
export function checkSettled(row: OrderRow, now: Date): void {
  const state = supplyOf(row, now)?.state;
  if (state === "placing") throw decline.beingIssued();
  if (state === "unknown") throw decline.outcomeUnknown();
}
