import { and, desc, eq, gt, gte, isNull, lte } from "drizzle-orm";
import type { Database } from "@/db/client";
import { cachedPlans } from "@/db/schema/memory";
import type { Config } from "../config";
import { type Embedded, similarity } from "../embedding/vectors";
import { minutes } from "../time";

/** What this cache needs of the runtime. */
interface Backing {
  config: Config;
  db: Database;
  now(): Date;
}

const KEPT_MINUTES = 24 * 60;
const MAX_NOMINATED = 3;

/** A message, as the semantic cache knows it. */
export interface Likeness {
  userId: string;
  /** A digest of everything that must be equal for a hit. */
  signature: string;
  /** The message's vector, which must be near for a hit. A message without one matches only entries without one. */
  vector?: Embedded;
}

/** The user's cached plans for messages like this one, the nearest first. */
export async function findSimilar(
  { db, now, config }: Backing,
  { userId, signature, vector }: Likeness,
): Promise<{ entry: unknown; near: number | null }[]> {
  const near = vector && similarity(cachedPlans, vector);
  const rows = await db
    .select({ entry: cachedPlans.entry, ...(near && { near }) })
    .from(cachedPlans)
    .where(
      and(
        eq(cachedPlans.userId, userId),
        eq(cachedPlans.signature, signature),
        gt(cachedPlans.expiresAt, now()),
        near ? gte(near, config.CACHE_SIMILARITY) : isNull(cachedPlans.embedding),
      ),
    )
    .orderBy(...(near ? [desc(near)] : []), desc(cachedPlans.id))
    .limit(MAX_NOMINATED);
  return rows.map((row) => ({ near: null, ...row }));
}

export async function keepSimilar(
  { db, now }: Backing,
  { vector, ...likeness }: Likeness,
  entry: unknown,
): Promise<void> {
  const expiresAt = new Date(now().getTime() + minutes(KEPT_MINUTES));
  await db.insert(cachedPlans).values({ ...likeness, ...vector, entry, expiresAt });
}

export async function purgeExpiredPlans({ db, now }: Backing): Promise<void> {
  await db.delete(cachedPlans).where(lte(cachedPlans.expiresAt, now()));
}
