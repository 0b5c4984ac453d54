// Canceling a departure. The day is closed first, so that nobody can join it. Then each order is canceled, and its
// traveller told.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { and, asc, desc, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { canceledDepartures, canceledPlaces } from "@/db/schema/departures";
import { fares } from "@/db/schema/inventory";
import { orders } from "@/db/schema/orders";
import { outbox } from "@/db/schema/outbox";
import { postOrderNews } from "@/lib/conversation/chat/order-news";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { tryLockUser } from "@/lib/identity/auth/owner";
import { AppError, parseInput } from "@/lib/platform/errors";
import { KEEP_DAYS, sendQueuedMail } from "@/lib/platform/mail/outbox";
import { canMail } from "@/lib/platform/mail/send";
import { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { userText } from "@/lib/platform/text/user-text";
import { type Day, dayIn, minutes } from "@/lib/platform/time";
import { requireOperator } from "@/lib/travel/booking/access";
import { cancelLocked } from "@/lib/travel/booking/cancel";
import { expireHolds, IS_HELD } from "@/lib/travel/booking/expiry";
import { dueOf, HAS_ACCOUNT, readAccounts } from "@/lib/travel/booking/ledger";
import { addressOf, cancellationNews, mailTraveller } from "@/lib/travel/booking/notify";
import { closeAtGateway } from "@/lib/travel/booking/paying/ask";
import { presentOrder } from "@/lib/travel/booking/present";
import { changeOf, chargeFor, isByPhone, isLive, liveLines, type OrderRow, placesOf } from "@/lib/travel/booking/row";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { Product } from "@/lib/travel/catalogue/product";
import { closeDay } from "../import/canceled-days";
import { lockInventory } from "../import/save";
import { byCurrency, sum } from "./list";
import { findDeparture, itemsOn, ordersOn, productOn, type Service } from "./service";

/** What canceling would do, which the operator is shown first. */
const Impact = z.object({
  /** How many confirmed orders there are, and how many places they have. */
  orders: z.int(),
  places: z.int(),
  /** What the shop would have to refund on those orders, in each currency. */
  refunds: z.array(Money),
});
export type Impact = z.infer<typeof Impact>;

export interface DepartureQuote {
  impact: Impact;
  holds: number;
  /** Confirmed orders that no mail can reach. */
  withoutMail: number;
}

export const CancelDeparture = z.object({ reason: userText(500), seen: Impact });

/** A departure of today or later may be canceled. A stay, such as a hotel's, has no departure. */
export const mayCancel = ({ kind, zone }: Product, day: Day, now: Date): boolean =>
  !KINDS[kind].stay && day >= dayIn(now, zone);

async function impactOf(db: Database, rows: OrderRow[], service: Service, day: Day): Promise<Impact> {
  const confirmed = rows.filter(({ status }) => status !== "held");
  const accountOf = await readAccounts(db, confirmed);
  const owed = (row: OrderRow): Money => ({
    amount: chargeFor(row, itemsOn(row, service, day)) - dueOf(accountOf(row)),
    currency: row.currency,
  });
  const places = sum(confirmed.map((row) => itemsOn(row, service, day).flatMap(placesOf).length));
  return { orders: confirmed.length, places, refunds: byCurrency(confirmed.map(owed)) };
}

export async function quoteDeparture(runtime: BaseRuntime, id: string): Promise<DepartureQuote> {
  const { db, config } = runtime;
  await expireHolds(runtime);
  const { service, day } = await findDeparture(db, id);
  const rows = await ordersOn(db, service, day);
  const impact = await impactOf(db, rows, service, day);
  let withoutMail = 0;
  for (const row of rows) if (row.status !== "held" && !(canMail(config) && (await addressOf(db, row)))) withoutMail++;
  return { impact, holds: rows.length - impact.orders, withoutMail };
}

/**
 * Cancels every order on a departure, provided that the impact is still what the operator was shown (`seen`). If it is
 * interrupted, calling it again finishes the rest.
 */
export async function cancelDeparture(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  given: z.infer<typeof CancelDeparture>,
): Promise<void> {
  const { db } = runtime;
  await requireOperator(db, actor);
  const { reason, seen } = parseInput(CancelDeparture, given);
  await expireHolds(runtime);
  const { service: found, day } = await findDeparture(db, id);
  const product = productOn(found, day);
  if (!mayCancel(product, day, runtime.now())) {
    throw new AppError("conflict", {
      zh: "只能取消今天或以后出发的班期；酒店、租车和保险请逐个取消订单",
      en: "Only a departure of today or later can be canceled. For a hotel, a car or insurance, cancel each order",
    });
  }

  const { departureId, service } = await db.transaction(async (tx) => {
    // With this lock, a fare that is being added either is among those closed here or finds the day canceled.
    await lockInventory(tx);
    const { service } = await findDeparture(tx, id);
    // A hold takes the same locks, so it either is among the orders below or finds the day closed.
    const ids = service.fares.map((fare) => fare.id);
    await tx
      .select({ id: fares.id })
      .from(fares)
      .where(inArray(fares.id, ids))
      .orderBy(asc(fares.id))
      .for("no key update");
    if (!isDeepStrictEqual(await impactOf(tx, await ordersOn(tx, service, day), service, day), seen)) {
      throw new AppError("conflict", {
        zh: "这个班期的订单或款项刚刚有变动，还没有取消。请核对后再试",
        en: "Its orders or their money have just changed, so nothing was canceled. Check them and try again",
      });
    }
    await closeDay(tx, { productId: product.id, day });
    const record = { id: randomUUID(), productId: product.id, day, reason, at: runtime.now() };
    await tx.insert(canceledDepartures).values(record);
    const details = { product: product.title, code: product.code, day, why: reason };
    await recordWrite(tx, record.at, actor, { action: "departure.cancel", subject: product.id, details });
    return { departureId: record.id, service };
  });

  try {
    // A change that is confirmed meanwhile passes its places to a new order, which the next round finds.
    for (let rows = await ordersOn(db, service, day); rows.length > 0; rows = await ordersOn(db, service, day)) {
      for (const row of rows) await cancelPlaces(runtime, actor, row, { departureId, service, day, reason });
    }
  } finally {
    sendQueuedMail(runtime);
  }
}

interface Canceled {
  departureId: string;
  service: Service;
  day: Day;
  reason: string;
}

/** Cancels one order's places. Its mail and the message in its thread are saved in the same transaction. */
async function cancelPlaces(
  runtime: BaseRuntime,
  actor: Actor,
  found: OrderRow,
  { departureId, service, day, reason }: Canceled,
): Promise<void> {
  const ended = await runtime.db.transaction(async (tx) => {
    const within = { ...runtime, db: tx };
    // A guest who has just signed in no longer exists. The next round finds their order under its new owner.
    const owner = await tryLockUser(tx, found.userId);
    if (!owner) return undefined;
    const isItsChange = and(IS_HELD, eq(orders.userId, owner.id), sql`${orders.replaces} ->> 'orderId' = ${found.id}`);
    const changes = await tx.select({ id: orders.id }).from(orders).where(isItsChange);
    const ids = [found.id, ...changes.map(({ id }) => id)];
    const locked = await tx
      .select()
      .from(orders)
      .where(inArray(orders.id, ids))
      .orderBy(asc(orders.id))
      .for("no key update");
    const row = locked.find(({ id }) => id === found.id);
    const items = row && isLive(row) && row.userId === owner.id ? itemsOn(row, service, day) : [];
    if (!row || items.length === 0) return undefined;

    const free = { amount: 0, currency: row.currency };
    // A change of this order that is still held could never be confirmed now, so it is released.
    for (const change of locked.filter((one) => one !== row && isLive(one)))
      await cancelLocked(within, actor, change, free);
    const lines = row.status === "held" && changeOf(row) ? undefined : items.flatMap(liveLines).map(({ id }) => id);
    const after = await cancelLocked(within, actor, row, free, lines);

    const going = items.map((item) => ({ ...item, lines: liveLines(item) }));
    const news = await cancellationNews(within, after, { going, fee: free, reason, isDeparture: true });
    const mailId = await mailTraveller(within, after, news);
    const inThread =
      !isByPhone(after) && (await postOrderNews(within, owner.id, await presentOrder(within, after), news));
    const places = items.flatMap(placesOf).length;
    await tx
      .insert(canceledPlaces)
      .values({ departureId, orderId: row.id, places, wasHeld: row.status === "held", mailId, inThread });
    return after;
  });
  if (ended) closeAtGateway(runtime, ended);
}

export interface CanceledParty {
  /** The order that has the party's money now, which is a later one if the order has been changed since. */
  orderId: string;
  reference: string;
  name: string;
  phone?: string;
  email?: string;
  places: number;
  wasHeld: boolean;
  /** What became of the mail to them. Absent once it is so old that the outbox may have forgotten a failure. */
  mail?: "none" | "waiting" | "failed" | "sent";
  inThread: boolean;
  /** What is still to be refunded. */
  owed: Money;
  refunded: Money;
}

export interface Cancellation {
  at: string;
  reason: string;
  parties: CanceledParty[];
  owed: Money[];
}

/** Everyone who lost their places on this departure, with their money as it stands now. */
export async function readCancellation(
  { db, now }: BaseRuntime,
  service: Service,
  day: Day,
): Promise<Cancellation | undefined> {
  const isIt = and(
    inArray(
      canceledDepartures.productId,
      service.products.map(({ id }) => id),
    ),
    eq(canceledDepartures.day, day),
  );
  const [last] = await db.select().from(canceledDepartures).where(isIt).orderBy(desc(canceledDepartures.at)).limit(1);
  if (!last) return undefined;
  const found = await db
    .select({
      at: canceledDepartures.at,
      lost: canceledPlaces,
      order: orders,
      unsent: { givesUpAt: outbox.givesUpAt, failure: outbox.failure },
      // A mail is stuck when an earlier one fails at the mail server or at the same address, since it then gets no try.
      isStuck: sql<boolean>`exists (select from ${outbox} ahead where ahead.position < ${outbox.position} and ahead.gives_up_at > ${now().toISOString()}::timestamptz
        and (ahead.failure in ('unreachable', 'signIn') or (ahead.failure is not null and ahead.to = ${outbox.to})))`,
    })
    .from(canceledPlaces)
    .innerJoin(canceledDepartures, eq(canceledDepartures.id, canceledPlaces.departureId))
    .innerJoin(orders, eq(orders.id, canceledPlaces.orderId))
    .leftJoin(outbox, eq(outbox.id, canceledPlaces.mailId))
    .where(isIt)
    .orderBy(asc(orders.position));
  const accountIds = found.flatMap(({ lost, order }) => (lost.wasHeld ? [] : order.accountId));
  const latest = await db
    .select()
    .from(orders)
    .where(and(inArray(orders.accountId, accountIds), HAS_ACCOUNT));
  const accountOf = await readAccounts(db, latest);

  const parties = found.map(({ at, lost, order, unsent, isStuck }): CanceledParty => {
    const paying = lost.wasHeld ? undefined : latest.find(({ accountId }) => accountId === order.accountId);
    const account = paying && accountOf(paying);
    const money = (amount = 0): Money => ({ amount: Math.max(0, amount), currency: order.currency });
    const isKnown = now().getTime() - at.getTime() < minutes(KEEP_DAYS * 24 * 60);
    const ifSent = isKnown ? "sent" : undefined;
    const ifUnsent = unsent && (unsent.failure || isStuck || unsent.givesUpAt <= now()) ? "failed" : "waiting";
    return {
      orderId: (paying ?? order).id,
      reference: (paying ?? order).reference,
      name: order.travellers[0]?.name ?? "",
      phone: order.phone ?? undefined,
      email: order.email ?? undefined,
      places: lost.places,
      wasHeld: lost.wasHeld,
      mail: lost.mailId ? (unsent ? ifUnsent : ifSent) : "none",
      inThread: lost.inThread,
      owed: money(account && -dueOf(account)),
      refunded: money(account?.refunded),
    };
  });
  const accounts = new Map(parties.map(({ orderId, owed, wasHeld }) => [orderId + wasHeld, owed]));
  return { at: last.at.toISOString(), reason: last.reason, parties, owed: byCurrency([...accounts.values()]) };
}
