import { asc, eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { orders, travellers } from "@/db/schema/orders";
import { recordWrite } from "@/lib/identity/audit/record";
import { lockUser } from "@/lib/identity/auth/owner";
import { findSamePerson, savedTravellers } from "./travellers";

/** Moves a guest's orders and travellers to the account that they sign in to, so that the guest user can be deleted. */
export async function transferOrders(
  tx: Database,
  fromUserId: string,
  toUserId: string,
  at = new Date(),
): Promise<void> {
  if (fromUserId === toUserId) return;
  for (const userId of [fromUserId, toUserId].sort()) await lockUser(tx, userId);
  const isTheirs = eq(orders.userId, fromUserId);
  const moved = await tx
    .select({ id: orders.id })
    .from(orders)
    .where(isTheirs)
    .orderBy(asc(orders.id))
    .for("no key update");
  // Idempotency keys are cleared, since the account may have used the same ones.
  await tx.update(orders).set({ userId: toUserId, idempotencyKey: null }).where(isTheirs);
  for (const { id } of moved) {
    const entry = { action: "order.transfer", subject: id, details: { from: fromUserId } };
    await recordWrite(tx, at, { userId: toUserId, channel: "web" }, entry);
  }
  await transferTravellers(tx, fromUserId, toUserId);
}

async function transferTravellers(tx: Database, fromUserId: string, toUserId: string): Promise<void> {
  const saved = await savedTravellers(tx, toUserId);
  for (const person of await savedTravellers(tx, fromUserId)) {
    const known = findSamePerson(saved, person);
    if (!known) continue;
    await tx
      .update(travellers)
      .set({ document: known.document ?? person.document })
      .where(eq(travellers.id, known.id));
    await tx.delete(travellers).where(eq(travellers.id, person.id));
  }
  await tx.update(travellers).set({ userId: toUserId }).where(eq(travellers.userId, fromUserId));
}
