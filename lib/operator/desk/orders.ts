import { and, desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { orders } from "@/db/schema/orders";
import type { Actor } from "@/lib/identity/audit/record";
import {
  contains,
  DayRange,
  during,
  NearDay,
  PAGE_SIZE,
  type Page,
  PageNumber,
  pageOf,
  SearchWords,
} from "@/lib/platform/listing";
import type { Locale } from "@/lib/platform/locale";
import { canMail } from "@/lib/platform/mail/send";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { readOrder } from "@/lib/travel/booking";
import { findOrder } from "@/lib/travel/booking/access";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { DUE, HAS_ACCOUNT, ofItsAccount, SUMS } from "@/lib/travel/booking/ledger";
import { addressOf } from "@/lib/travel/booking/notify";
import { type Order, OrderStatus } from "@/lib/travel/booking/order";
import { presentOrders } from "@/lib/travel/booking/present";
import { isByPhone } from "@/lib/travel/booking/row";

/** `from` and `to` are the days on which orders were made. */
export const OrderFilter = DayRange.extend({
  /** Part of a reference, a traveller's name, a phone number or an email address. */
  q: SearchWords,
  /** Part of a product's code or title. */
  product: SearchWords,
  /** The days between which an item starts. With `product`, it is one and the same item. */
  travelFrom: NearDay.optional(),
  travelTo: NearDay.optional(),
  status: OrderStatus.optional(),
  payment: z.enum(["paid", "unpaid", "due", "refund_owed"]).optional(),
  source: z.enum(["real", "sample"]).optional(),
});
export type OrderFilter = z.infer<typeof OrderFilter>;

export const OrderQuery = OrderFilter.extend({ page: PageNumber });

const STANDS = inArray(orders.status, ["confirmed", "requested"]);
const itsLedger = (test: SQL): SQL => sql`(${HAS_ACCOUNT} and ${ofItsAccount(test)})`;

/** The SQL form of booking's `isPaid`. */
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
    hasItem(filter),
    during(orders.createdAt, filter),
  );
}

/**
 * Matches orders with an item of this product and these travel days. An item that was canceled on its own does not
 * count.
 */
function hasItem({ product, travelFrom, travelTo }: OrderFilter): SQL | undefined {
  const day = sql`left(item #>> '{offer,en,start}', 10)`;
  const names = sql`concat_ws(e'\\n', item #>> '{offer,en,code}', item #>> '{offer,zh,title}', item #>> '{offer,en,title}')`;
  const fits = and(
    product ? contains(names, product) : undefined,
    travelFrom ? sql`${day} >= ${travelFrom}` : undefined,
    travelTo ? sql`${day} <= ${travelTo}` : undefined,
  );
  const stands = sql`exists (select from jsonb_array_elements(item -> 'lines') line where line ->> 'isCanceled' is distinct from 'true')`;
  return fits && sql`exists (select from jsonb_array_elements(${orders.items}) item where ${fits} and ${stands})`;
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

/** An order with what only the desk knows of it. */
export interface DeskOrder extends Order {
  isByPhone: boolean;
  note?: string;
  /** Whether mail can be sent to its traveller. */
  getsMail: boolean;
}

export async function readDeskOrder(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  locale: Locale,
): Promise<DeskOrder> {
  const order = await readOrder(runtime, actor, id, locale);
  const row = await findOrder(runtime.db, actor, id);
  const getsMail = canMail(runtime.config) && Boolean(await addressOf(runtime.db, row));
  return { ...order, isByPhone: isByPhone(row), note: row.note ?? undefined, getsMail };
}
