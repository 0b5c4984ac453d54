import { type Row, rowsOf } from "@/lib/conversation/chat/screen";
import type { Offer } from "@/lib/travel/catalogue/offer";

/** A row of a card, whose items are its fares. `offer` is the first of them, for what they have in common. */
export interface Product<Item extends Offer = Offer> extends Row<Item> {
  offer: Item;
}

/** `keep` leaves fares out, and rows with none left, without changing the others' numbers. */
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

/** For each order, a figure by which the lowest comes first. */
const RANKS = {
  best: () => 0,
  departure: ({ start }) => Date.parse(start),
  duration: ({ start, end }) => Date.parse(end) - Date.parse(start),
  price: ({ price }) => price.amount,
  rating: (offer) => (offer.kind === "hotel" ? -(offer.details.rating ?? 0) : 0),
} satisfies Record<string, (offer: Offer) => number>;
export type Sort = keyof typeof RANKS;

/** A product ranks by its best fare that can still be had. Those that are sold out come last. */
export function sortProducts<Item extends Offer>(products: Product<Item>[], sort: Sort): Product<Item>[] {
  // Prices in different currencies are never compared: each keeps to itself, in the order in which they first come.
  const currencies = products.map(({ offer }) => offer.price.currency);
  const ranked = products.map((product) => {
    const { currency } = product.offer.price;
    const onSale = product.items.filter((offer) => !isSoldOut(offer));
    const weighed = sort === "price" ? onSale.filter(({ price }) => price.currency === currency) : onSale;
    const group = onSale.length === 0 ? products.length : sort === "price" ? currencies.indexOf(currency) : 0;
    return { product, group, rank: Math.min(Number.MAX_SAFE_INTEGER, ...weighed.map(RANKS[sort])) };
  });
  return ranked.sort((a, b) => a.group - b.group || a.rank - b.rank).map(({ product }) => product);
}
