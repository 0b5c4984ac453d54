import type { orders } from "@/db/schema/orders";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { dayOf, formatDay } from "@/lib/platform/time";
import { fareNameOf } from "../catalogue/describe";
import type { Offer } from "../catalogue/offer";
import { type QuotedLine, sumOf } from "../catalogue/quote";
import type { Terms } from "../catalogue/terms";
import type { Change } from "./order";

/** One person's place, one room or car, or one extra. */
export interface Line extends QuotedLine {
  id: string;
  /** An index into the order's list of travellers. */
  traveller?: number;
  /** For an extra: the id of the line that it is attached to. */
  on?: string;
  /** The price of each day of a stay, when they differ. */
  rates?: number[];
  /** The line was canceled by itself, while the rest of the order stood. */
  isCanceled?: boolean;
}

/** One offer of an order, as it is stored. */
export interface Item {
  offer: Record<Locale, Offer>;
  seenPrice?: Money;
  terms: Terms;
  lines: Line[];
  /** The fare that it takes stock from on each day. If absent, the fare that the offer's id names. */
  fareIds?: string[];
  /** The calendar event that it took over in a change. */
  eventId?: string;
  /** Set in an unconfirmed change when the item's start is booked already, so it is allowed to have begun. */
  isKept?: boolean;
}

export type StoredChange = Omit<Change, "warnings"> & { warnings?: Text[] };

/** A row of `orders`. The schema cannot name the types of its JSON, since `db` imports nothing from `lib`. */
export type OrderRow = typeof orders.$inferSelect;

/** The placeholder user who owns the bookings taken by phone. It has no password, so nobody can sign in as it. */
export const DESK_USER = { id: "desk", name: "", email: "desk@local.invalid" };
export const isByPhone = ({ userId }: Pick<OrderRow, "userId">): boolean => userId === DESK_USER.id;

export const itemsOf = (row: Pick<OrderRow, "items">): Item[] => row.items as Item[];
export const changeOf = (row: OrderRow): StoredChange | undefined => (row.replaces as StoredChange | null) ?? undefined;

/** An item's offer, for reading what is the same in both languages: ids, times and prices. */
export const offerOf = (item: Item): Offer => item.offer.en;

export const isLive = ({ status }: Pick<OrderRow, "status">): boolean => status !== "canceled" && status !== "expired";
export const liveLines = ({ lines }: Item): Line[] => lines.filter(({ isCanceled }) => !isCanceled);
export const liveItems = (row: OrderRow): Item[] => itemsOf(row).filter((item) => liveLines(item).length > 0);
/** An item's live lines that are places (people, rooms or cars) rather than extras. */
export const placesOf = (item: Item): Line[] => liveLines(item).filter(({ extra }) => !extra);
export const totalOf = (items: Item[]): number => sumOf(items.flatMap(liveLines));

export const areSample = (items: Item[]): boolean => items.every((item) => offerOf(item).source === "sample");

/** The items that are charged for: in a real order, only the real ones; in a sample order, all. */
export function billedItems({ isSample }: Pick<OrderRow, "isSample">, items: Item[]): Item[] {
  return items.filter((item) => isSample || offerOf(item).source !== "sample");
}

export const chargeFor = (row: Pick<OrderRow, "isSample">, items: Item[]): number => totalOf(billedItems(row, items));

export function titleOf(offer: Offer): string {
  const { kind, code, title } = offer;
  const isJourney = kind === "train" || kind === "flight";
  return [isJourney && !title.includes(code) ? code : "", title, fareNameOf(offer)].filter(Boolean).join(" ");
}

/** An item as a message names it. */
export function nameOf({ offer: { zh, en } }: Item): Text {
  const day = dayOf(en.start);
  return { zh: `${formatDay(day, "zh")}的${titleOf(zh)}`, en: `${titleOf(en)} on ${formatDay(day, "en")}` };
}
