// A hold is weighed against the orders that the user has, so that nothing is booked twice by accident.

import { findShown, isOffer } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Dispatch, Outcome } from "@/lib/conversation/coordinator/task";
import { findValues } from "@/lib/conversation/language/values";
import { normalise } from "@/lib/platform/text/normalise";
import { dayOf, daysBetween } from "@/lib/platform/time";
import { isCounterpart } from "@/lib/travel/booking/filter";
import { type Order, type OrderItem, standingItems } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { isHeldAs, type Line, lineOf, linesOf } from "../offers/items";
import type { Situation } from "../situation/situation";
import { book } from "./book";
import { offerInWords } from "./order-items";
import { orders } from "./orders";
import { ORDER_WORDING } from "./wording";

/**
 * A hold that is open already is shown again; one of a whole trip leaves out what is booked; and a departure that was
 * listed for a change replaces the old one.
 */
export function mindingOrders(dispatch: Dispatch, { screen, memory, today }: Situation): Dispatch {
  return async (task, signal, span) => {
    // A later wish for a change takes the place of an earlier one, which a yes could otherwise mean.
    const isChange = task.skill === orders.id && task.args.action === "change";
    for (const { reference, status, replaces } of isChange ? screen.orders : []) {
      const isEarlier =
        status === "held" && replaces && replaces.reference === (task.args.reference ?? replaces.reference);
      if (isEarlier) await dispatch({ ...task, args: { action: "cancel", reference } }, signal, span);
    }
    const lines = task.skill === book.id && screen.orders.length > 0 ? linesOf(task.args, task.upstream) : [];
    if (lines.length === 0) return dispatch(task, signal, span);
    const show = ({ reference }: Order): Promise<Outcome> =>
      dispatch({ ...task, skill: orders.id, args: { reference } }, signal, span);
    const hold = (offers: Line[], replaces?: string): Promise<Outcome> =>
      dispatch({ ...task, args: { offers, replaces } }, signal, span);
    const has = (order: Order, { id }: OfferRef): number =>
      order.items.find(({ offer }) => offer.id === id)?.count ?? 0;

    const chosen = lines.length === 1 ? findShown(screen, lines[0]?.id ?? "")?.item : undefined;
    const old = screen.orders.find(({ reference, status }) => reference === memory.changing && status === "confirmed");
    const standing = old ? standingItems(old) : [];
    const given = isOffer(chosen) ? standing.find(({ offer }) => isCounterpart(offer, chosen)) : undefined;
    const booked = screen.orders.filter(({ status }) => status !== "held");
    const isTrip =
      lines.length > 1 && screen.cards.some(({ items }) => items.some((item) => Array.isArray(Object(item).days)));
    // The same people go on the other departure, unless the message or the Book form has just said who does.
    const isPartySaid =
      memory.waiting?.skill === book.id ||
      (task.args.offers as OfferRef[] | undefined)?.some(({ count }) => count) ||
      findValues(normalise(task.words), today).some(({ type }) => type === "party");
    const moved = (line: Line, { count, children, extras }: OrderItem): Line => {
      const sold = isOffer(chosen) ? (chosen.extras ?? []) : [];
      const kept = extras?.filter((id) => sold.some((extra) => extra.id === id));
      if (!isPartySaid) return { ...line, count, children, extras: kept };
      const isSame = line.count === count && (line.children?.includes(null) ?? true);
      return isSame ? { ...line, children, extras: line.extras ?? kept } : line;
    };
    const wanted = given
      ? standing.flatMap((item) => (item === given ? lines.map((line) => moved(line, item)) : lineOf(item)))
      : lines
          .map((line) => (isTrip ? booked.flatMap(standingItems).reduce(withoutBooked, line) : line))
          .filter(({ count }) => count > 0);
    const same = screen.orders.find((order) =>
      wanted.length === 0
        ? lines.some((line) => has(order, line) > 0)
        : order.status === "held" &&
          order.items.length === wanted.length &&
          wanted.every((line) => order.items.some((item) => isHeldAs(item, line))),
    );
    return same ? show(same) : hold(wanted, given && old?.id);
  };
}

/** Those of a line who have no place on this item yet. */
function withoutBooked(line: Line, { offer, count, children: placed = [] }: OrderItem): Line {
  if (offer.id !== line.id) return line;
  const children = [...(line.children ?? [])];
  for (const age of placed) {
    const at = children.includes(age) ? children.indexOf(age) : children.indexOf(null);
    if (at >= 0) children.splice(at, 1);
  }
  return { ...line, count: line.count - count, children };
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
    .flatMap((order) => {
      const { reference, status } = order;
      const words = ORDER_WORDING[locale];
      const isKept = (offer: Offer): boolean =>
        Boolean(trip) && status !== "held" && wanted.some(({ id }) => id === offer.id);
      const names = (test: (offer: Offer) => boolean): string[] =>
        standingItems(order)
          .filter(({ offer }) => test(offer))
          .map(({ offer }) => offerInWords(offer, locale));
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
