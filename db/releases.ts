// A schema's version is the instant at which its last migration was written.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { Database } from "./client";
import { rowsOf } from "./rows";

export interface Journal {
  entries: { when: number; tag: string }[];
}

function readMeta<Content>(migrationsFolder: string, name: string): Content {
  return JSON.parse(readFileSync(join(/* turbopackIgnore: true */ migrationsFolder, "meta", name), "utf8"));
}

export function readJournal(migrationsFolder: string): Journal {
  return readMeta(migrationsFolder, "_journal.json");
}

export function latestVersion(migrationsFolder: string): number {
  return readJournal(migrationsFolder).entries.at(-1)?.when ?? 0;
}

/** The version of a database's schema, or 0 if it has never been migrated. */
export async function schemaVersion(db: Database): Promise<number> {
  const [log] = await rowsOf(db, sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`);
  if (!log) return 0;
  const query = sql`select max(created_at)::text as version from drizzle.__drizzle_migrations`;
  return Number((await rowsOf<{ version: string | null }>(db, query))[0]?.version);
}

export class NewerDatabase extends Error {
  override message = "a newer release of SmartVoyage has used it; nothing was changed, so run that release";
}

/** Throws if a newer release has migrated the database, since this code would write to tables that it does not know. */
export async function refuseNewer(db: Database, migrationsFolder: string): Promise<void> {
  if ((await schemaVersion(db)) > latestVersion(migrationsFolder)) throw new NewerDatabase();
}

/** Every table of one version, from the snapshot that drizzle-kit keeps of it. */
export function tablesOf(migrationsFolder: string, version: number): string[] {
  const tag = readJournal(migrationsFolder).entries.find(({ when }) => when === version)?.tag;
  if (!tag) throw new Error("The database's last migration is not one of this release's.");
  const snapshot = `${tag.split("_")[0]}_snapshot.json`;
  const { tables } = readMeta<{ tables: Record<string, { name: string }> }>(migrationsFolder, snapshot);
  return Object.values(tables).map(({ name }) => name);
}
