import { referTo, unitsFor } from "@/agents/offers/items";
import { number, offers, optional } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { AppError } from "@/lib/platform/errors";
import { Offer } from "@/lib/travel/catalogue/offer";
import { ORDER_ITEMS } from "./order-items";
import { orderOffers } from "./order-offers";

export const book = defineSkill({
  id: "book",
  title: { zh: "预订", en: "Booking" },
  description:
    'Hold particular offers for the user to confirm: "offers" are rows on the screen; or "after" a search, its first result.',
  args: {
    offers: optional(offers()),
    count: optional(number("person")),
    rooms: optional(number("room")),
  },
  cues: { zh: [], en: [] },
  examples: ["帮我订一张G351二等座 5月1日", "Book 2 business class seats on CA4116 on Friday"],
  tools: [orderOffers],
  call({ offers: named, count: people = 1, rooms }, { id, upstream }) {
    const best = upstream.map(({ items }) => Offer.safeParse(items[0]).data);
    const refs = named ?? best.flatMap((offer) => (offer ? referTo(offer) : []));
    if (!named && refs.length < upstream.length) {
      throw new AppError("not_found", { zh: "没有可订的结果", en: "there was nothing to hold" });
    }
    if (refs.length === 0) throw new AppError("invalid_request", "", { field: "offers" });
    const items = refs.map((ref) => ({
      offer_id: ref.id,
      number: unitsFor(ref, people, rooms),
      seen_price: ref.price,
    }));
    return callOf(orderOffers, { items, idempotency_key: id });
  },
  ...ORDER_ITEMS,
});
