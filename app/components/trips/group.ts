import { type Order, standingItems } from "@/lib/travel/booking/order";

const startOf = (order: Order): number => Math.min(...standingItems(order).map(({ offer }) => Date.parse(offer.start)));
const endOf = (order: Order): number => Math.max(...standingItems(order).map(({ offer }) => Date.parse(offer.end)));

/** A trip is upcoming, soonest first, until its last item ends. What was canceled or has expired stays newest first. */
export function groupTrips(orders: Order[], now: number): Record<"held" | "upcoming" | "past" | "ended", Order[]> {
  const confirmed = orders
    .filter(({ status }) => status === "confirmed" || status === "requested")
    .sort((a, b) => startOf(a) - startOf(b));
  return {
    held: orders.filter(({ status }) => status === "held"),
    upcoming: confirmed.filter((order) => endOf(order) > now),
    past: confirmed.filter((order) => endOf(order) <= now).reverse(),
    ended: orders.filter(({ status }) => status === "canceled" || status === "expired"),
  };
}
