// A booking that the operator takes by phone or at the counter. It is held, confirmed and paid in one step.
import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { user } from "@/db/schema/auth";
import { orders, type StoredTraveller } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { lockUser } from "@/lib/identity/auth/owner";
import { parseInput } from "@/lib/platform/errors";
import { Locale } from "@/lib/platform/locale";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { userText } from "@/lib/platform/text/user-text";
import { Children } from "../catalogue/ages";
import { AT_THE_DESK } from "../payments/payment";
import type { TravelRuntime } from "../runtime";
import { findOrder, lockOrder, requireOperator, updateOrder } from "./access";
import { isAsWanted } from "./basket";
import { expireHolds } from "./expiry";
import { draftOrder, insertOrder } from "./hold";
import { post } from "./ledger";
import { peopleFor } from "./needs";
import { announceOrder } from "./notify";
import { Contact, MAX_PHONE_COUNT, NewTraveller } from "./order";
import { DESK_USER, isByPhone, itemsOf, type OrderRow } from "./row";
import { allocationsOf, lineFor, takeStock } from "./stock";
import { resolveTravellers } from "./travellers";
import { refuse } from "./wording";

/** Who goes and how to reach them, which may be filled in later. */
export const PhoneDetails = z.object({
  /** In the order of the places: adults, then children. All but the first may have no name yet. */
  travellers: z
    .array(NewTraveller.extend({ name: userText(100, 0), keepsDocument: z.boolean().optional() }))
    .max(MAX_PHONE_COUNT),
  contact: Contact,
  /** A note that only the shop sees. */
  note: userText(500, 0).optional(),
});
export type PhoneDetails = z.infer<typeof PhoneDetails>;

export const PhoneBooking = PhoneDetails.extend({
  offerId: z.string().max(200),
  count: z.int().min(1).max(MAX_PHONE_COUNT),
  children: z.array(Children.element).max(MAX_PHONE_COUNT).optional(),
  extras: z
    .array(z.string().max(200))
    .max(20 * MAX_PHONE_COUNT)
    .optional(),
  /** The total that the customer was quoted. If the price is now different, nothing is booked. */
  total: Money,
  /** What the customer has paid already, in minor units. */
  paid: z.int().min(0).default(0),
  /** The customer's language. */
  locale: Locale,
  idempotencyKey: userText(200),
});
export type PhoneBooking = z.input<typeof PhoneBooking>;

/**
 * Makes a confirmed order for a customer on the phone. Repeating the request returns the same order. The limits on
 * holds do not apply, and the order never lapses unpaid.
 */
export async function bookByPhone(runtime: TravelRuntime, actor: Actor, given: PhoneBooking): Promise<OrderRow> {
  await requireOperator(runtime.db, actor);
  const booking = parseInput(PhoneBooking, given);
  const { offerId, count, children, extras, total, paid, locale, idempotencyKey } = booking;
  const wanted = { offerId, count, children, extras };
  await expireHolds(runtime);
  await runtime.db.insert(user).values(DESK_USER).onConflictDoNothing();
  const booked = await runtime.db.transaction(
    async (tx) => {
      const { id: userId } = await lockUser(tx, DESK_USER.id);
      const isRepeated = and(eq(orders.userId, userId), eq(orders.idempotencyKey, idempotencyKey));
      const [repeated] = await tx.select().from(orders).where(isRepeated);
      if (repeated && !itemsOf(repeated).some((item) => isAsWanted(item, wanted)))
        throw refuse.bookedAlready(repeated.reference);
      if (repeated) return repeated;

      const within = { ...runtime, db: tx };
      const draft = await draftOrder(within, { ...actor, userId }, { items: [wanted], idempotencyKey });
      const price = { amount: draft.total, currency: draft.currency };
      if (draft.isSample) throw refuse.sampleTakesNoMoney();
      if (!isDeepStrictEqual(price, total)) throw refuse.priceMoved(price);
      if (paid > price.amount) throw refuse.paidTooMuch(price);

      const now = draft.createdAt;
      const details = detailsOf(runtime, { items: draft.items, travellers: [] }, booking);
      const row = await insertOrder(tx, { ...draft, ...details, locale, status: "confirmed", confirmedAt: now });
      const log = (action: string, more = {}): Promise<void> =>
        recordWrite(tx, now, actor, { action, subject: row.id, details: { reference: row.reference, ...more } });
      await log("order.hold", { items: [{ offerId, count }], total: price.amount, currency: price.currency });
      await log("order.confirm", { byPhone: true });
      if (paid > 0) await log("order.receive", { amount: { ...price, amount: paid } });
      await post(
        tx,
        row,
        now,
        { kind: "charge", amount: price.amount },
        { kind: "payment", amount: paid, method: AT_THE_DESK },
      );
      await announceOrder(within, row);
      await takeStock(tx, row.id, await allocationsOf(tx, itemsOf(row)));
      return row;
    },
    lineFor([wanted]),
  );
  sendQueuedMail(runtime);
  return booked;
}

/**
 * Edits the travellers, contact or note of a phone booking. If names or the email change, the confirmation is resent.
 */
export async function editPhoneBooking(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  given: PhoneDetails,
): Promise<OrderRow> {
  await requireOperator(runtime.db, actor);
  const edit = parseInput(PhoneDetails, given);
  const found = await findOrder(runtime.db, actor, id);
  const edited = await runtime.db.transaction(async (tx) => {
    const [old] = await lockOrder(tx, found.id);
    if (!isByPhone(old)) throw refuse.notByPhone();
    if (old.status !== "confirmed") throw refuse.notConfirmed();
    const row = await updateOrder(tx, old, detailsOf(runtime, old, edit));
    await recordWrite(tx, runtime.now(), actor, {
      action: "order.edit",
      subject: row.id,
      details: { reference: row.reference },
    });
    const mailed = ({ email, travellers }: OrderRow): unknown[] => [
      email,
      ...travellers.flatMap(({ name }) => name || []),
    ];
    if (!isDeepStrictEqual(mailed(old), mailed(row))) await announceOrder({ ...runtime, db: tx }, row);
    return row;
  });
  sendQueuedMail(runtime);
  return edited;
}

function detailsOf(
  { secret }: BaseRuntime,
  old: Pick<OrderRow, "items" | "travellers">,
  { travellers: given, contact: { phone, email }, note }: PhoneDetails,
): Pick<OrderRow, "travellers" | "phone" | "email" | "note"> {
  if (!given[0]?.name) throw refuse.needsLead();
  if (!phone && !email) throw refuse.needsContact();
  if (given.some(({ name, document }) => document && !name)) throw refuse.documentAlone();
  const people = given.slice(0, given.findLastIndex(({ name }) => name) + 1);
  const most = Math.max(old.travellers.length, peopleFor(itemsOf(old)).travellers);
  if (people.length > most) throw refuse.tooManyNames(most);

  const kept = people.map(({ name, keepsDocument }, at): StoredTraveller | undefined => {
    const before = old.travellers[at];
    return name && keepsDocument && before ? { ...before, name } : undefined;
  });
  const named = people.map((person, at) => (kept[at] ? { id: kept[at].id } : person));
  const travellers = resolveTravellers(
    secret,
    named,
    kept.flatMap((person) => person ?? []),
  );
  return { travellers, phone: phone ?? null, email: email ?? null, note: note || null };
}
