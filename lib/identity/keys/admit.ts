// Identifies a caller over MCP or A2A by their API key or OAuth token, and applies their rate limit.
import { and, eq, gt } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { apiKeys } from "@/db/schema/keys";
import { oauthAccessToken, oauthConsent } from "@/db/schema/oauth";
import { AppError } from "@/lib/platform/errors";
import { limitRate, limitUser } from "@/lib/platform/limits/rate";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Actor } from "../audit/record";
import { TERMINAL } from "../auth/terminal-user";
import { TOKEN_PREFIX } from "./key";
import { hashOf } from "./keys";

/** The time of last use is saved at most this often, so that a busy key does not cost a write for each call. */
const LAST_USE_PRECISION_MS = 60_000;

const isStale = (lastUsedAt: Date | null, now: Date): boolean =>
  now.getTime() - (lastUsedAt?.getTime() ?? 0) >= LAST_USE_PRECISION_MS;

export type Protocol = "mcp" | "a2a";

export interface KeyHolder {
  actor: Actor;
  isGuest: boolean;
}

export async function keyHolder({ db, now }: BaseRuntime, secret: string): Promise<KeyHolder> {
  const [found] = await db
    .select({ key: apiKeys, isGuest: user.isAnonymous })
    .from(apiKeys)
    .innerJoin(user, eq(user.id, apiKeys.userId))
    .where(eq(apiKeys.hash, hashOf(secret)));
  if (!found) throw new AppError("unauthenticated", "The API key is not valid. It may have been revoked.");
  const { id, userId, mayHold, lastUsedAt } = found.key;
  if (isStale(lastUsedAt, now())) await db.update(apiKeys).set({ lastUsedAt: now() }).where(eq(apiKeys.id, id));
  const actor = { userId, channel: "tool", mayHold } as const;
  return { actor, isGuest: found.isGuest };
}

/**
 * The owner of an OAuth token. The database is asked each time, so that a revoked token fails at once on every replica.
 */
async function tokenHolder({ db, now }: BaseRuntime, secret: string): Promise<KeyHolder> {
  const token = oauthAccessToken;
  const [found] = await db
    .select({ consent: oauthConsent, scopes: token.scopes })
    .from(token)
    .innerJoin(oauthConsent, and(eq(oauthConsent.userId, token.userId), eq(oauthConsent.clientId, token.clientId)))
    // better-auth dates a token by the system's clock.
    .where(and(eq(token.token, hashOf(secret)), gt(token.expiresAt, new Date())));
  if (!found) throw new AppError("unauthenticated", "The token is not valid. It may have expired or been revoked.");
  const { id, userId, scopes, lastUsedAt } = found.consent;
  if (isStale(lastUsedAt, now()))
    await db.update(oauthConsent).set({ lastUsedAt: now() }).where(eq(oauthConsent.id, id));
  const mayHold = scopes.includes("hold") && found.scopes.includes("hold");
  return { actor: { userId, channel: "tool", mayHold }, isGuest: false };
}

const bearerOf = (authorization: string | null): string | undefined => authorization?.match(/^Bearer +(\S+) *$/i)?.[1];

/** Whether the header holds an OAuth token rather than a key. */
export function isToken(authorization: string | null): boolean {
  return bearerOf(authorization)?.startsWith(TOKEN_PREFIX) ?? false;
}

/** Checks a caller's key or token, and their rate. Gives the owner, or nothing for a caller who sent neither. */
export async function admit(
  runtime: BaseRuntime,
  protocol: Protocol,
  authorization: string | null,
  address?: string,
): Promise<Actor | undefined> {
  const secret = bearerOf(authorization);
  if (authorization && !secret) throw new AppError("unauthenticated", "Send the API key as Authorization: Bearer KEY.");
  if (isToken(authorization) && protocol !== "mcp") {
    throw new AppError("unauthenticated", "An OAuth token is good only at /mcp. Send an API key.");
  }
  const holder = secret ? await (isToken(authorization) ? tokenHolder : keyHolder)(runtime, secret) : undefined;

  // Anyone can become a new guest and make a key, so a guest's key earns no more than no key does.
  if (!holder || holder.isGuest) {
    if (runtime.config.REQUIRE_API_KEY) {
      throw new AppError("unauthenticated", "This server needs an account's API key, as Authorization: Bearer KEY.");
    }
    await limitRate(runtime, "keyless", address);
  } else if (holder.actor.userId !== TERMINAL.id) {
    // The terminal's keys are the operator's own, and may carry the traffic of a whole deployment.
    await limitUser(runtime, "keys", holder.actor.userId, address);
  }
  return holder && { ...holder.actor, address };
}
