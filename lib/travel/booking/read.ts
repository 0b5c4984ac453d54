import { and, desc, eq, inArray, lt, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { orders } from "@/db/schema/orders";
import type { Actor } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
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

interface Listing {
  /** `live` leaves out what was canceled or has expired. `upcoming` also leaves out the bookings that have ended. */
  only?: "live" | "upcoming";
  /** By default, 500 of all orders, but every one that is live or upcoming. */
  limit?: number;
  /** The id of one of the caller's orders. */
  before?: string;
}

/** The caller's own orders, newest first. If there are older ones, `nextBefore` is the `before` that gives them. */
export async function pageOrders(
  runtime: BaseRuntime,
  { userId }: Actor,
  locale?: Locale,
  { only, limit = only ? undefined : MAX_LISTED, before }: Listing = {},
): Promise<{ orders: Order[]; nextBefore?: string }> {
  await expireHolds(runtime);
  const where = and(
    eq(orders.userId, userId),
    only && inArray(orders.status, ["held", "requested", "confirmed"]),
    only === "upcoming" ? or(eq(orders.status, "held"), endsAfter(runtime.now())) : undefined,
    before === undefined ? undefined : lt(orders.position, await positionOf(runtime, userId, before)),
  );
  const all = runtime.db.select().from(orders).where(where).orderBy(desc(orders.position));
  // One more than was asked for shows whether there is another page.
  const found = await (limit ? all.limit(limit + 1) : all);
  const rows = found.slice(0, limit);
  const nextBefore = found.length > rows.length ? rows.at(-1)?.id : undefined;
  return { orders: await presentOrders(runtime, rows, locale), nextBefore };
}

/** The orders of one page, without the way to the next. */
export async function listOrders(...page: Parameters<typeof pageOrders>): Promise<Order[]> {
  return (await pageOrders(...page)).orders;
}

/** Whether an order has an item that ends after this time, and whose lines were not all canceled. */
function endsAfter(time: Date): SQL {
  return sql`exists (
    select from jsonb_array_elements(${orders.items}) item, jsonb_array_elements(item -> 'lines') line
    where (item #>> '{offer,en,end}')::timestamptz > ${time.toISOString()}::timestamptz
      and line ->> 'isCanceled' is distinct from 'true')`;
}

/** Another user's order is refused exactly as one that does not exist. */
async function positionOf({ db }: BaseRuntime, userId: string, id: string): Promise<number> {
  const isIt = and(eq(orders.userId, userId), eq(orders.id, id));
  const isId = z.guid().safeParse(id).success;
  const [row] = isId ? await db.select({ position: orders.position }).from(orders).where(isIt) : [];
  if (row) return row.position;
  throw new AppError("invalid_request", {
    zh: "before: 必须是你的某个订单的 id",
    en: "before: must be the id of one of your orders",
  });
}
