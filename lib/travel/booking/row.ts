import type { orders } from "@/db/schema/orders";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { dayOf, formatDay } from "@/lib/platform/time";
import type { Offer } from "../catalogue/offer";
import type { Change, RefundTerms } from "./order";

/** One line of an order as it is stored. */
export interface Item {
  offer: Record<Locale, Offer>;
  count: number;
  seenPrice?: Money;
  terms: RefundTerms;
  /** In a change that is not confirmed yet: it stays as it was, and the old order still has its stock. */
  isKept?: boolean;
}

/** A row of `orders`. The schema cannot name the types of its JSON, since `db` imports nothing from `lib`. */
export type OrderRow = typeof orders.$inferSelect;

export const itemsOf = (row: OrderRow): Item[] => row.items as Item[];
export const changeOf = (row: OrderRow): Change | undefined => (row.replaces as Change | null) ?? undefined;

/** For what is the same in both languages: ids, times and prices. */
export const offerOf = (item: Item): Offer => item.offer.en;

export function totalOf(items: Item[]): number {
  return items.reduce((sum, item) => sum + offerOf(item).price.amount * item.count, 0);
}

/** The items of an order that a change to `next` gives up. */
export function droppedItems(old: OrderRow, next: Item[]): Item[] {
  const kept = next.filter((item) => item.isKept).map((item) => offerOf(item).id);
  return itemsOf(old).filter((item) => !kept.includes(offerOf(item).id));
}

export function titleOf({ kind, code, title, seatName }: Offer): string {
  const isJourney = kind === "train" || kind === "flight";
  return [isJourney && !title.includes(code) ? code : "", title, seatName].filter(Boolean).join(" ");
}

/** An item as a message names it. */
export function nameOf({ offer: { zh, en } }: Item): Text {
  const day = dayOf(en.start);
  return { zh: `${formatDay(day, "zh")}的${titleOf(zh)}`, en: `${titleOf(en)} on ${formatDay(day, "en")}` };
}
