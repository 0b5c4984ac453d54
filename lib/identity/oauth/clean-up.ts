import { and, desc, eq, inArray, isNotNull, isNull, lte, ne, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { oauthAccessToken, oauthClient, oauthConsent, oauthRefreshToken } from "@/db/schema/oauth";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";

/** Anyone may register a client, so there is a bound on those that have no consent. */
export const MAX_UNUSED_CLIENTS = 2000;
/** For each consent. */
export const MAX_USED_TOKENS = 10;

const UNUSED_CLIENT_DAYS = 7;
/** Long, since a hosted assistant keeps its registration, and brings it when its user connects again. */
const FORMER_CLIENT_DAYS = 365;
/** A refresh token that has been used is kept so that a second use is noticed. */
const USED_TOKEN_DAYS = 7;

const hasNoConsent = (db: Database): SQL =>
  notExists(
    db.select({ id: oauthConsent.id }).from(oauthConsent).where(eq(oauthConsent.clientId, oauthClient.clientId)),
  );

/**
 * The address with the most clients loses its oldest, so that a flood pushes out only its own. Clients that were once
 * let in go last, but only for half the room: with all of it, they would close registration.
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
  // A client that is let in meanwhile has a new date, and stays.
  await db.delete(oauthClient).where(sql`(${id}, ${since}) in ${surplus}`);
}

/** After a refresh. The token just used is kept by its id, since those used in one second have the same date. */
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

/** Deletes tokens that have run out, then consents with no way left to get one, then clients that nobody uses. */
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
