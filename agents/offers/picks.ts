import { type Rates, weighed } from "@/lib/platform/exchange";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { SORTS } from "@/lib/travel/catalogue/sorts";

type Timed = Pick<Offer, "start"> & Partial<Pick<Offer, "available">>;

/** Chooses the item on sale with the smallest measure. Sold-out items are never chosen. */
function least<Measured extends Timed>(measure: (item: Measured) => number) {
  return <Item extends Measured>(items: Item[]): Item | undefined =>
    items.filter((item) => item.available !== 0).sort((a, b) => measure(a) - measure(b))[0];
}

export const cheapest = {
  ...SORTS.cheapest,
  // Prices that no exchange rate converts cannot be compared, so only the currency of the first offer on sale counts.
  choose<Item extends Offer>(offers: Item[], rates?: Rates): Item | undefined {
    const priceOf = ({ price }: Offer): Offer["price"] => weighed(price, rates);
    const [first] = offers.filter(({ available }) => available !== 0).map(priceOf);
    return least((offer: Offer) => priceOf(offer).amount)(
      offers.filter((offer) => priceOf(offer).currency === first?.currency),
    );
  },
};
export const earliest = { ...SORTS.earliest, choose: least(({ start }: Timed) => Date.parse(start)) };
export const fastest = {
  ...SORTS.fastest,
  choose: least(({ start, end }: Offer) => Date.parse(end) - Date.parse(start)),
};
export const soonest = {
  label: { zh: "最早到达", en: "First to arrive" },
  choose: least(({ end }: Offer) => Date.parse(end)),
};
