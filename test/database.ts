import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import postgres from "postgres";
import { type Connection, openEmbedded, openPostgres } from "@/db/client";
import { readConfig } from "@/lib/platform/config";
import { migrationsFolder, packageRoot } from "@/lib/platform/startup/package-root";
import { createRuntime } from "@/lib/runtime";
import { loadSample } from "@/lib/travel/sample/load";
import { hashSources } from "@/scripts/launcher/sources.js";

/** A real Postgres with pgvector, on which the tests may create databases. Without it they use PGlite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

/** A new, migrated database of the caller's own, which is gone once it is closed. */
export async function openTestDatabase({ sample = false } = {}): Promise<Connection> {
  if (!POSTGRES_URL) return openEmbedded(migrationsFolder(), undefined, await template(sample));
  const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
  const connection = await openPostgres(migrationsFolder(), url);
  if (sample) await addSample(connection);
  return { ...connection, close: () => connection.close().finally(drop) };
}

/** A data folder as it is after a first start, for tests that run the command. */
export async function fillDataDir(folder: string) {
  await (await openEmbedded(migrationsFolder(), join(folder, "database"), await template(true))).close();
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

function addSample(connection: Connection) {
  return loadSample(createRuntime(readConfig({ LOG_LEVEL: "silent" }), connection, ""));
}

/** Making a database takes seconds and loading a dump a fraction of one, so a dump is kept until its sources change. */
async function template(sample: boolean): Promise<Blob> {
  const folder = join(packageRoot(), "node_modules", ".cache", "smartvoyage", sample ? "sample" : "empty");
  const version = hashSources(packageRoot(), ["package-lock.json", ...(sample ? ["db", "lib"] : ["db/migrations"])]);
  const file = join(folder, version);
  if (!existsSync(file)) {
    const connection = await openEmbedded(migrationsFolder(), undefined, sample ? await template(false) : undefined);
    if (sample) await addSample(connection);
    const dump = await connection.dump().finally(connection.close);
    await mkdir(folder, { recursive: true });
    const outdated = (await readdir(folder)).filter((name) => !name.startsWith(version));
    await Promise.all(outdated.map((name) => rm(join(folder, name), { force: true })));
    // Another test file may be reading it.
    const draft = `${file}.${randomUUID()}`;
    await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
    await rename(draft, file);
  }
  return new Blob([await readFile(file)]);
}
