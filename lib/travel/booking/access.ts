// Who may read or change an order. To rule out deadlock, booking always takes its locks in one order: the user, orders
// by id, fares by id, then the network address.
import { and, asc, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { user } from "@/db/schema/auth";
import { orders } from "@/db/schema/orders";
import type { Actor } from "@/lib/identity/audit/record";
import type { OrderRow } from "./row";
import { refuse } from "./wording";

/**
 * Throws unless the owner acts in person: by a button, or by chat words that code has read. No model or API key may.
 */
export function requirePerson({ channel }: Actor): void {
  if (channel !== "web" && channel !== "chat") throw refuse.notInPerson();
}

export async function requireOperator(db: Database, { userId, channel }: Actor): Promise<void> {
  const isOperator = channel === "desk" && (await db.$count(user, and(eq(user.id, userId), eq(user.role, "operator"))));
  if (!isOperator) throw refuse.notOperator();
}

const REFERENCE = /^SV-[A-Z]+$/i;

/** An order by its id or reference: one of the actor's own or, at the desk, anyone's. */
export async function findOrder(db: Database, actor: Actor, id: string): Promise<OrderRow> {
  const isDesk = actor.channel === "desk";
  if (isDesk) await requireOperator(db, actor);
  const isReference = REFERENCE.test(id);
  if (!isReference && !z.guid().safeParse(id).success) throw refuse.noOrder();
  const isIt = isReference ? eq(orders.reference, id.toUpperCase()) : eq(orders.id, id);
  const [row] = await db
    .select()
    .from(orders)
    .where(and(isIt, isDesk ? undefined : eq(orders.userId, actor.userId)));
  if (!row) throw refuse.noOrder();
  return row;
}

/** Locks an order and the order that it replaces, if any, and returns both as they stand under the lock. */
export async function lockOrder(tx: Database, id: string, replacedId = id): Promise<[OrderRow, OrderRow | undefined]> {
  const rows = await tx
    .select()
    .from(orders)
    .where(inArray(orders.id, [id, replacedId]))
    .orderBy(asc(orders.id))
    .for("no key update");
  const row = rows.find((one) => one.id === id);
  if (!row) throw refuse.noOrder();
  return [row, rows.find((one) => one !== row)];
}

/** Changes an order that the transaction has locked. */
export async function updateOrder(
  tx: Database,
  row: OrderRow,
  changes: Partial<Omit<OrderRow, "position">>,
): Promise<OrderRow> {
  await tx.update(orders).set(changes).where(eq(orders.id, row.id));
  return { ...row, ...changes };
}
