import type { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { PostgresJsDatabase } from "drizzle-orm/postgres-js";
import { latestVersion, refuseNewer, schemaVersion } from "./releases";
import { rowsOf } from "./rows";

/**
 * Either driver, or a transaction. Read raw SQL with `rowsOf`: the two drivers shape the result of `execute`
 * differently.
 */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  kind: "pglite" | "postgres";
  db: Database;
  close(): Promise<void>;
}

export const OPTIONS = { casing: "snake_case" } as const;

/** Serverless functions use a pooler, which may keep no prepared statement, and must close idle connections soon. */
export const SERVERLESS = { prepare: false, idle_timeout: 3 };

/** PGlite in this process: in a folder, which the caller must have locked, or in memory. */
export async function openEmbedded(
  migrationsFolder: string,
  dataDir?: string,
  loadDataDir?: Blob,
): Promise<Connection & { dump(): Promise<Blob> }> {
  const [{ openEngine }, { drizzle }, { migrate }] = await Promise.all([
    import("./embedded"),
    import("drizzle-orm/pglite"),
    import("drizzle-orm/pglite/migrator"),
  ]);
  const client = (await openEngine(dataDir, loadDataDir)) as PGlite;
  const db = drizzle({ client, ...OPTIONS });
  try {
    await refuseNewer(db, migrationsFolder);
    await migrate(db, { migrationsFolder });
  } catch (error) {
    await client.close();
    throw error;
  }
  return { kind: "pglite", db, close: () => client.close(), dump: () => client.dumpDataDir("none") };
}

export async function openPostgres(migrationsFolder: string, url: string, isServerless = false): Promise<Connection> {
  const [{ openPool }, { drizzle }] = await Promise.all([import("./pool"), import("drizzle-orm/postgres-js")]);
  const { client, close } = openPool(url, isServerless ? SERVERLESS : {});
  const db = drizzle({ client, ...OPTIONS });
  try {
    if ((await schemaVersion(db)) !== latestVersion(migrationsFolder)) await migrateInTurn(db, migrationsFolder);
  } catch (error) {
    await close();
    throw error;
  }
  return { kind: "postgres", db, close };
}

/**
 * Migrates under a lock, since replicas start together. It is all one transaction, so it works through a pooler too.
 */
async function migrateInTurn(db: PostgresJsDatabase, migrationsFolder: string): Promise<void> {
  const { migrate } = await import("drizzle-orm/postgres-js/migrator");
  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('smartvoyage migrations'))`);
    const [vector] = await rowsOf(tx, sql`select 1 from pg_available_extensions where name = 'vector'`);
    if (!vector) throw new Error("it lacks pgvector; see https://github.com/pgvector/pgvector#installation");
    await refuseNewer(tx, migrationsFolder);
    await migrate(tx, { migrationsFolder });
  });
}
