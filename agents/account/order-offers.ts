import { z } from "zod";
import { HOLDS, ONLY_HOLDS, Taken } from "@/agents/offers/order-tool";
import { defineTool, ownerOf } from "@/lib/conversation/coordinator/tool";
import { Money } from "@/lib/platform/money";
import { holdOrder } from "@/lib/travel/booking";
import { FoundOrders, foundOrders, IdempotencyKey } from "@/lib/travel/booking/tool-result";

const Line = z.object({
  offer_id: z.string().max(200).describe("The `id` of a search's item"),
  ...Taken,
  seen_price: Money.optional().describe("The price that the traveller saw, so that the order can tell of a change"),
});

export const orderOffers = defineTool({
  name: "order_offers",
  title: { zh: "一并保留多项", en: "Hold several offers" },
  description: `Hold several offers of any kind, all or none, ${ONLY_HOLDS}`,
  input: z.object({
    items: z.array(Line).min(1),
    replaces: z
      .string()
      .max(200)
      .optional()
      .describe("The id of a confirmed order, which is canceled when this one is confirmed"),
    idempotency_key: IdempotencyKey,
  }),
  output: FoundOrders,
  annotations: HOLDS,
  isPersonal: true,
  async run({ items: lines, replaces, idempotency_key: idempotencyKey }, context) {
    const items = lines.map(({ offer_id: offerId, number: count, seen_price: seenPrice, ...rest }) => ({
      offerId,
      count,
      seenPrice,
      ...rest,
    }));
    const order = await holdOrder(
      context.runtime,
      ownerOf(context),
      { items, replaces, idempotencyKey },
      context.locale,
    );
    return foundOrders(context.runtime, [order]);
  },
});
