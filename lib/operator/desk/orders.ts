import { and, desc, eq, not, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { orders } from "@/db/schema/orders";
import {
  contains,
  DayRange,
  during,
  PAGE_SIZE,
  type Page,
  PageNumber,
  pageOf,
  SearchWords,
} from "@/lib/platform/listing";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { HAS_ACCOUNT, ofItsAccount, SUMS } from "@/lib/travel/booking/ledger";
import { type Order, OrderStatus } from "@/lib/travel/booking/order";
import { presentOrders } from "@/lib/travel/booking/present";

/** The days are those on which orders were made. */
export const OrderFilter = DayRange.extend({
  /** Part of a reference, a traveller's name, a phone number or an email address. */
  q: SearchWords,
  status: OrderStatus.optional(),
  payment: z.enum(["paid", "unpaid"]).optional(),
  source: z.enum(["real", "sample"]).optional(),
});
export type OrderFilter = z.infer<typeof OrderFilter>;

export const OrderQuery = OrderFilter.extend({ page: PageNumber });

const IS_PAID = sql`(${HAS_ACCOUNT} and ${ofItsAccount(sql`${SUMS.paid} - ${SUMS.refunded} >= greatest(1, ${SUMS.charged})`)})`;

export function matching(filter: OrderFilter): SQL | undefined {
  const { q, status, payment, source } = filter;
  return and(
    q ? mentions(q) : undefined,
    status && eq(orders.status, status),
    payment && (payment === "paid" ? IS_PAID : not(IS_PAID)),
    source && eq(orders.isSample, source === "sample"),
    during(orders.createdAt, filter),
  );
}

function mentions(words: string): SQL | undefined {
  const isNamed = contains(sql`person ->> 'name'`, words);
  return or(
    ...[orders.reference, orders.phone, orders.email].map((column) => contains(column, words)),
    sql`exists (select from jsonb_array_elements(${orders.travellers}) person where ${isNamed})`,
  );
}

/** Everyone's orders, newest first. */
export async function searchOrders(
  runtime: BaseRuntime,
  query: z.infer<typeof OrderQuery>,
  locale: Locale,
): Promise<Page<Order>> {
  const { db } = runtime;
  await expireHolds(runtime);
  const where = matching(query);
  return pageOf(query.page, await db.$count(orders, where), async (offset) => {
    const rows = await db
      .select()
      .from(orders)
      .where(where)
      .orderBy(desc(orders.position))
      .limit(PAGE_SIZE)
      .offset(offset);
    return presentOrders(runtime, rows, locale);
  });
}
