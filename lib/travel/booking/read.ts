import { desc, eq } from "drizzle-orm";
import { orders } from "@/db/schema/orders";
import type { Actor } from "@/lib/identity/audit/record";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { findOrder } from "./access";
import { expireHolds } from "./expiry";
import type { Order } from "./order";
import { catchUp } from "./paying/ask";
import { presentOrder, presentOrders } from "./present";

const MAX_LISTED = 500;

/** An order by its id or its reference. */
export async function readOrder(runtime: BaseRuntime, actor: Actor, id: string, locale?: Locale): Promise<Order> {
  await expireHolds(runtime);
  const row = await findOrder(runtime.db, actor, id);
  await catchUp(runtime, row);
  return presentOrder(runtime, row, locale);
}

/** The caller's own orders, newest first. */
export async function listOrders(runtime: BaseRuntime, { userId }: Actor, locale?: Locale): Promise<Order[]> {
  await expireHolds(runtime);
  const rows = await runtime.db
    .select()
    .from(orders)
    .where(eq(orders.userId, userId))
    .orderBy(desc(orders.position))
    .limit(MAX_LISTED);
  return presentOrders(runtime, rows, locale);
}
