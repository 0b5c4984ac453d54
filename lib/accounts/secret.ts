// Checks that APP_SECRET is the one that the data was stored with, and re-encrypts the data under a new one.
import { asc, desc, eq, gt, isNotNull, sql } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { oauthClient } from "@/db/schema/oauth";
import { orders, type StoredDocument, travellers } from "@/db/schema/orders";
import { secretCheck } from "@/db/schema/secret";
import { watches } from "@/db/schema/watches";
import { readDocument, sealDocument } from "@/lib/identity/privacy/documents";
import { keyedDigest } from "@/lib/identity/privacy/keys";
import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";

const BATCH = 200;

export const ANOTHER_SECRET: Text = {
  zh: "APP_SECRET 与保存数据时用的不同：已存的证件号码无法读取，所有人都已退出登录。请改回原来的值，或把原值设为 OLD_APP_SECRET 后运行 smartvoyage rotate-secret。",
  en:
    "APP_SECRET is not the one that the data was stored with, so its document numbers cannot be read and everyone is " +
    "signed out. Put the old one back, or give it as OLD_APP_SECRET to `smartvoyage rotate-secret`.",
};

const digestOf = (secret: string): string => keyedDigest(secret, "token", "secret check");
const HAS_DOCUMENT = sql`jsonb_path_exists(${orders.travellers}, '$[*].document.sealed')`;

async function recordSecret({ db, secret }: BaseRuntime): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.delete(secretCheck);
    await tx
      .insert(secretCheck)
      .values({ digest: digestOf(secret) })
      .onConflictDoNothing();
  });
}

/**
 * Whether the secret decrypts a stored document number. That is the only test for a database with no record of its
 * secret.
 */
async function opensLatest({ db, secret }: BaseRuntime): Promise<boolean> {
  const [order] = await db.select().from(orders).where(HAS_DOCUMENT).orderBy(desc(orders.position)).limit(1);
  const [saved] = await db.select().from(travellers).where(isNotNull(travellers.document)).limit(1);
  return [saved, ...(order?.travellers ?? [])].every(
    (one) => !one?.document || readDocument(secret, one.document) !== undefined,
  );
}

/**
 * Whether the data was stored with the runtime's secret. A database that has no record of one, or no users, adopts it.
 */
export async function hasOwnSecret(runtime: BaseRuntime): Promise<boolean> {
  const { db, secret } = runtime;
  const recorded = await db.select().from(secretCheck);
  if (recorded.some(({ digest }) => digest === digestOf(secret))) return true;
  const [anyone] = await db.select({ id: user.id }).from(user).limit(1);
  if (anyone && (recorded.length > 0 || !(await opensLatest(runtime)))) return false;
  await recordSecret(runtime);
  return true;
}

type Visit = (document: StoredDocument) => StoredDocument;

/**
 * Calls `visit` on every stored document number, and saves the result if it differs. Apps may go on serving meanwhile.
 */
async function eachDocument({ db }: BaseRuntime, visit: Visit): Promise<void> {
  const visited = <Person extends { document: StoredDocument | null }>(person: Person): Person => {
    const document = person.document && visit(person.document);
    return document === person.document ? person : { ...person, document };
  };
  // A row is written only if it is still as it was read. If an app has changed it meanwhile, it is read again.
  for (let after = 0; ; ) {
    const rows = await db
      .select({ id: orders.id, position: orders.position, people: orders.travellers })
      .from(orders)
      .where(sql`${gt(orders.position, after)} and ${HAS_DOCUMENT}`)
      .orderBy(asc(orders.position))
      .limit(BATCH);
    if (rows.length === 0) break;
    for (const { id, position, people } of rows) {
      const next = people.map(visited);
      if (next.some((person, at) => person !== people[at])) {
        const isUnchanged = sql`${eq(orders.id, id)} and ${eq(orders.travellers, people)}`;
        const saved = await db.update(orders).set({ travellers: next }).where(isUnchanged).returning({ id: orders.id });
        if (saved.length === 0) break;
      }
      after = position;
    }
  }
  for (let after = 0; ; ) {
    const rows = await db
      .select()
      .from(travellers)
      .where(gt(travellers.position, after))
      .orderBy(asc(travellers.position))
      .limit(BATCH);
    if (rows.length === 0) break;
    for (const row of rows) {
      const { document } = visited(row);
      if (row.document && document !== row.document) {
        const isUnchanged = sql`${eq(travellers.id, row.id)} and ${eq(travellers.document, row.document)}`;
        const saved = await db.update(travellers).set({ document }).where(isUnchanged).returning({ id: travellers.id });
        if (saved.length === 0) break;
      }
      after = row.position;
    }
  }
}

export async function countUnreadable(runtime: BaseRuntime): Promise<number> {
  let count = 0;
  await eachDocument(runtime, (document) => {
    if (readDocument(runtime.secret, document) === undefined) count++;
    return document;
  });
  return count;
}

/** Re-encrypts the secrets of OAuth clients, which better-auth stores encrypted. Gives how many were changed. */
async function moveClientSecrets({ db, secret }: BaseRuntime, oldSecrets: string[]): Promise<number> {
  const { symmetricDecrypt, symmetricEncrypt } = await import("better-auth/crypto");
  let moved = 0;
  for (const { id, clientSecret: data } of await db.select().from(oauthClient)) {
    if (!data) continue;
    const tries = oldSecrets.filter((old) => old !== secret).map((key) => symmetricDecrypt({ key, data }));
    const opened = await Promise.any(tries).catch(() => undefined);
    if (opened === undefined) continue;
    const clientSecret = await symmetricEncrypt({ key: secret, data: opened });
    await db.update(oauthClient).set({ clientSecret }).where(eq(oauthClient.id, id));
    moved++;
  }
  return moved;
}

/**
 * Re-encrypts under the runtime's secret all that one of the old secrets opens. It may be interrupted and run again.
 * With `isLost`, the database adopts the runtime's secret even though none of the old secrets fits.
 */
export async function rotateSecret(
  runtime: BaseRuntime,
  oldSecrets: string[],
  isLost = false,
): Promise<{ sealed: number; unreadable: number }> {
  const { db, secret } = runtime;
  const counts = { sealed: 0, unreadable: 0 };
  await eachDocument(runtime, (document) => {
    if (readDocument(secret, document) !== undefined) return document;
    const number = oldSecrets.map((old) => readDocument(old, document)).find((opened) => opened !== undefined);
    counts[number === undefined ? "unreadable" : "sealed"]++;
    return number === undefined ? document : sealDocument(secret, number);
  });
  const moved = counts.sealed + (await moveClientSecrets(runtime, oldSecrets));
  if (await hasOwnSecret(runtime)) return counts;

  const recorded = (await db.select().from(secretCheck)).map(({ digest }) => digest);
  if (!isLost && moved === 0 && !oldSecrets.some((old) => recorded.includes(digestOf(old)))) {
    throw new AppError(
      "invalid_setting",
      "OLD_APP_SECRET: must be the secret that the data was stored with, so nothing was changed. If it is lost, add --lost.",
    );
  }
  // Digests of network addresses cannot be matched under the new secret, and the old one would let anyone reverse them.
  await db.update(orders).set({ addressDigest: null }).where(isNotNull(orders.addressDigest));
  await db.update(watches).set({ addressDigest: null }).where(isNotNull(watches.addressDigest));
  await recordSecret(runtime);
  return counts;
}
