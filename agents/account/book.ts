import { linesOf } from "@/agents/offers/items";
import { ages, extras, number, offers, optional, text } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { AppError } from "@/lib/platform/errors";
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
    children: optional(ages()),
    extras: optional(extras()),
    rooms: optional(number("room")),
    replaces: { ...optional(text("value", { zh: "替换订单", en: "In place of" })), unlisted: true, fleeting: true },
  },
  cues: { zh: [], en: [] },
  examples: ["帮我订一张G351二等座 5月1日", "Book 2 business class seats on CA4116 on Friday"],
  tools: [orderOffers],
  call(args, { id, upstream }) {
    const lines = linesOf(args, upstream);
    if (!args.offers && lines.length < upstream.length) {
      throw new AppError("not_found", { zh: "没有可订的结果", en: "there was nothing to hold" });
    }
    if (lines.length === 0) throw new AppError("invalid_request", "", { field: "offers" });
    const items = lines.map(({ id, price, count, ...rest }) => ({
      offer_id: id,
      number: count,
      seen_price: price,
      ...rest,
    }));
    return callOf(orderOffers, { items, replaces: args.replaces, idempotency_key: id });
  },
  ...ORDER_ITEMS,
});
