// A hold is weighed against the orders that the user has, so that nothing is booked twice by accident.

import { findShown, isOffer } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Dispatch, Outcome } from "@/lib/conversation/coordinator/task";
import { dayOf, daysBetween } from "@/lib/platform/time";
import type { Order } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { linesOf } from "../offers/items";
import type { Situation } from "../situation/situation";
import { book } from "./book";
import { offerInWords } from "./order-items";
import { orders } from "./orders";
import { ORDER_WORDING } from "./wording";

/** The same kind of thing on the same route, or in the same city. */
export function isCounterpart(a: Offer, b: Offer): boolean {
  const placesOf = ({ details }: Offer): string =>
    "from" in details ? `${details.from.city.id} ${details.to.city.id}` : "city" in details ? `${details.city.id}` : "";
  return a.kind === b.kind && placesOf(a) === placesOf(b);
}

/**
 * A hold that is open already is shown again; one of a whole trip leaves out what is booked; and a departure that was
 * listed for a change replaces the old one.
 */
export function mindingOrders(dispatch: Dispatch, { screen, memory }: Situation): Dispatch {
  return (task, signal, span) => {
    const lines = task.skill === book.id && screen.orders.length > 0 ? linesOf(task.args, task.upstream) : [];
    if (lines.length === 0) return dispatch(task, signal, span);
    const show = ({ reference }: Order): Promise<Outcome> =>
      dispatch({ ...task, skill: orders.id, args: { reference } }, signal, span);
    const hold = (offers: OfferRef[], replaces?: string): Promise<Outcome> =>
      dispatch({ ...task, args: { offers, replaces } }, signal, span);
    const has = (order: Order, { id }: OfferRef): number =>
      order.items.find(({ offer }) => offer.id === id)?.count ?? 0;

    const chosen = lines.length === 1 ? findShown(screen, lines[0]?.id ?? "")?.item : undefined;
    const old = screen.orders.find(({ reference, status }) => reference === memory.changing && status === "confirmed");
    const given = isOffer(chosen) ? old?.items.find(({ offer }) => isCounterpart(offer, chosen)) : undefined;
    const booked = screen.orders.filter(({ status }) => status !== "held");
    const isTrip =
      lines.length > 1 && screen.cards.some(({ items }) => items.some((item) => Array.isArray(Object(item).days)));
    const wanted =
      old && given
        ? [...old.items.filter((item) => item !== given).map(({ offer, count }) => ({ id: offer.id, count })), ...lines]
        : lines
            .map((line) => ({
              ...line,
              count: line.count - (isTrip ? booked.reduce((sum, order) => sum + has(order, line), 0) : 0),
            }))
            .filter(({ count }) => count > 0);
    const same = screen.orders.find((order) =>
      wanted.length === 0
        ? lines.some((line) => has(order, line) > 0)
        : order.status === "held" &&
          order.items.length === wanted.length &&
          wanted.every((line) => has(order, line) === line.count),
    );
    return same ? show(same) : hold(wanted, given && old?.id);
  };
}

/** Said beside a new hold: the other orders that are for the same journey or stay, and still stand. */
export function warningsFor(held: Order, { screen, locale }: Situation): string[] {
  const isNear = (a: Offer, b: Offer): boolean => Math.abs(daysBetween(dayOf(a.start), dayOf(b.start))) <= NEAR_DAYS;
  const inTrips = screen.cards
    .flatMap(({ items }) => items)
    .flatMap((item) => (Array.isArray(Object(item).days) ? [entriesOf(item as Itinerary)] : []));
  const trip = inTrips.find((entries) =>
    held.items.every(({ offer }) => entries.some(({ offerId }) => offerId === offer.id)),
  );
  const wanted = trip?.flatMap(({ offer }) => offer ?? []) ?? held.items.map(({ offer }) => offer);
  return screen.orders
    .filter(({ id }) => held.status === "held" && id !== held.id && id !== held.replaces?.orderId)
    .flatMap(({ reference, status, items }) => {
      const words = ORDER_WORDING[locale];
      const isKept = (offer: Offer): boolean =>
        Boolean(trip) && status !== "held" && wanted.some(({ id }) => id === offer.id);
      const names = (test: (offer: Offer) => boolean): string[] =>
        items.filter(({ offer }) => test(offer)).map(({ offer }) => offerInWords(offer, locale));
      const [kept, doubled] = [
        names(isKept),
        names((offer) => !isKept(offer) && wanted.some((other) => isCounterpart(offer, other) && isNear(offer, other))),
      ];
      return [
        ...(kept.length > 0 ? [words.alreadyBooked(reference, kept)] : []),
        ...(doubled.length > 0 ? [words.stillStands(reference, doubled)] : []),
      ];
    });
}

/** Further apart than this, two journeys on one route are two trips. */
const NEAR_DAYS = 14;
