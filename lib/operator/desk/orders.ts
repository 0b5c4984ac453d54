import { and, desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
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
import { DUE, HAS_ACCOUNT, ofItsAccount, SUMS } from "@/lib/travel/booking/ledger";
import { type Order, OrderStatus } from "@/lib/travel/booking/order";
import { presentOrders } from "@/lib/travel/booking/present";

/** The days are those on which orders were made. */
export const OrderFilter = DayRange.extend({
  /** Part of a reference, a traveller's name, a phone number or an email address. */
  q: SearchWords,
  status: OrderStatus.optional(),
  payment: z.enum(["paid", "unpaid", "due", "refund_owed"]).optional(),
  source: z.enum(["real", "sample"]).optional(),
});
export type OrderFilter = z.infer<typeof OrderFilter>;

export const OrderQuery = OrderFilter.extend({ page: PageNumber });

const STANDS = inArray(orders.status, ["confirmed", "requested"]);
const itsLedger = (test: SQL): SQL => sql`(${HAS_ACCOUNT} and ${ofItsAccount(test)})`;

/** As `isPaid` has it. */
const IS_PAID = sql`case when ${orders.replacedBy} is not null then ${orders.wasPaid}
  else ${itsLedger(sql`${DUE} <= 0 and (${STANDS} or ${SUMS.paid} > ${SUMS.refunded})`)} end`;

const PAYMENTS: Record<NonNullable<OrderFilter["payment"]>, SQL> = {
  paid: IS_PAID,
  // An order whose money has all gone back is neither paid nor unpaid.
  unpaid: sql`not (${IS_PAID} or ${itsLedger(sql`${DUE} <= 0 and ${SUMS.refunded} > 0`)})`,
  due: itsLedger(sql`${DUE} > 0`),
  refund_owed: itsLedger(sql`${DUE} < 0`),
};

export function matching(filter: OrderFilter): SQL | undefined {
  const { q, status, payment, source } = filter;
  return and(
    q ? mentions(q) : undefined,
    status && eq(orders.status, status),
    payment && PAYMENTS[payment],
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
