// Turns the offers that a request names into the items of an order.
import { isDeepStrictEqual } from "node:util";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, dayOf } from "@/lib/platform/time";
import { isSoldByUnit, quote } from "../catalogue/quote";
import { termsOf } from "../catalogue/terms";
import { type ForSale, readForSale } from "../inventory/read-offer";
import { carryOver, pairItems } from "./carry-over";
import { flawOf, partyOf, toLines } from "./lines";
import { type HoldRequest, MAX_COUNT } from "./order";
import { type Item, itemsOf, liveLines, nameOf, type OrderRow, offerOf } from "./row";
import { checkNotLeft } from "./timing";
import { refuse } from "./wording";

export type Wanted = HoldRequest["items"][number];

const HORIZON_DAYS = 5 * 366;

/** Merges the entries that name the same offer, adding up their counts, children and extras. */
export function mergeWanted(all: Wanted[]): Wanted[] {
  const merged = new Map<string, Wanted>();
  for (const wanted of all) {
    const earlier = merged.get(wanted.offerId);
    const count = wanted.count + (earlier?.count ?? 0);
    if (count > MAX_COUNT) throw refuse.tooManyUnits();
    const [children, extras] = [joined(earlier?.children, wanted.children), joined(earlier?.extras, wanted.extras)];
    merged.set(wanted.offerId, { ...wanted, count, children, extras });
  }
  return [...merged.values()];
}

function joined<Value>(a?: Value[], b?: Value[]): Value[] | undefined {
  return a && b ? [...a, ...b] : (a ?? b);
}

/** Whether an item is what the request asks for. Children or extras that the request leaves out match any. */
export function isAsWanted(item: Item, { offerId, count, children, extras }: Wanted): boolean {
  const party = partyOf(item);
  const isSame = (said: unknown[] | undefined, has: unknown[]): boolean =>
    !said || isDeepStrictEqual(said.toSorted(), has.toSorted());
  const hasChildren = isSoldByUnit(offerOf(item)) || isSame(children, party.children);
  return offerOf(item).id === offerId && party.count === count && hasChildren && isSame(extras, party.extras);
}

export async function fillBasket(
  runtime: BaseRuntime,
  all: Wanted[],
  old?: OrderRow,
  supplied?: Item["offer"],
): Promise<Item[]> {
  const now = runtime.now();
  const withEvents = old ? itemsOf(old).map((item, at) => ({ eventId: `${old.id}-${at}`, ...item })) : [];
  const replaced: Item[] = withEvents.filter((item) => liveLines(item).length > 0);
  const items: Item[] = [];
  for (const [index, wanted] of all.entries()) {
    // An item that a change keeps as it is need not be on sale any more.
    const kept = replaced.find((item) => isAsWanted(item, wanted));
    const sale = kept ?? (supplied ? { offer: supplied } : await readForSale(runtime, wanted.offerId));
    if (!sale) throw refuse.notOnSale(index + 1);
    items.push(
      kept ? { ...kept, seenPrice: undefined, lines: renumbered(kept, index + 1) } : toItem(sale, wanted, index + 1),
    );
  }
  for (const [item, before] of pairItems(replaced, items)) carryOver(before, item, now);
  for (const item of items.filter(({ isKept }) => !isKept)) {
    if (dayOf(offerOf(item).start) > addDays(dayOf(now.toISOString()), HORIZON_DAYS)) throw refuse.tooFarAhead();
    checkNotLeft(item, now);
  }
  // Release 0.1 let a child's fare be held without an adult, so such lines (which have no age) are exempt from the
  // check.
  const flaw = flawOf(
    items.filter(({ lines }) => lines.some(({ age, category }) => age !== undefined || !isYoung(category))),
  );
  if (flaw) throw flaw;
  return items;
}

const isYoung = (category: string): boolean => category === "child" || category === "infant";

function renumbered(item: Item, itemNumber: number): Item["lines"] {
  const live = liveLines(item);
  const idOf = (id?: string): string => `${itemNumber}.${live.findIndex((line) => line.id === id) + 1}`;
  return live.map((line) => ({ ...line, id: idOf(line.id), on: line.on && idOf(line.on) }));
}

function toItem(sale: Pick<Item, "offer"> & Partial<ForSale>, wanted: Wanted, itemNumber: number): Item {
  const { zh, en } = sale.offer;
  const { price } = en;
  const { seenPrice, count, children = [], extras = [] } = wanted;
  const quoted = quote(en, wanted);
  const rates = en.rates?.map(({ amount }) => amount);
  const isAsSeen = seenPrice?.amount === price.amount && seenPrice.currency === price.currency;
  const item: Item = {
    // The number left is not stored, since it would soon be out of date.
    offer: { zh: { ...zh, price, available: null }, en: { ...en, available: null } },
    seenPrice: isAsSeen ? undefined : seenPrice,
    terms: termsOf(en),
    lines: toLines(quoted.lines, itemNumber).map((line) => (line.extra ? line : { ...line, rates })),
    fareIds: sale.fareIds,
  };
  if (!isSoldByUnit(en) && children.length > count) throw refuse.tooManyChildren();
  if (quoted.needsAges) throw refuse.needsAges();
  const unknown = extras.find((id) => !en.extras?.some((extra) => extra.id === id));
  if (unknown !== undefined) throw refuse.noSuchExtra(nameOf(item), en.extras?.map(({ id }) => id) ?? []);
  if (item.lines.some(({ extra, on }) => extra && !on)) throw refuse.tooManyExtras();
  return item;
}

export function currencyOf(items: Item[]): string {
  const [currency, another] = new Set(items.map((item) => offerOf(item).price.currency));
  if (!currency || another) throw refuse.mixedCurrencies();
  return currency;
}
