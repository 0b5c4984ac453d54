import type { ItemPick } from "@/lib/conversation/coordinator/skill";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { SORTS } from "@/lib/travel/catalogue/sorts";

function least(measure: (offer: Offer) => number): ItemPick<Offer>["choose"] {
  return (offers) => offers.filter((offer) => offer.available !== 0).sort((a, b) => measure(a) - measure(b))[0];
}

export const cheapest: ItemPick<Offer> = {
  ...SORTS.cheapest,
  // Prices in different currencies are never compared, so it keeps to that of the first offer on sale.
  choose(offers) {
    const currency = offers.find(({ available }) => available !== 0)?.price.currency;
    return least(({ price }) => price.amount)(offers.filter(({ price }) => price.currency === currency));
  },
};
export const earliest: ItemPick<Offer> = { ...SORTS.earliest, choose: least(({ start }) => Date.parse(start)) };
export const fastest: ItemPick<Offer> = {
  ...SORTS.fastest,
  choose: least(({ start, end }) => Date.parse(end) - Date.parse(start)),
};
export const soonest: ItemPick<Offer> = {
  label: { zh: "最早到达", en: "First to arrive" },
  choose: least(({ end }) => Date.parse(end)),
};
