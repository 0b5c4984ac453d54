import { createHash, randomUUID } from "node:crypto";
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
  const { url, drop } = await withPostgresTemplate(POSTGRES_URL, sample, (name) =>
    createPostgresDatabase(POSTGRES_URL, name),
  );
  const connection = await openPostgres(migrationsFolder(), url);
  return { ...connection, close: () => connection.close().finally(drop) };
}

/** A data folder as it is after a first start, for tests that run the command. */
export async function fillDataDir(folder: string) {
  await (await openEmbedded(migrationsFolder(), join(folder, "database"), await template(true))).close();
}

export async function createPostgresDatabase(serverUrl: string, copyOf = "template1") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const administer = async (statement: string) => {
    const client = postgres(serverUrl, { max: 1, onnotice: () => {} });
    await client.unsafe(statement).finally(() => client.end());
  };
  await administer(`create database ${name} template ${copyOf}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { name, url: url.href, drop: () => administer(`drop database if exists ${name} with (force)`) };
}

function addSample(connection: Connection) {
  return loadSample(createRuntime(readConfig({ LOG_LEVEL: "silent" }), connection, ""));
}

function versionOf(sample: boolean): string {
  return hashSources(packageRoot(), ["package-lock.json", ...(sample ? ["db", "lib"] : ["db/migrations"])]);
}

/** Postgres copies a database far faster than it fills one, so each checkout keeps one until its sources change. */
async function withPostgresTemplate<Result>(
  serverUrl: string,
  sample: boolean,
  use: (name: string) => Promise<Result>,
) {
  const checkout = createHash("sha256").update(packageRoot()).digest("hex").slice(0, 8);
  const family = `template_${checkout}_${sample ? "sample" : "empty"}`;
  const name = `${family}_${versionOf(sample).slice(0, 16)}`;
  const admin = postgres(serverUrl, { max: 1, onnotice: () => {} });
  try {
    // Another test file may be making it. The lock ends with the connection.
    await admin`select pg_advisory_lock(hashtext(${family}))`;
    const kept = await admin`select datname from pg_database where starts_with(datname, ${family})`;
    if (!kept.some(({ datname }) => datname === name)) {
      for (const { datname } of kept) await admin`drop database ${admin(datname)} with (force)`;
      const draft = await createPostgresDatabase(serverUrl);
      const connection = await openPostgres(migrationsFolder(), draft.url);
      await Promise.resolve(sample && addSample(connection)).finally(connection.close);
      await admin`alter database ${admin(draft.name)} rename to ${admin(name)}`;
    }
    return await use(name);
  } finally {
    await admin.end();
  }
}

/** Making a database takes seconds and loading a dump a fraction of one, so a dump is kept until its sources change. */
async function template(sample: boolean): Promise<Blob> {
  const folder = join(packageRoot(), "node_modules", ".cache", "smartvoyage", sample ? "sample" : "empty");
  const version = versionOf(sample);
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
