// What the routes of a traveller's trips give. Pages import this file, so it brings in nothing of the server's.
import type { Money } from "@/lib/platform/money";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { entriesOf, type Itinerary, type NoTrip } from "@/lib/travel/itinerary/itinerary";

export interface PricedTrip {
  trip: Itinerary;
  /** The sources of the trip's entries and of its forecast. */
  sources: string[];
  /** When the trip's prices were read. */
  asOf: string;
}

/** A trip of the traveller's own: one that they have saved, or else one that a reply has shown them. */
export interface KeptTrip extends PricedTrip {
  savedAt?: string;
  /** The path of its read-only page, while it is shared. */
  sharePath?: string;
}

/** A saved trip as a list shows it. */
export type TripSummary = Pick<Itinerary, "id" | "style" | "revises" | "wishes" | "total"> &
  Omit<KeptTrip, "trip"> & { hasSample: boolean };

export function sourcesOf(trip: Itinerary): string[] {
  return [...new Set(entriesOf(trip).flatMap(({ source }) => source ?? []))];
}

export function summarise({ trip, ...kept }: KeptTrip): TripSummary {
  const { id, style, revises, wishes, total } = trip;
  return { id, style, revises, wishes, total, hasSample: sourcesOf(trip).includes("sample"), ...kept };
}

/** How an entry that can be held stands now. */
export type Standing = { ref: string } & (
  | { state: "available"; price: Money; offer: Offer }
  /** The traveller holds it or has booked it already. */
  | { state: "ordered"; orderId: string; reference: string }
  | { state: "sold_out" | "too_late" }
);

export interface Availability {
  standings: Standing[];
  /** Orders with something else of the same kind on the same day, as an earlier version of the trip leaves behind. */
  clashes: { orderId: string; reference: string }[];
  /** The same trip with something else in place of what has sold out; or why there is none. */
  replacement?: Itinerary;
  noTrip?: NoTrip;
}
