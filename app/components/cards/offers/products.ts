import { type Row, rowsOf } from "@/lib/conversation/chat/screen";
import { type Rates, weighed } from "@/lib/platform/exchange";
import type { Money } from "@/lib/platform/money";
import type { Offer } from "@/lib/travel/catalogue/offer";

/** A row of a card, whose items are its fares. `offer` is the first of them, for what they have in common. */
export interface Product<Item extends Offer = Offer> extends Row<Item> {
  offer: Item;
}

/**
 * Groups offers into rows. `keep` filters the fares; a row with none left is dropped, and the others keep their
 * numbers.
 */
export function toProducts<Item extends Offer>(
  items: Item[],
  keep: (offer: Item) => boolean = () => true,
): Product<Item>[] {
  return rowsOf(items).flatMap(({ number, items: fares }): Product<Item>[] => {
    const [offer, ...others] = fares.filter(keep);
    return offer ? [{ number, offer, items: [offer, ...others] }] : [];
  });
}

export const isSoldOut = ({ available }: Offer): boolean => available === 0;

/** For each way of sorting, the figure by which an offer ranks. The lowest comes first. */
const RANKS = {
  best: () => 0,
  departure: ({ start }) => Date.parse(start),
  duration: ({ start, end }) => Date.parse(end) - Date.parse(start),
  price: ({ price }) => price.amount,
  rating: (offer) => (offer.kind === "hotel" ? -(offer.details.rating ?? 0) : 0),
} satisfies Record<string, (offer: Offer) => number>;
export type Sort = keyof typeof RANKS;

/** A product ranks by its best fare that can still be had. Those that are sold out come last. */
export function sortProducts<Item extends Offer>(
  products: Product<Item>[],
  sort: Sort,
  rates?: Rates,
): Product<Item>[] {
  const priceOf = ({ price }: Offer): Money => weighed(price, rates);
  // Prices with no exchange rate cannot be compared, so they are grouped by currency, in order of first appearance.
  const currencies = products.map(({ offer }) => priceOf(offer).currency);
  const ranked = products.map((product) => {
    const { currency } = priceOf(product.offer);
    const onSale = product.items
      .filter((offer) => !isSoldOut(offer))
      .map((offer) => ({ ...offer, price: priceOf(offer) }));
    const alike = sort === "price" ? onSale.filter(({ price }) => price.currency === currency) : onSale;
    const group = onSale.length === 0 ? products.length : sort === "price" ? currencies.indexOf(currency) : 0;
    return { product, group, rank: Math.min(Number.MAX_SAFE_INTEGER, ...alike.map(RANKS[sort])) };
  });
  return ranked.sort((a, b) => a.group - b.group || a.rank - b.rank).map(({ product }) => product);
}
