import { and, eq, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { orders } from "@/db/schema/orders";
import type { Actor } from "@/lib/identity/audit/record";
import { keyedDigest } from "@/lib/identity/privacy/keys";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { IS_HELD } from "./expiry";
import { refuse } from "./refusals";

/** A hold costs nothing, so without limits one caller could keep a whole train off sale. An office shares an address. */
export const MAX_OPEN_HOLDS = { user: 10, address: 30 };

export function addressDigestOf({ config, secret }: BaseRuntime, { address }: Actor): string | null {
  return address && config.RATE_LIMIT_PER_MINUTE > 0 ? keyedDigest(secret, "address", address) : null;
}

/** The transaction must have locked the user. */
export async function checkOpenHolds(tx: Database, userId: string, addressDigest: string | null): Promise<void> {
  const own = await tx.$count(orders, and(eq(orders.userId, userId), IS_HELD));
  if (own >= MAX_OPEN_HOLDS.user) throw refuse.tooManyHolds(MAX_OPEN_HOLDS.user);
  if (!addressDigest) return;
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${addressDigest}, 0))`);
  const shared = await tx.$count(orders, eq(orders.addressDigest, addressDigest));
  if (shared >= MAX_OPEN_HOLDS.address) throw refuse.busyAddress();
}
