import { z } from "zod";
import { linesOf } from "@/agents/offers/items";
import { extras, number, offers, optional, PARTY_ARGS, text } from "@/lib/conversation/coordinator/args";
import { defineSkill, type ReplyContext } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { AppError } from "@/lib/platform/errors";
import { MAX_COUNT, type Order } from "@/lib/travel/booking/order";
import { describeBeds, describeGrownUp } from "@/lib/travel/catalogue/describe";
import { ORDER_ITEMS } from "./order-items";
import { orderOffers } from "./order-offers";

export const book = defineSkill({
  id: "book",
  title: { zh: "预订", en: "Booking" },
  description:
    'Hold particular offers for the user to confirm: "offers" are rows on the screen; or "after" a search, its first result. To correct the party of an open hold, change the brief and book its row again.',
  args: {
    offers: optional(offers()),
    ...PARTY_ARGS,
    // The count has no upper limit here, so that too large a party is told why it cannot be booked.
    count: {
      ...PARTY_ARGS.count,
      schema: z.int().min(1),
      question: {
        zh: "要按几个人订？也可以问我别的日期。",
        en: "For how many shall I book? Or ask me for another date.",
      },
    },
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
    if (lines.some(({ count, children = [] }) => Math.max(count, children.length) > MAX_COUNT)) {
      throw new AppError("too_many", {
        zh: `在线一次最多订${MAX_COUNT}人或${MAX_COUNT}间，更大的团队请直接联系商家`,
        en: `at most ${MAX_COUNT} people or rooms can be booked online; for a larger party, please contact the shop`,
      });
    }
    const items = lines.map(({ id, price, count, ...rest }) => ({
      offer_id: id,
      number: count,
      seen_price: price,
      ...rest,
    }));
    return callOf(orderOffers, { items, replaces: args.replaces, idempotency_key: id });
  },
  ...ORDER_ITEMS,
  tell(orders, context) {
    const { lines = [], ...rest } = ORDER_ITEMS.tell?.(orders, context) ?? {};
    return { ...rest, lines: lines.toSpliced(1, 0, ...orders.flatMap((order) => remarksOn(order, context))) };
  },
});

/** What could surprise the party of a hold: a child who pays as an adult, or rooms with too few beds. */
function remarksOn(
  { status, items, replaces }: Pick<Order, "status" | "items" | "replaces">,
  { args, locale }: ReplyContext,
): string[] {
  if (status !== "held") return [];
  const grownUps = new Set(items.flatMap(({ offer, children }) => describeGrownUp(offer, children, locale) ?? []));
  const beds = replaces ? undefined : describeBeds(items, Number(args.count ?? 1), locale);
  return [...[...grownUps].map((why) => why + (locale === "zh" ? "。" : ".")), ...(beds ? [beds] : [])];
}
