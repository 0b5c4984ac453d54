import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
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
  if (!POSTGRES_URL) return openEmbedded(migrationsFolder(), undefined, await dumpOf(sample));
  const { url, drop } = await withPostgresTemplate(POSTGRES_URL, sample, (name) =>
    createPostgresDatabase(POSTGRES_URL, name),
  );
  const connection = await openPostgres(migrationsFolder(), url);
  return { ...connection, close: () => connection.close().finally(drop) };
}

/** A data folder as it is after a first start, for tests that run the command. */
export async function fillDataDir(folder: string) {
  await (await openEmbedded(migrationsFolder(), join(folder, "database"), await dumpOf(true))).close();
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

function oncePerProcess<Value>(make: (sample: boolean) => Value) {
  const made = new Map<boolean, Value>();
  return (sample: boolean): Value => {
    const value = made.get(sample) ?? make(sample);
    made.set(sample, value);
    return value;
  };
}

/** A hash of everything that goes into a template, this file included. */
const versionOf = oncePerProcess((sample) =>
  hashSources(packageRoot(), [
    "package-lock.json",
    "test/database.ts",
    ...(sample ? ["db", "lib"] : ["db/migrations"]),
  ]),
);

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
    // Another test file may be making the template. The lock ends with the connection.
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

/**
 * An empty cluster that is a third of the usual size, since opening one costs time for each byte and each file.
 * It has short segments of the write-ahead log, keeps few of them, and lacks the two template databases.
 */
async function smallCluster(): Promise<Blob> {
  const { PGlite } = await import("@electric-sql/pglite");
  const cluster = await PGlite.create({ initDbStartParams: ["--wal-segsize=1"] });
  for (const name of ["template0", "template1"]) {
    await cluster.exec(`alter database ${name} is_template false`);
    await cluster.exec(`drop database ${name}`);
  }
  // With so few buffers, a scan of a large table would otherwise begin where the last one had stopped.
  for (const setting of ["wal_recycle = off", "shared_buffers = '32MB'", "synchronize_seqscans = off"]) {
    await cluster.exec(`alter system set ${setting}`);
  }
  return cluster.dumpDataDir("none").finally(() => cluster.close());
}

async function makeDump(sample: boolean): Promise<Blob> {
  const connection = await openEmbedded(migrationsFolder(), undefined, await (sample ? dumpOf(false) : smallCluster()));
  if (sample) await addSample(connection);
  // Otherwise the dump would hold the whole log, and every copy would replay it.
  await connection.db.execute(sql`checkpoint`);
  return connection.dump().finally(connection.close);
}

/** Making a database takes seconds and loading a dump a fraction of one, so a dump is kept until its sources change. */
const dumpOf = oncePerProcess(async (sample): Promise<Blob> => {
  const folder = join(packageRoot(), "node_modules", ".cache", "smartvoyage", sample ? "sample" : "empty");
  const version = versionOf(sample);
  const file = join(folder, version);
  if (existsSync(file)) return new Blob([await readFile(file)]);
  const dump = await makeDump(sample);
  await mkdir(folder, { recursive: true });
  const outdated = (await readdir(folder)).filter((name) => !name.startsWith(version));
  await Promise.all(outdated.map((name) => rm(join(folder, name), { force: true })));
  // Renamed into place, so that another process never reads half of the file.
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
  await rename(draft, file);
  return dump;
});
