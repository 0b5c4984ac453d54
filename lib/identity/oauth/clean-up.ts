import { and, desc, eq, inArray, isNotNull, isNull, lte, ne, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { oauthAccessToken, oauthClient, oauthConsent, oauthRefreshToken } from "@/db/schema/oauth";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";

/** Anyone may register a client, so the number of clients without any user's consent is bounded. */
export const MAX_UNUSED_CLIENTS = 2000;
/** How many used refresh tokens are kept for each consent. */
export const MAX_USED_TOKENS = 10;

const UNUSED_CLIENT_DAYS = 7;
/** How long a client is kept after it was last allowed. A hosted assistant reuses its registration to connect again. */
const FORMER_CLIENT_DAYS = 365;
/** A refresh token that has been used is kept so that a second use is noticed. */
const USED_TOKEN_DAYS = 7;

const hasNoConsent = (db: Database): SQL =>
  notExists(
    db.select({ id: oauthConsent.id }).from(oauthConsent).where(eq(oauthConsent.clientId, oauthClient.clientId)),
  );

/**
 * Keeps the clients without consent within their bound. The network address with the most clients loses its oldest, so
 * that a flood of registrations pushes out only its own. Clients that a user once allowed are deleted last, but may
 * take only half the room, or they could leave none for new registrations.
 */
export async function dropSurplusClients(db: Database): Promise<void> {
  const { id, allowedAt, createdAt, addressDigest } = oauthClient;
  const since = sql`coalesce(${allowedAt}, ${createdAt})`;
  const rank = sql`row_number() over (partition by ${allowedAt} is null, ${addressDigest} order by ${since} desc)`;
  const isSpared = sql`(${allowedAt} is not null and ${rank} <= ${MAX_UNUSED_CLIENTS / 2})`;
  const surplus = db
    .select({ id, since })
    .from(oauthClient)
    .where(hasNoConsent(db))
    .orderBy(desc(isSpared), rank, desc(since))
    .offset(MAX_UNUSED_CLIENTS);
  // Matching on the date too spares a client that a user allows meanwhile, since that gives it a new date.
  await db.delete(oauthClient).where(sql`(${id}, ${since}) in ${surplus}`);
}

/**
 * Deletes a consent's oldest used refresh tokens. The one just used is spared by its id, since tokens used within one
 * second have the same date.
 */
export async function dropSurplusTokens(db: Database, used: typeof oauthRefreshToken.$inferSelect): Promise<void> {
  const { id, userId, clientId, revoked } = oauthRefreshToken;
  const surplus = db
    .select({ id })
    .from(oauthRefreshToken)
    .where(and(eq(userId, used.userId), eq(clientId, used.clientId), isNotNull(revoked), ne(id, used.id)))
    .orderBy(desc(revoked))
    .offset(MAX_USED_TOKENS - 1);
  await db.delete(oauthRefreshToken).where(inArray(id, surplus));
}

/** Deletes expired tokens, then consents that have no refresh token left, then clients that nobody uses. */
export async function purgeOAuth({ db, now }: BaseRuntime): Promise<void> {
  const daysAgo = (days: number): Date => new Date(now().getTime() - minutes(days * 24 * 60));
  await db.delete(oauthAccessToken).where(lte(oauthAccessToken.expiresAt, now()));
  await db
    .delete(oauthRefreshToken)
    .where(or(lte(oauthRefreshToken.expiresAt, now()), lte(oauthRefreshToken.revoked, daysAgo(USED_TOKEN_DAYS))));

  const tokens = db
    .select({ id: oauthRefreshToken.id })
    .from(oauthRefreshToken)
    .where(
      and(eq(oauthRefreshToken.userId, oauthConsent.userId), eq(oauthRefreshToken.clientId, oauthConsent.clientId)),
    );
  await db.delete(oauthConsent).where(and(lte(oauthConsent.updatedAt, daysAgo(1)), notExists(tokens)));

  const isOld = or(
    and(isNull(oauthClient.allowedAt), lte(oauthClient.createdAt, daysAgo(UNUSED_CLIENT_DAYS))),
    lte(oauthClient.allowedAt, daysAgo(FORMER_CLIENT_DAYS)),
  );
  await db.delete(oauthClient).where(and(isOld, hasNoConsent(db)));
}
