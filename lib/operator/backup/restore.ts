import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { NewerDatabase, readJournal } from "@/db/releases";
import { auditLog } from "@/db/schema/audit";
import { user } from "@/db/schema/auth";
import type { Config } from "@/lib/platform/config";
import { AppError, isAppError } from "@/lib/platform/errors";
import { PRODUCT } from "@/lib/platform/product";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { openStorage, type Storage } from "@/lib/platform/startup/storage";
import { type Header, readBatches, readHeader, secretCheckOf } from "./file";
import { loadTables } from "./load";

export interface Restored {
  rows: number;
  madeAt: string;
  /**
   * Whether the secret in use is the backup's. If not, document numbers cannot be read and every session is invalid.
   */
  hasSecret: boolean;
}

/**
 * Opens the database migrated only as far as the backup was, so that later migrations run on its rows at the next
 * start.
 */
async function openAsOf(config: Config, { schema, release }: Header, migrations: string): Promise<Storage> {
  const journal = readJournal(migrations);
  const entries = journal.entries.filter(({ when }) => when <= schema);
  if (entries.at(-1)?.when !== schema) {
    const words = `This backup is from SmartVoyage ${release}, whose database is newer than ${PRODUCT.version} knows.`;
    throw new AppError("conflict", `${words} Nothing was changed. Restore it with that release or a later one.`);
  }
  const folder = await mkdtemp(join(tmpdir(), "smartvoyage-"));
  try {
    await cp(migrations, folder, { recursive: true });
    await writeFile(join(folder, "meta", "_journal.json"), JSON.stringify({ ...journal, entries }));
    return await openStorage(config, folder);
  } catch (error) {
    if (!(isAppError(error) && error.cause instanceof NewerDatabase)) throw error;
    const words = "This database has been started by a later release than the backup's, so nothing was changed.";
    throw new AppError("conflict", `${words} Restore into one that has never been started.`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * Refuses a database that anyone has used. Any use leaves a user or an audit entry, while a mere start loads only the
 * sample.
 */
async function refuseUsed(tx: Database): Promise<void> {
  const refuseIfAny = async (): Promise<void> => {
    if ((await tx.$count(user)) + (await tx.$count(auditLog)) === 0) return;
    const words = "This database is not empty, so nothing was changed. Restore into a new DATA_DIR or a new database.";
    throw new AppError("conflict", words);
  };
  // Checked before the lock too, so that a mistaken command never holds up a live shop.
  await refuseIfAny();
  await tx.execute(sql`lock table ${user}, ${auditLog}`);
  await refuseIfAny();
}

/** Loads a backup into the empty database that the settings name: all of it, or none. */
export async function restore(config: Config, file: string, migrations = migrationsFolder()): Promise<Restored> {
  const header = await readHeader(file);
  const { connection, secret } = await openAsOf(config, header, migrations);
  const loading = connection.db.transaction(async (tx) => {
    await refuseUsed(tx);
    return loadTables(tx, header.tables, readBatches(file));
  });
  const rows = await loading.finally(connection.close);
  return { rows, madeAt: header.madeAt, hasSecret: secretCheckOf(secret) === header.secretCheck };
}
