import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import postgres from "postgres";
import { type Connection, openEmbedded, openPostgres } from "@/db/client";
import { migrationsFolder, packageRoot } from "@/lib/startup/package-root";
import { hashSources } from "@/scripts/launcher/sources.js";

/** A real Postgres with pgvector, on which the tests may create databases. Without it they use PGlite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

/** A new, migrated database of the caller's own, which is gone once it is closed. */
export async function openTestDatabase(): Promise<Connection> {
  if (!POSTGRES_URL) return openEmbedded(migrationsFolder(), undefined, await template());
  const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
  const connection = await openPostgres(migrationsFolder(), url);
  return { ...connection, close: () => connection.close().finally(drop) };
}

export async function createPostgresDatabase(serverUrl: string) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const administer = async (statement: string) => {
    const client = postgres(serverUrl, { max: 1, onnotice: () => {} });
    await client.unsafe(statement).finally(() => client.end());
  };
  await administer(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => administer(`drop database if exists ${name} with (force)`) };
}

/** Making a database takes seconds and loading a dump a fraction of one, so a dump is kept until the schema changes. */
async function template() {
  const version = hashSources(packageRoot(), ["db/migrations", "node_modules/@electric-sql/pglite/package.json"]);
  const file = join(packageRoot(), "node_modules", ".cache", "smartvoyage", `${version}.tar`);
  if (!existsSync(file)) {
    const connection = await openEmbedded(migrationsFolder());
    const dump = await connection.dump().finally(connection.close);
    const draft = `${file}.${randomUUID()}`;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
    await rename(draft, file);
  }
  return new Blob([await readFile(file)]);
}
