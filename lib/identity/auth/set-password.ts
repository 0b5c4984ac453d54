// better-auth's tables are written directly here, since its own calls cannot join a transaction of ours.
import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { account, session, verification } from "@/db/schema/auth";
import { apiKeys } from "@/db/schema/keys";
import { oauthConsent } from "@/db/schema/oauth";

/** Sets a password without the old one, and ends the account's sessions, API keys, connections and reset links. */
export async function setPassword(tx: Database, userId: string, hash: string): Promise<void> {
  await tx.delete(account).where(eq(account.userId, userId));
  await tx
    .insert(account)
    .values({ id: randomUUID(), userId, accountId: userId, providerId: "credential", password: hash });
  await tx.delete(session).where(eq(session.userId, userId));
  // An address need not be verified, so whoever made those keys may not be the one who now owns the account.
  await tx.delete(apiKeys).where(eq(apiKeys.userId, userId));
  await tx.delete(oauthConsent).where(eq(oauthConsent.userId, userId));
  await dropResetLinks(tx, userId);
}

export async function dropResetLinks(db: Database, userId: string): Promise<void> {
  await db.delete(verification).where(eq(verification.value, userId));
}
