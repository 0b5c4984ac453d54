import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** Either driver, or a transaction. Avoid `execute`: the two drivers shape its result differently. */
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
): Promise<Connection> {
  const [{ PGlite }, { vector }, { drizzle }, { migrate }] = await Promise.all([
    import("@electric-sql/pglite"),
    import("@electric-sql/pglite-pgvector"),
    import("drizzle-orm/pglite"),
    import("drizzle-orm/pglite/migrator"),
  ]);
  const client = await PGlite.create({ dataDir, loadDataDir, extensions: { vector } });
  const db = drizzle({ client, ...options });
  await migrate(db, { migrationsFolder });
  return { kind: "pglite", db, close: () => client.close() };
}

export async function openPostgres(migrationsFolder: string, url: string): Promise<Connection> {
  const [{ default: postgres }, { drizzle }, { migrate }] = await Promise.all([
    import("postgres"),
    import("drizzle-orm/postgres-js"),
    import("drizzle-orm/postgres-js/migrator"),
  ]);
  const client = postgres(url, { onnotice: () => {}, connect_timeout: 10 });
  const db = drizzle({ client, ...options });
  await migrate(db, { migrationsFolder });
  return { kind: "postgres", db, close: () => client.end({ timeout: 5 }) };
}
