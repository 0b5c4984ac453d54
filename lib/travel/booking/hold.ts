import { randomInt, randomUUID } from "node:crypto";
import { and, eq, ne } from "drizzle-orm";
import type { Database } from "@/db/client";
import { orders, type StoredTraveller } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { lockUser } from "@/lib/identity/auth/owner";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { minutes } from "@/lib/platform/time";
import type { TravelRuntime } from "../runtime";
import { findOrder } from "./access";
import { currencyOf, fillBasket, isAsWanted, mergeWanted } from "./basket";
import { givenUp, pairItems } from "./carry-over";
import { clashesOf } from "./clashes";
import { expireHolds } from "./expiry";
import { isPaid, readAccount } from "./ledger";
import { addressDigestOf, checkAddress, checkLimits } from "./limits";
import { feeFor, seatTravellers } from "./lines";
import { peopleFor } from "./needs";
import { HOLD_MINUTES, HoldRequest, type Order } from "./order";
import { presentOrder } from "./present";
import {
  areSample,
  billedItems,
  changeOf,
  chargeFor,
  type Item,
  itemsOf,
  liveItems,
  type OrderRow,
  type StoredChange,
  totalOf,
} from "./row";
import { allocationsOf, lineFor, takeStock } from "./stock";
import { readSupplierOffer } from "./suppliers/offer";
import { checkNotBegun } from "./timing";
import { resolveTravellers, savedTravellers } from "./travellers";
import { refuse } from "./wording";

type NewOrder = Omit<typeof orders.$inferInsert, "reference">;

/** A hold that staff make for a traveller: who made it, and how long it lasts, since the traveller may be away. */
interface Sent {
  by: Actor;
  minutes: number;
}

/** Takes the stock of every item or of none, and fixes the price. Any channel may hold. */
export async function holdOrder(
  runtime: TravelRuntime,
  actor: Actor,
  given: HoldRequest,
  locale: Locale,
  sent?: Sent,
): Promise<Order> {
  const parsed = parseInput(HoldRequest, given);
  const request = { ...parsed, items: mergeWanted(parsed.items) };
  const supplied = await readSupplierOffer(runtime, request);
  await expireHolds(runtime);
  const held = await runtime.db.transaction(async (tx) => {
    await lockUser(tx, actor.userId);
    const old = request.replaces === undefined ? undefined : await findOrder(tx, actor, request.replaces);
    const repeated = await findRepeated(tx, actor, request, old);
    if (repeated) return repeated;

    const inside = { ...runtime, db: tx };
    const draft = await draftOrder(inside, actor, request, old, supplied);
    const addressDigest = addressDigestOf(runtime, actor);
    const allocations = await allocationsOf(tx, draft.items as Item[], old && itemsOf(old));
    await checkLimits(inside, draft, allocations);
    const expiresAt = sent ? new Date(draft.createdAt.getTime() + minutes(sent.minutes)) : draft.expiresAt;
    const row = await insertOrder(tx, { ...draft, locale, addressDigest, expiresAt });
    const items = request.items.map(({ offerId, count }) => ({ offerId, count }));
    const details = { reference: row.reference, items, total: row.total, currency: row.currency, replaces: old?.id };
    await recordWrite(tx, row.createdAt, sent?.by ?? actor, { action: "order.hold", subject: row.id, details });
    // Stock is taken as late as possible, since every other buyer of these fares waits from here until the commit.
    await takeStock(tx, row.id, allocations);
    await checkAddress(inside, row, allocations);
    return row;
  }, lineFor(request.items));
  return presentOrder(runtime, held, locale);
}

async function findRepeated(
  tx: Database,
  { userId }: Actor,
  { idempotencyKey, items: wanted }: HoldRequest,
  old?: OrderRow,
): Promise<OrderRow | undefined> {
  if (!idempotencyKey) return undefined;
  const [row] = await tx
    .select()
    .from(orders)
    .where(and(eq(orders.userId, userId), eq(orders.idempotencyKey, idempotencyKey)));
  if (!row) return undefined;
  const items = itemsOf(row);
  const hasSameItems =
    items.length === wanted.length && wanted.every((one) => items.some((item) => isAsWanted(item, one)));
  if (!hasSameItems || changeOf(row)?.orderId !== old?.id) throw refuse.keyReused();
  return row;
}

