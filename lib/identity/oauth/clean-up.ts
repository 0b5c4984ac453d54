import { and, desc, eq, inArray, isNull, lte, notExists, or } from "drizzle-orm";
import type { Database } from "@/db/client";
import { oauthAccessToken, oauthClient, oauthConsent, oauthRefreshToken } from "@/db/schema/oauth";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { minutes } from "@/lib/platform/time";

/** Anyone may register a client, so there is a bound on those that nobody has let in. */
export const MAX_UNUSED_CLIENTS = 2000;

const UNUSED_CLIENT_DAYS = 7;
/** Long, since a hosted assistant keeps its registration, and brings it when its user connects again. */
const FORMER_CLIENT_DAYS = 365;
/** A refresh token that has been used is kept so that a second use is noticed. */
const USED_TOKEN_DAYS = 7;

/** The oldest give way, so that a flood cannot close registration to everyone else. */
export async function dropSurplusClients(db: Database): Promise<void> {
  const isUnused = isNull(oauthClient.allowedAt);
  const surplus = db
    .select({ id: oauthClient.id })
    .from(oauthClient)
    .where(isUnused)
    .orderBy(desc(oauthClient.createdAt))
    .offset(MAX_UNUSED_CLIENTS);
  await db.delete(oauthClient).where(and(isUnused, inArray(oauthClient.id, surplus)));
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

  const consents = db
    .select({ id: oauthConsent.id })
    .from(oauthConsent)
    .where(eq(oauthConsent.clientId, oauthClient.clientId));
  const isOld = or(
    and(isNull(oauthClient.allowedAt), lte(oauthClient.createdAt, daysAgo(UNUSED_CLIENT_DAYS))),
    lte(oauthClient.allowedAt, daysAgo(FORMER_CLIENT_DAYS)),
  );
  await db.delete(oauthClient).where(and(isOld, notExists(consents)));
}
