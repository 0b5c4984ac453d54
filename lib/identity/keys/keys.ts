import { createHash, randomBytes } from "node:crypto";
import { and, asc, eq } from "drizzle-orm";
import { z } from "zod";
import { apiKeys } from "@/db/schema/keys";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Actor, recordWrite } from "../audit/record";
import { lockUser } from "../auth/owner";
import type { ApiKey, IssuedKey, NewKey } from "./key";

const MAX_KEYS = 20;
const PREFIX_LENGTH = 9;

/** A key is 256 random bits, so a slow hash would add nothing. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

function toKey({ id, name, prefix, mayHold, createdAt, lastUsedAt }: typeof apiKeys.$inferSelect): ApiKey {
  return {
    id,
    name,
    prefix,
    mayHold,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
  };
}

export function createKey(runtime: BaseRuntime, actor: Actor, key: NewKey): Promise<IssuedKey> {
  const { userId } = actor;
  const secret = `sv_${randomBytes(32).toString("base64url")}`;
  const createdAt = runtime.now();
  return runtime.db.transaction(async (tx) => {
    await lockUser(tx, userId);
    if ((await tx.$count(apiKeys, eq(apiKeys.userId, userId))) >= MAX_KEYS) {
      throw new AppError("conflict", {
        zh: `最多只能有 ${MAX_KEYS} 个密钥，请先撤销一个。`,
        en: `You may have at most ${MAX_KEYS} keys. Revoke one first.`,
      });
    }
    const prefix = secret.slice(0, PREFIX_LENGTH);
    const row = { ...key, id: crypto.randomUUID(), userId, hash: hashOf(secret), prefix, createdAt, lastUsedAt: null };
    await tx.insert(apiKeys).values(row);
    await recordWrite(tx, createdAt, actor, { action: "key.create", subject: row.id, details: key });
    return { ...toKey(row), secret };
  });
}

export async function listKeys({ db }: BaseRuntime, { userId }: Actor): Promise<ApiKey[]> {
  const rows = await db.select().from(apiKeys).where(eq(apiKeys.userId, userId)).orderBy(asc(apiKeys.createdAt));
  return rows.map(toKey);
}

export function noSuchKey(): AppError {
  return new AppError("not_found", { zh: "没有这个密钥。", en: "There is no such key." });
}

export async function revokeKey(runtime: BaseRuntime, actor: Actor, id: string): Promise<void> {
  if (!z.guid().safeParse(id).success) throw noSuchKey();
  await runtime.db.transaction(async (tx) => {
    const [key] = await tx
      .delete(apiKeys)
      .where(and(eq(apiKeys.id, id), eq(apiKeys.userId, actor.userId)))
      .returning({ name: apiKeys.name });
    if (!key) throw noSuchKey();
    await recordWrite(tx, runtime.now(), actor, { action: "key.revoke", subject: id, details: key });
  });
}
