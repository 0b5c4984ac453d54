// What the user can see and point at. Pages import this file, so it must stay free of server code.

import type { Order } from "@/lib/travel/booking/order";

import type { Departure, Offer } from "@/lib/travel/catalogue/offer";
import { onDeparture } from "@/lib/travel/catalogue/other-days";
import { showsAmongItems } from "@/lib/travel/catalogue/unpriced-show";
import type { StepResult } from "@/lib/travel/result";
import type { Args } from "../coordinator/args";
import type { ChatMessage } from "./message";

/** A result that was shown, with the search that found it. */
export interface Card extends StepResult {
  messageId: string;
  args: Args;
}

export interface Screen {
  /** The newest reply's come first, in the order in which it showed them. */
  cards: Card[];
  /** The user's holds and coming bookings, newest first. */
  orders: Order[];
  /** The ids of the items or orders that were last named or tapped. With none, "it" is what the last reply led with. */
  focus: string[];
}

export const BLANK_SCREEN: Screen = { cards: [], orders: [], focus: [] };

/** One train, show, hotel or trip. Its items are its fares. People say its number to point at it. */
export interface Row<Item = unknown> {
  number: number;
  items: [Item, ...Item[]];
}

/** An item, with the card and the row that show it. */
export interface Shown<Item = unknown> {
  card: Card;
  row: Row<Item>;
  item: Item;
}

/** The id by which an item can be pointed at. A passage of the shop's documents has none, since it is only read. */
export const idOf = (item: unknown): string | undefined => ("document" in Object(item) ? undefined : Object(item).id);

export const isOffer = (item: unknown): item is Offer => "seatName" in Object(item) && "price" in Object(item);

/** Rows are counted from 1 in the result's own order, however a page sorts or filters them. */
export function rowsOf<Item>(items: Item[]): Row<Item>[] {
  const rows = new Map<unknown, Row<Item>>();
  for (const [index, item] of items.entries()) {
    const key = isOffer(item) ? JSON.stringify([item.source, item.code, item.title, item.start, item.end]) : index;
    const row = rows.get(key);
    if (row) row.items.push(item);
    else rows.set(key, { number: rows.size + 1, items: [item] });
  }
  return [...rows.values()];
}

/** What a row means when no fare is named: the cheapest that is not sold out. A hotel's rooms come best first for the search. */
export function leadOf<Item>({ items }: Row<Item>): Item {
  if (isOffer(items[0]) && items[0].kind === "hotel" && items[0].available !== 0) return items[0];
  const cost = (item: Item): number => (isOffer(item) && item.available !== 0 ? item.price.amount : Infinity);
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

/** The rows of a card that can be pointed at, each by its leading fare. A forecast has none. */
export function shownOn(card: Card): Shown[] {
  return rowsOf(card.items.filter(idOf)).map((row) => ({ card, row, item: leadOf(row) }));
}

export const departuresOf = (item: unknown): Departure[] =>
  (isOffer(item) && item.kind === "tour" && item.details.departures) || [];

/** The row of a tour that lists this departure, with its fares on that day. */
function findDeparture(card: Card, id: string): Shown | undefined {
  const date = card.items.flatMap(departuresOf).find((departure) => departure.id === id)?.date;
  for (const { number, items } of date ? rowsOf(card.items.filter(isOffer)) : []) {
    const fares = items.flatMap((tour) =>
      departuresOf(tour).flatMap((departure) => (departure.date === date ? onDeparture(tour, departure) : [])),
    );
    const item = fares.find((fare) => fare.id === id);
    if (item) return { card, row: { number, items: fares as [Offer, ...Offer[]] }, item };
  }
  return undefined;
}

/** The item or the departure with this id, on the newest card that has it. */
export function findShown({ cards }: Pick<Screen, "cards">, id: string): Shown | undefined {
  for (const card of cards) {
    const item = card.items.find((one) => idOf(one) === id);
    const row = item ? rowsOf(card.items).find(({ items }) => items.includes(item)) : undefined;
    const shown = row ? { card, row, item } : findDeparture(card, id);
    if (shown) return shown;
  }
  return undefined;
}

/** What "it" means: what was last named or tapped, or else the first item of each card of the last reply with rows. */
export function inFocus(screen: Screen): Shown[] {
  const named = screen.focus.flatMap((id) => findShown(screen, id) ?? []);
  if (named.length > 0) return named;
  const lists = screen.cards.filter(({ items }) => idOf(items[0]));
  const latest = lists.filter(({ messageId }) => messageId === lists[0]?.messageId);
  return latest.flatMap((card) => findShown({ cards: [card] }, idOf(card.items[0]) ?? "") ?? []);
}

/** The cards of one reply, in the order of their steps, whichever search ended first. */
export function cardsIn({ id, parts }: Pick<ChatMessage, "id" | "parts">): Card[] {
  const steps = parts.findLast((part) => part.type === "data-plan")?.data.steps ?? [];
  const cards = parts.flatMap((part): Card | [] => {
    const result = part.type === "data-result" ? showsAmongItems(part.data) : undefined;
    if (!result || result.items.length === 0) return [];
    return { ...result, messageId: id, args: steps.find((step) => step.id === result.stepId)?.args ?? {} };
  });
  const placeOf = ({ stepId }: Card): number => steps.findIndex((step) => step.id === stepId);
  return cards.sort((a, b) => placeOf(a) - placeOf(b));
}
