// Checks what of a trip is still on sale, before the "Book all" button holds anything. The hold itself is an ordinary
// order, which checks again.

import type { Actor } from "@/lib/identity/audit/record";
import { AppError, isAppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { dayOf } from "@/lib/platform/time";
import { listOrders } from "@/lib/travel/booking";
import type { HoldRequest, Order } from "@/lib/travel/booking/order";
import { readSupplierOffer } from "@/lib/travel/booking/suppliers/offer";
import { hasLeft } from "@/lib/travel/booking/timing";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { readOffer } from "@/lib/travel/inventory/read-offer";
import { type Entry, entriesOf, type Itinerary, isHeldTogether } from "@/lib/travel/itinerary/itinerary";
import { replaceSoldOut } from "@/lib/travel/itinerary/replace";
import { USUAL_CHILD_AGE } from "@/lib/travel/providers/provider";
import type { TravelRuntime } from "@/lib/travel/runtime";
import type { Availability, KeptTrip, Standing } from "./kept";
import { readTrip, replaceTrip } from "./store";

export async function checkTrip(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  locale: Locale,
): Promise<Availability> {
  const { trip } = await readTrip(runtime.db, actor.userId, id);
  // Orders are listed first, since that gives back the stock of holds that have run out.
  const orders = await listOrders(runtime, actor, undefined, { only: "live" });
  const holdable = entriesOf(trip).filter(({ offerId }) => offerId);
  const standings = await Promise.all(holdable.map((entry) => standingOf(runtime, entry, orders)));
  const clashes = orders
    .filter(({ items }) => items.some(({ offer }) => isRival(offer, trip)))
    .map(({ id: orderId, reference }) => ({ orderId, reference }));
  const soldOut = standings.filter(({ state }) => state === "sold_out").map(({ ref }) => ref);
  if (soldOut.length === 0 || standings.some(({ state }) => state === "too_late")) return { standings, clashes };
  const { trips, noTrip } = await replaceSoldOut(runtime, trip, soldOut, locale);
  return { standings, clashes, replacement: trips[0], noTrip };
}

function isRival({ id, kind, start }: Offer, trip: Itinerary): boolean {
  const own = entriesOf(trip).flatMap(({ offer }) => offer ?? []);
  const sortOf = (one: Offer["kind"]): string => (one === "flight" ? "train" : one);
  const alike = own.filter((offer) => sortOf(offer.kind) === sortOf(kind) && dayOf(offer.start) === dayOf(start));
  return alike.length > 0 && alike.every((offer) => offer.id !== id);
}

async function standingOf(runtime: TravelRuntime, entry: Entry, orders: Order[]): Promise<Standing> {
  const { ref, offerId = ref, count = 1, children } = entry;
  const order = orders.find(({ items }) => items.some((item) => item.offer.id === offerId && item.count >= count));
  if (order) return { ref, state: "ordered", orderId: order.id, reference: order.reference };
  if (entry.offer && hasLeft(entry.offer, runtime.now())) return { ref, state: "too_late" };
  const offer = isHeldTogether(entry)
    ? await readOffer(runtime, offerId, "en")
    : await askSupplier(runtime, { offerId, count, children });
  if (!offer || (offer.available ?? count) < count) return { ref, state: "sold_out" };
  return { ref, state: "available", price: offer.price, offer };
}

async function askSupplier(runtime: TravelRuntime, item: HoldRequest["items"][number]): Promise<Offer | undefined> {
  try {
    // A hold needs the ages, but a look at the price can do without, as the search did.
    const { children } = item;
    const aged = { ...item, children: children?.map((age) => age ?? USUAL_CHILD_AGE) };
    const offer = (await readSupplierOffer(runtime, { items: [aged] }))?.en;
    return offer && { ...offer, partyPrice: offer.partyPrice && { ...offer.partyPrice, children } };
  } catch (error) {
    if (isAppError(error) && error.code === "not_found") return undefined;
    throw error;
  }
}

/** Takes the replacement that the traveller was shown, and no other. */
export async function acceptReplacement(
  runtime: TravelRuntime,
  actor: Actor,
  id: string,
  replacementId: string,
  locale: Locale,
): Promise<KeptTrip> {
  const { replacement } = await checkTrip(runtime, actor, id, locale);
  if (replacement?.id !== replacementId) {
    throw new AppError("conflict", {
      zh: "余量又有变化，请看最新的情况",
      en: "What is on sale has changed again; look at how it stands now",
    });
  }
  return replaceTrip(runtime, actor.userId, id, replacement);
}
