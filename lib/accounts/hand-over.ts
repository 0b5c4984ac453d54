import { and, eq } from "drizzle-orm";
import { a2aTasks } from "@/db/schema/a2a";
import { user } from "@/db/schema/auth";
import { threads } from "@/db/schema/chat";
import { apiKeys } from "@/db/schema/keys";
import { outbox } from "@/db/schema/outbox";
import { transferProfile } from "@/lib/conversation/memory/profile";
import { transferTrips } from "@/lib/conversation/saved-trips/store";
import { transferWatches } from "@/lib/conversation/watches/store";
import { recordWrite } from "@/lib/identity/audit/record";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { transferOrders } from "@/lib/travel/booking/transfer";

/**
 * Gives all that a guest has to the account that they have just signed in to, and deletes the guest. A table that
 * belongs to a user needs a line here, or its rows are deleted with the guest. Does nothing if `guestId` is a member's.
 */
export async function handOverGuest(runtime: BaseRuntime, guestId: string, userId: string): Promise<void> {
  const at = runtime.now();
  const isTheGuest = and(eq(user.id, guestId), eq(user.isAnonymous, true));
  await runtime.db.transaction(async (tx) => {
    // The strongest lock, so that nothing new can be given to the guest between the move and the deletion.
    const [guest] = await tx.select({ id: user.id }).from(user).where(isTheGuest).for("update");
    if (!guest) return;

    await transferOrders(tx, guestId, userId, at);
    await transferProfile(tx, guestId, userId);
    await transferTrips(tx, guestId, userId);
    await tx.update(threads).set({ userId }).where(eq(threads.userId, guestId));
    await transferWatches(tx, guestId, userId);
    await tx.update(outbox).set({ userId }).where(eq(outbox.userId, guestId));
    await tx.update(apiKeys).set({ userId }).where(eq(apiKeys.userId, guestId));
    await tx.update(a2aTasks).set({ userId }).where(eq(a2aTasks.userId, guestId));

    await tx.delete(user).where(isTheGuest);
    const entry = { action: "account.hand_over", subject: userId, details: { guest: guestId } };
    await recordWrite(tx, at, { userId, channel: "web" }, entry);
  });
}
