// What the tools that work on orders have in common.
import { z } from "zod";
import type { Actor } from "../audit/record";
import { type Found, foundSchema } from "../coordinator/result";
import { AppError } from "../errors";
import type { ToolContext } from "../mcp/tool";
import { publicUrl } from "../public-url";
import type { Runtime } from "../runtime";
import { CancellationQuote, Order } from "./order";

export const LinkedOrder = Order.extend({
  url: z.string().describe("Where its owner confirms, changes or cancels it"),
  cancellation: CancellationQuote.optional().describe("What canceling would cost. It is not canceled yet"),
});
export type LinkedOrder = z.infer<typeof LinkedOrder>;

export const FoundOrders = foundSchema(LinkedOrder);

export const IdempotencyKey = z.string().max(200).optional().describe("The same key never makes a second order");

export function foundOrders(runtime: Runtime, orders: Omit<LinkedOrder, "url">[]): Found<LinkedOrder> {
  return {
    sources: [...new Set(orders.flatMap(({ items }) => items.map(({ offer }) => offer.source)))],
    asOf: runtime.now().toISOString(),
    items: orders.map((order) => ({ ...order, url: `${publicUrl(runtime.config)}/trips/${order.id}` })),
  };
}

/** The caller, who must be allowed to work on orders. */
export function holderOf({ actor }: ToolContext): Actor {
  if (actor && actor.mayHold !== false) return actor;
  throw new AppError("forbidden", {
    zh: "处理订单需要带有预订权限的 API 密钥",
    en: "Orders need an API key with the scope to hold",
  });
}
