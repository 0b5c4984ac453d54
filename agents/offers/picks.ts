import type { ItemPick } from "@/lib/conversation/coordinator/skill";
import { weighed } from "@/lib/platform/exchange";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { SORTS } from "@/lib/travel/catalogue/sorts";

type Timed = Pick<Offer, "start"> & Partial<Pick<Offer, "available">>;

function least<Item extends Timed = Offer>(measure: (offer: Item) => number): ItemPick<Item>["choose"] {
  return (offers) => offers.filter((offer) => offer.available !== 0).sort((a, b) => measure(a) - measure(b))[0];
}

export const cheapest: ItemPick<Offer> = {
  ...SORTS.cheapest,
  // Where there is no rate, it keeps to the currency of the first offer on sale.
  choose(offers, rates) {
    const priceOf = ({ price }: Offer): Offer["price"] => weighed(price, rates);
    const [first] = offers.filter(({ available }) => available !== 0).map(priceOf);
    return least((offer) => priceOf(offer).amount)(
      offers.filter((offer) => priceOf(offer).currency === first?.currency),
    );
  },
};
export const earliest = {
  ...SORTS.earliest,
  choose: <Item extends Timed>(items: Item[]): Item | undefined => least<Item>(({ start }) => Date.parse(start))(items),
};
export const fastest: ItemPick<Offer> = {
  ...SORTS.fastest,
  choose: least(({ start, end }) => Date.parse(end) - Date.parse(start)),
};
export const soonest: ItemPick<Offer> = {
  label: { zh: "最早到达", en: "First to arrive" },
  choose: least(({ end }) => Date.parse(end)),
};
