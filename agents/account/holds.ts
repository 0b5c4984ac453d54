// A hold is weighed against the orders that the user has, so that nothing is booked twice by accident.

import { findShown, isOffer } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { Dispatch, Outcome, Task } from "@/lib/conversation/coordinator/task";
import { findValues } from "@/lib/conversation/language/values";
import { normalise } from "@/lib/platform/text/normalise";
import { dayOf, daysBetween } from "@/lib/platform/time";
import { isCounterpart } from "@/lib/travel/booking/filter";
import { type Order, type OrderItem, standingItems } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { entriesOf } from "@/lib/travel/itinerary/itinerary";
import { isHeldAs, type Line, lineOf, linesOf } from "../offers/items";
import type { Situation } from "../situation/situation";
import { book } from "./book";
import { offerInWords } from "./order-items";
import { orders } from "./orders";
import { ORDER_WORDING } from "./wording";

/**
 * Checks each `book` task against the user's orders. A hold that is open already is shown again. A hold of a whole trip
 * leaves out what is booked. A departure that was listed for a change replaces the old one.
 */
export function mindingOrders(dispatch: Dispatch, situation: Situation): Dispatch {
  const { orders: open } = situation.screen;
  return async (task, signal, span) => {
    const run = (changed: Partial<Task>): Promise<Outcome> => dispatch({ ...task, ...changed }, signal, span);
    for (const { reference } of earlierChanges(task, open)) await run({ args: { action: "cancel", reference } });

    const lines = task.skill === book.id && open.length > 0 ? linesOf(task.args, task.upstream) : [];
    if (lines.length === 0) return dispatch(task, signal, span);

    const change = asChange(lines, task, situation);
    const offers = change?.offers ?? stillToBook(lines, situation);
    const same = open.find((order) => (offers.length > 0 ? isHoldOf(order, offers) : hasAnyOf(order, lines)));
    if (same) return run({ skill: orders.id, args: { reference: same.reference } });
    return run({ args: { offers, replaces: change?.replaces } });
  };
}

/** The held changes that a new change of the same order supersedes. They are released, lest a yes confirm one. */
function earlierChanges({ skill, args }: Task, open: Order[]): Order[] {
  if (skill !== orders.id || args.action !== "change") return [];
  return open.filter(
    ({ status, replaces }) =>
      status === "held" && replaces && replaces.reference === (args.reference ?? replaces.reference),
  );
}

const isHoldOf = ({ status, items }: Order, lines: Line[]): boolean =>
  status === "held" &&
  items.length === lines.length &&
  lines.every((line) => items.some((item) => isHeldAs(item, line)));

const hasAnyOf = ({ items }: Order, lines: Line[]): boolean =>
  lines.some(({ id }) => (items.find(({ offer }) => offer.id === id)?.count ?? 0) > 0);

/** If the user chose a departure that was listed for changing an order: that whole order, with the one item replaced. */
function asChange(
  [line, another]: Line[],
  task: Task,
  { screen, memory, today }: Situation,
): { offers: Line[]; replaces: string } | undefined {
  const chosen = line && !another ? findShown(screen, line.id)?.item : undefined;
  const old = screen.orders.find(({ reference, status }) => reference === memory.changing && status === "confirmed");
  if (!line || !old || !isOffer(chosen)) return undefined;
  const standing = standingItems(old);
  const replaced = standing.find(({ offer }) => isCounterpart(offer, chosen));
  if (!replaced) return undefined;

  // The same people go on the other departure, unless the message or the Book form has just said who does.
  const isPartySaid =
    memory.waiting?.skill === book.id ||
    (task.args.offers as OfferRef[] | undefined)?.some(({ count }) => count) ||
    findValues(normalise(task.words), today).some(({ type }) => type === "party");
  const { count, children } = replaced;
  const extras = replaced.extras?.filter((id) => chosen.extras?.some((extra) => extra.id === id));
  const isSameParty = line.count === count && (line.children?.includes(null) ?? true);
  let moved = line;
  if (!isPartySaid) moved = { ...line, count, children, extras };
  else if (isSameParty) moved = { ...line, children, extras: line.extras ?? extras };
  return { offers: standing.map((item) => (item === replaced ? moved : lineOf(item))), replaces: old.id };
}

/** The lines to hold. Those of a whole trip lose the places that the user has booked already. */
function stillToBook(lines: Line[], { screen }: Situation): Line[] {
  const isTrip = lines.length > 1 && itemsFrom(screen.cards, "itinerary").length > 0;
  const booked = isTrip ? screen.orders.filter(({ status }) => status !== "held").flatMap(standingItems) : [];
  return lines.map((line) => booked.reduce(withoutBooked, line)).filter(({ count }) => count > 0);
}

/** A line less the people who already have a place on this item. */
function withoutBooked(line: Line, { offer, count, children: placed = [] }: OrderItem): Line {
  if (offer.id !== line.id) return line;
  const children = [...(line.children ?? [])];
  for (const age of placed) {
    const at = children.includes(age) ? children.indexOf(age) : children.indexOf(null);
    if (at >= 0) children.splice(at, 1);
  }
  return { ...line, count: line.count - count, children };
}

/** Warnings for a new hold: the user's other orders that are for the same journey or stay, and still stand. */
export function warningsFor(held: Order, { screen, locale }: Situation): string[] {
  const isNear = (a: Offer, b: Offer): boolean => Math.abs(daysBetween(dayOf(a.start), dayOf(b.start))) <= NEAR_DAYS;
  const inTrips = itemsFrom(screen.cards, "itinerary").map(entriesOf);
  const trip = inTrips.find((entries) =>
    held.items.every(({ offer }) => entries.some(({ offerId }) => offerId === offer.id)),
  );
  const wanted = trip?.flatMap(({ offer }) => offer ?? []) ?? held.items.map(({ offer }) => offer);
  return screen.orders
    .filter(({ id }) => held.status === "held" && id !== held.id && id !== held.replaces?.orderId)
    .flatMap((order) => {
      const { reference, status } = order;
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
        ...(kept.length > 0 ? [ORDER_WORDING.alreadyBooked(reference, kept)[locale]] : []),
        ...(doubled.length > 0 ? [ORDER_WORDING.stillStands(reference, doubled)[locale]] : []),
      ];
    });
}

/** Two journeys on one route that are more days apart than this belong to two trips. */
const NEAR_DAYS = 14;
