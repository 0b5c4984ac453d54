// Who is calling over MCP or A2A.
import { eq } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { apiKeys } from "@/db/schema/keys";
import { AppError } from "@/lib/platform/errors";
import { limitRate, limitUser } from "@/lib/platform/limits/rate";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Actor } from "../audit/record";
import { TERMINAL } from "../auth/terminal-user";
import { hashOf } from "./keys";

/** So that a busy key does not cost a write for each call. */
const LAST_USE_PRECISION_MS = 60_000;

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
  if (now().getTime() - (lastUsedAt?.getTime() ?? 0) >= LAST_USE_PRECISION_MS) {
    await db.update(apiKeys).set({ lastUsedAt: now() }).where(eq(apiKeys.id, id));
  }
  const actor = { userId, door: "tool", mayHold } as const;
  return { actor, isGuest: found.isGuest };
}

/** Checks a caller's key and rate. Gives the key's owner, or nothing for a caller with no key. */
export async function admit(
  runtime: BaseRuntime,
  authorization: string | null,
  address?: string,
): Promise<Actor | undefined> {
  const secret = authorization?.match(/^Bearer +(\S+) *$/i)?.[1];
  if (authorization && !secret) throw new AppError("unauthenticated", "Send the API key as Authorization: Bearer KEY.");
  const holder = secret ? await keyHolder(runtime, secret) : undefined;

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
