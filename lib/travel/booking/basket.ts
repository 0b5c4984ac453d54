// From the offers that a request names to the items of an order.

import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, dayOf } from "@/lib/platform/time";
import { readOffer } from "../inventory/read-offer";
import { type HoldRequest, MAX_COUNT } from "./order";
import { refuse } from "./refusals";
import { type Item, offerOf } from "./row";
import { checkNotLeft, REFUND_TERMS } from "./terms";

export type Line = HoldRequest["items"][number];

const HORIZON_DAYS = 5 * 366;

/** One line for each offer, however often it was named. */
export function mergeLines(lines: Line[]): Line[] {
  const merged = new Map<string, Line>();
  for (const line of lines) {
    const count = line.count + (merged.get(line.offerId)?.count ?? 0);
    if (count > MAX_COUNT) throw refuse.tooManyUnits();
    merged.set(line.offerId, { ...line, count });
  }
  return [...merged.values()];
}

export function isLineOf(item: Item, { offerId, count }: Line): boolean {
  return offerOf(item).id === offerId && item.count === count;
}

/** A line that is among the items `replaced` keeps its price and its terms. */
export async function fillBasket(
  runtime: BaseRuntime,
  lines: Line[],
  replaced: Item[],
  supplied?: Item["offer"],
): Promise<Item[]> {
  const items: Item[] = [];
  for (const [index, line] of lines.entries()) {
    const kept = replaced.find((item) => isLineOf(item, line));
    items.push(
      kept ? { ...kept, seenPrice: undefined, isKept: true } : await readItem(runtime, line, index + 1, supplied),
    );
  }
  return items;
}

async function readItem(
  runtime: BaseRuntime,
  { offerId, count, seenPrice }: Line,
  place: number,
  supplied?: Item["offer"],
): Promise<Item> {
  const [zh, en] = supplied
    ? [supplied.zh, supplied.en]
    : await Promise.all([readOffer(runtime, offerId, "zh"), readOffer(runtime, offerId, "en")]);
  if (!zh || !en) throw refuse.notOnSale(place);
  const { kind, price, start } = en;
  const isAsSeen = seenPrice?.amount === price.amount && seenPrice.currency === price.currency;
  const item: Item = {
    // What was left at the time would soon be untrue.
    offer: { zh: { ...zh, price, available: null }, en: { ...en, available: null } },
    count,
    seenPrice: isAsSeen ? undefined : seenPrice,
    terms: supplied ? [] : REFUND_TERMS[kind],
  };
  const now = runtime.now();
  if (dayOf(start) > addDays(dayOf(now.toISOString()), HORIZON_DAYS)) throw refuse.tooFarAhead();
  checkNotLeft(item, now);
  return item;
}

export function currencyOf(items: Item[]): string {
  const [currency, another] = new Set(items.map((item) => offerOf(item).price.currency));
  if (!currency || another) throw refuse.mixedCurrencies();
  return currency;
}
