import { randomInt } from "node:crypto";
import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { orders, type StoredTraveller } from "@/db/schema/orders";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { lockUser } from "@/lib/identity/auth/owner";
import { parseInput } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { minutes } from "@/lib/platform/time";
import type { TravelRuntime } from "../runtime";
import { findOrder } from "./access";
import { currencyOf, fillBasket, isLineOf, mergeLines } from "./basket";
import { expireHolds } from "./expiry";
import { addressDigestOf, checkOpenHolds } from "./limits";
import { peopleFor } from "./needs";
import { type Change, HOLD_MINUTES, HoldRequest, type Order } from "./order";
import { presentOrder } from "./present";
import { refuse } from "./refusals";
import { changeOf, droppedItems, type Item, itemsOf, type OrderRow, offerOf, totalOf } from "./row";
import { takeStock } from "./stock";
import { readSupplierOffer } from "./suppliers/offer";
import { decline } from "./suppliers/refusals";
import { feeFor } from "./terms";
import { resolveTravellers, savedTravellers } from "./travellers";

type NewOrder = Omit<typeof orders.$inferInsert, "reference">;

/** Takes the stock of every item or of none, and fixes the price. Any door may hold. */
export async function holdOrder(
  runtime: TravelRuntime,
  actor: Actor,
  given: HoldRequest,
  locale: Locale,
): Promise<Order> {
  const parsed = parseInput(HoldRequest, given);
  const request = { ...parsed, items: mergeLines(parsed.items) };
  const supplied = await readSupplierOffer(runtime, request);
  await expireHolds(runtime);
  const held = await runtime.db.transaction(async (tx) => {
    await lockUser(tx, actor.userId);
    const old = request.replaces === undefined ? undefined : await findOrder(tx, actor, request.replaces);
    const repeated = await findRepeated(tx, actor, request, old);
    if (repeated) return repeated;

    const draft = await draftOrder({ ...runtime, db: tx }, actor, request, old, supplied);
    const addressDigest = addressDigestOf(runtime, actor);
    await checkOpenHolds(tx, actor.userId, addressDigest);
    const row = await insertOrder(tx, { ...draft, locale, addressDigest });
    const items = request.items.map(({ offerId, count }) => ({ offerId, count }));
    const details = { reference: row.reference, items, total: row.total, currency: row.currency, replaces: old?.id };
    await recordWrite(tx, row.createdAt, actor, { action: "order.hold", subject: row.id, details });
    // Last, since every other buyer of these fares waits from here until the commit.
    await takeStock(tx, itemsOf(row));
    return row;
  });
  return presentOrder(runtime, held, locale);
}

async function findRepeated(
  tx: Database,
  { userId }: Actor,
  { idempotencyKey, items: lines }: HoldRequest,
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
    items.length === lines.length && lines.every((line) => items.some((item) => isLineOf(item, line)));
  if (!hasSameItems || changeOf(row)?.orderId !== old?.id) throw refuse.keyReused();
  return row;
}

async function draftOrder(
  runtime: TravelRuntime,
  { userId }: Actor,
  request: HoldRequest,
  old?: OrderRow,
  supplied?: Item["offer"],
): Promise<Omit<NewOrder, "locale">> {
  // The desk can read anyone's order, but a change is made in the name of whoever holds it.
  if (old && old.userId !== userId) throw refuse.notInPerson();
  if (old && old.status !== "confirmed") throw refuse.notConfirmed();
  if (old?.supplier) throw decline.noChange();
  const now = runtime.now();
  const replaced = old ? itemsOf(old) : [];
  const items = await fillBasket(runtime, request.items, replaced, supplied);
  return {
    userId,
    status: "held",
    items,
    total: totalOf(items),
    currency: currencyOf([...items, ...replaced]),
    isSample: items.every((item) => offerOf(item).source === "sample"),
    travellers: await chooseTravellers(runtime, userId, request, items, old),
    phone: old?.phone,
    email: old?.email,
    replaces: old && priceChange(old, items, now),
    supplier: supplied && { source: supplied.en.source, state: "waiting" },
    idempotencyKey: request.idempotencyKey,
    createdAt: now,
    expiresAt: new Date(now.getTime() + minutes(HOLD_MINUTES)),
  };
}

async function chooseTravellers(
  { db, secret }: TravelRuntime,
  userId: string,
  { travellers }: HoldRequest,
  items: Item[],
  old?: OrderRow,
): Promise<StoredTraveller[]> {
  const saved = await savedTravellers(db, userId);
  if (travellers?.length) return resolveTravellers(secret, travellers, [...(old?.travellers ?? []), ...saved]);
  return (old?.travellers ?? saved).slice(0, peopleFor(items).travellers);
}

function priceChange(old: OrderRow, items: Item[], now: Date): Change {
  const dropped = droppedItems(old, items);
  if (dropped.length === 0 && items.every((item) => item.isKept)) throw refuse.nothingChanged();
  const { id: orderId, reference, currency, paid: wasPaid } = old;
  const fee = { amount: feeFor(dropped, now), currency };
  return { orderId, reference, fee, difference: { amount: totalOf(items) - old.total, currency }, wasPaid };
}

/** With no digits or vowels, a reference cannot be read as a train, a date, a document or a word. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

async function insertOrder(tx: Database, order: NewOrder): Promise<OrderRow> {
  const letters = Array.from({ length: 6 }, () => LETTERS[randomInt(LETTERS.length)]);
  const [row] = await tx
    .insert(orders)
    .values({ ...order, reference: `SV-${letters.join("")}` })
    .onConflictDoNothing({ target: orders.reference })
    .returning();
  return row ?? insertOrder(tx, order);
}
