import { and, asc, eq, like, ne } from "drizzle-orm";
import { z } from "zod";
import { verification } from "@/db/schema/auth";
import { oauthClient, oauthConsent } from "@/db/schema/oauth";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Actor, recordWrite } from "../audit/record";
import { lockUser } from "../auth/owner";
import type { Connection } from "./connection";

const MAX_CONNECTIONS = 20;

type Consent = Pick<typeof oauthConsent.$inferSelect, "clientId" | "scopes" | "returnsTo">;

/** Drops the port of a loopback address, since a program on the user's device listens on whichever port is free. */
const withoutLocalPort = (place: string): string => place.replace(/^(localhost|127\.0\.0\.1|\[::1\]):\d+$/, "$1");

/**
 * Saves a user's consent, replacing any earlier one to the same client. If the return address is the same, the tokens
 * already issued stay valid. If not, they are revoked, since somebody else may hold them.
 */
export function saveConsent(runtime: BaseRuntime, actor: Actor, consent: Consent): Promise<void> {
  const { userId } = actor;
  const { clientId, scopes, returnsTo } = consent;
  const at = runtime.now();
  return runtime.db.transaction(async (tx) => {
    await lockUser(tx, userId);
    const others = and(eq(oauthConsent.userId, userId), ne(oauthConsent.clientId, clientId));
    if ((await tx.$count(oauthConsent, others)) >= MAX_CONNECTIONS) {
      throw new AppError("conflict", {
        zh: `最多只能连接 ${MAX_CONNECTIONS} 个助手，请先在“设置”里撤销一个。`,
        en: `You may connect at most ${MAX_CONNECTIONS} assistants. Revoke one in Settings first.`,
      });
    }
    await tx.update(oauthClient).set({ allowedAt: at, addressDigest: null }).where(eq(oauthClient.clientId, clientId));
    const own = and(eq(oauthConsent.userId, userId), eq(oauthConsent.clientId, clientId));
    const [earlier] = await tx.select().from(oauthConsent).where(own);
    if (!earlier || withoutLocalPort(earlier.returnsTo) !== withoutLocalPort(returnsTo)) {
      await tx.delete(oauthConsent).where(own);
      // Codes not yet used would get tokens under the new consent. The provider keeps them as JSON text.
      const fields = [`%"client_id":"${clientId}"%`, `%"userId":"${userId}"%`];
      await tx.delete(verification).where(and(...fields.map((field) => like(verification.value, field))));
    }
    const [saved] = await tx
      .insert(oauthConsent)
      .values({ ...consent, userId, createdAt: at, updatedAt: at })
      .onConflictDoUpdate({
        target: [oauthConsent.userId, oauthConsent.clientId],
        set: { scopes, returnsTo, updatedAt: at },
      })
      .returning({ id: oauthConsent.id });
    const details = { returnsTo, mayHold: scopes.includes("hold") };
    await recordWrite(tx, at, actor, { action: "connection.allow", subject: saved?.id ?? clientId, details });
  });
}

export async function listConnections({ db }: BaseRuntime, { userId }: Actor): Promise<Connection[]> {
  const rows = await db
    .select({ consent: oauthConsent, name: oauthClient.name })
    .from(oauthConsent)
    .innerJoin(oauthClient, eq(oauthClient.clientId, oauthConsent.clientId))
    .where(eq(oauthConsent.userId, userId))
    .orderBy(asc(oauthConsent.createdAt));
  return rows.map(({ consent: { id, returnsTo, scopes, createdAt, lastUsedAt }, name }) => ({
    id,
    name: name ?? returnsTo,
    returnsTo,
    mayHold: scopes.includes("hold"),
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  }));
}

export function noSuchConnection(): AppError {
  return new AppError("not_found", { zh: "没有这个连接。", en: "There is no such connection." });
}

/** Deletes a consent, and with it all its tokens. */
export async function revokeConnection(runtime: BaseRuntime, actor: Actor, id: string): Promise<void> {
  if (!z.guid().safeParse(id).success) throw noSuchConnection();
  await runtime.db.transaction(async (tx) => {
    const [details] = await tx
      .delete(oauthConsent)
      .where(and(eq(oauthConsent.id, id), eq(oauthConsent.userId, actor.userId)))
      .returning({ returnsTo: oauthConsent.returnsTo });
    if (!details) throw noSuchConnection();
    await recordWrite(tx, runtime.now(), actor, { action: "connection.revoke", subject: id, details });
  });
}
