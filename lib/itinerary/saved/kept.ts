// What the routes of a traveller's trips give. Pages import this file, so it brings in nothing of the server's.
import type { Money } from "../../money";
import type { Itinerary, NoTrip } from "../itinerary";

export interface PricedTrip {
  trip: Itinerary;
  /** When its prices were read. */
  asOf: string;
}

/** A trip of the traveller's own: one that they have saved, or else one that a reply has shown them. */
export interface KeptTrip extends PricedTrip {
  savedAt?: string;
  /** The path of its read-only page, while it is shared. */
  sharePath?: string;
}

/** How an entry that can be held stands now. */
export type Standing = { ref: string } & (
  | { state: "available"; price: Money }
  /** The traveller holds it or has booked it already. */
  | { state: "ordered"; orderId: string; reference: string }
  | { state: "sold_out" | "too_late" }
);

export interface Availability {
  standings: Standing[];
  /** The same trip with something else in place of what has sold out; or why there is none. */
  replacement?: Itinerary;
  noTrip?: NoTrip;
}
