// What the tools that work on orders have in common.
import { z } from "zod";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Found, foundSchema } from "../result";
import { CancellationQuote, Order } from "./order";

export const LinkedOrder = Order.extend({
  url: z.string().describe("Where its owner confirms, changes or cancels it"),
  cancellation: CancellationQuote.optional().describe("What canceling would cost. It is not canceled yet"),
  choices: z
    .array(z.array(z.string()))
    .optional()
    .describe("The sets of lines that could be meant; nothing is canceled"),
});
export type LinkedOrder = z.infer<typeof LinkedOrder>;

export const FoundOrders = foundSchema(LinkedOrder);

export const IdempotencyKey = z.string().max(200).optional().describe("The same key never makes a second order");

export function foundOrders(runtime: BaseRuntime, orders: Omit<LinkedOrder, "url">[]): Found<LinkedOrder> {
  return {
    sources: [...new Set(orders.flatMap(({ items }) => items.map(({ offer }) => offer.source)))],
    asOf: runtime.now().toISOString(),
    items: orders.map((order) => ({ ...order, url: `${publicUrl(runtime.config)}/trips/${order.id}` })),
  };
}
