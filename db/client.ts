import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { refuseNewer } from "./releases";

/** Either driver, or a transaction. Read raw SQL with `rowsOf`: the two drivers shape the result of `execute` differently. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  kind: "pglite" | "postgres";
  db: Database;
  close(): Promise<void>;
}

const options = { casing: "snake_case" } as const;

/** PGlite in this process: in a folder, which the caller must have locked, or in memory. */
export async function openEmbedded(
  migrationsFolder: string,
  dataDir?: string,
  loadDataDir?: Blob,
): Promise<Connection & { dump(): Promise<Blob> }> {
  const [{ PGlite }, { vector }, { drizzle }, { migrate }] = await Promise.all([
    import("@electric-sql/pglite"),
    import("@electric-sql/pglite-pgvector"),
    import("drizzle-orm/pglite"),
    import("drizzle-orm/pglite/migrator"),
  ]);
  const client = await PGlite.create({ dataDir, loadDataDir, extensions: { vector } });
  const db = drizzle({ client, ...options });
  try {
    await refuseNewer(db, migrationsFolder);
    await migrate(db, { migrationsFolder });
  } catch (error) {
    await client.close();
    throw error;
  }
  return { kind: "pglite", db, close: () => client.close(), dump: () => client.dumpDataDir("none") };
}

export async function openPostgres(migrationsFolder: string, url: string): Promise<Connection> {
  const [{ default: postgres }, { drizzle }, { migrate }] = await Promise.all([
    import("postgres"),
    import("drizzle-orm/postgres-js"),
    import("drizzle-orm/postgres-js/migrator"),
  ]);
  // The migration takes two connections at once.
  const client = postgres(url, { onnotice: () => {}, connect_timeout: 10, max: 10 });
  const db = drizzle({ client, ...options });
  const close = (): Promise<void> => client.end({ timeout: 5 });
  try {
    const vector = await client`select from pg_available_extensions where name = 'vector'`;
    if (vector.length === 0)
      throw new Error("it lacks pgvector; see https://github.com/pgvector/pgvector#installation");
    // Replicas start together. A transaction's lock, unlike a session's, also holds through a connection pooler.
    await client.begin(async (guard) => {
      await guard`select pg_advisory_xact_lock(hashtext('smartvoyage migrations'))`;
      await refuseNewer(db, migrationsFolder);
      await migrate(db, { migrationsFolder });
    });
  } catch (error) {
    await close();
    throw error;
  }
  return { kind: "postgres", db, close };
}