export async function draftOrder(
  runtime: TravelRuntime,
  { userId }: Actor,
  request: HoldRequest,
  old?: OrderRow,
  supplied?: Item["offer"],
): Promise<Omit<NewOrder, "locale">> {
  // The desk can read anyone's order, but only the owner may change it.
  if (old && old.userId !== userId) throw refuse.notInPerson();
  if (old && old.status !== "confirmed") throw refuse.notConfirmed();
  if (old?.supplier) throw refuse.supplierNoChange();
  const now = runtime.now();
  const items = await fillBasket(runtime, request.items, old, supplied);
  const isSample = areSample(items);
  // A change shares the old order's ledger, and made-up money must not mix with real money.
  if (old && old.isSample !== isSample) throw refuse.sampleForReal();
  const seated = seatTravellers(items);
  const id = randomUUID();
  return {
    id,
    accountId: old?.accountId ?? id,
    revision: old ? old.revision + 1 : 0,
    userId,
    status: "held",
    items,
    total: totalOf(items),
    currency: currencyOf([...items, ...(old ? itemsOf(old) : [])]),
    isSample,
    travellers: await chooseTravellers(runtime, userId, request, items, old && stillTravelling(old, seated)),
    phone: old?.phone,
    email: old?.email,
    replaces: old && (await priceChange(runtime.db, old, items, now)),
    supplier: supplied && { source: supplied.en.source, state: "waiting" },
    idempotencyKey: request.idempotencyKey,
    createdAt: now,
    expiresAt: new Date(now.getTime() + minutes(HOLD_MINUTES)),
  };
}

/**
 * The old order's travellers who carry over to the new lines, up to the first place that needs a new name. An order of
 * only rooms or cars keeps just the lead traveller.
 */
function stillTravelling(old: OrderRow, seated: number[]): StoredTraveller[] {
  const lines = itemsOf(old).flatMap((item) => item.lines);
  const hasLeft = (at: number): boolean =>
    lines.some(({ traveller }) => traveller === at) && lines.every((line) => line.traveller !== at || line.isCanceled);
  const people = (seated.length > 0 ? seated : [0]).map((at) =>
    seated.length > 0 && hasLeft(at) ? undefined : old.travellers[at],
  );
  const firstNew = people.indexOf(undefined);
  return people.slice(0, firstNew < 0 ? undefined : firstNew).flatMap((person) => person ?? []);
}

async function chooseTravellers(
  { db, secret }: TravelRuntime,
  userId: string,
  { travellers }: HoldRequest,
  items: Item[],
  kept?: StoredTraveller[],
): Promise<StoredTraveller[]> {
  const saved = await savedTravellers(db, userId);
  if (travellers?.length) return resolveTravellers(secret, travellers, [...(kept ?? []), ...saved]);
  return (kept ?? saved).slice(0, peopleFor(items).travellers);
}

async function priceChange(tx: Database, old: OrderRow, items: Item[], now: Date): Promise<StoredChange> {
  const before = liveItems(old);
  const parts = givenUp(before, items);
  if (parts.length === 0 && givenUp(items, before).length === 0) throw refuse.nothingChanged();
  for (const { item } of parts) checkNotBegun(item, now);
  const billed = billedItems(old, before);
  const fee = feeFor(
    parts.filter(({ item }) => billed.includes(item)),
    now,
  );

  const isOther = and(eq(orders.userId, old.userId), eq(orders.status, "confirmed"), ne(orders.id, old.id));
  const others = (await tx.select().from(orders).where(isOther)).flatMap(liveItems);
  const changed = new Map([...pairItems(before, items)].map(([next, item]) => [item, next]));
  const warnings = clashesOf([...changed.keys(), ...others], changed);
  const { id: orderId, reference, currency } = old;
  return {
    orderId,
    reference,
    fee: { amount: fee, currency },
    difference: { amount: chargeFor(old, items) - chargeFor(old, before), currency },
    wasPaid: isPaid(old, await readAccount(tx, old)),
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

/** With no digits or vowels, a reference cannot be read as a train, a date, a document or a word. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

export async function insertOrder(tx: Database, order: NewOrder): Promise<OrderRow> {
  const letters = Array.from({ length: 6 }, () => LETTERS[randomInt(LETTERS.length)]);
  const [row] = await tx
    .insert(orders)
    .values({ ...order, reference: `SV-${letters.join("")}` })
    .onConflictDoNothing({ target: orders.reference })
    .returning();
  return row ?? insertOrder(tx, order);
}
