import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Connection, openEmbedded, openPostgres } from "@/db/client";
import type { Config } from "../config";
import { AppError, messageOf } from "../errors";
import { type Lock, lockFolder } from "../lock/lock";
import { dataDirOf, keptSecret, makeDataDir, OWNER_ONLY } from "./data-dir";
import { migrationsFolder } from "./package-root";

export interface Storage {
  connection: Connection;
  secret: string;
  /** The data folder's lock, which only the embedded database needs. Closing the connection releases it. */
  lock?: Lock;
}

/** Opens and migrates the database that the settings name. */
export function openStorage(config: Config, migrations = migrationsFolder()): Promise<Storage> {
  const { DATABASE_URL, APP_SECRET } = config;
  return DATABASE_URL && APP_SECRET
    ? openServer(migrations, DATABASE_URL, APP_SECRET, config.VERCEL)
    : openFolder(migrations, dataDirOf(config), APP_SECRET);
}

async function openServer(migrations: string, url: string, secret: string, isServerless: boolean): Promise<Storage> {
  try {
    return { connection: await openPostgres(migrations, url, isServerless), secret };
  } catch (cause) {
    // The rest of the address may hold a password.
    const { host, pathname } = new URL(url);
    const words = `DATABASE_URL: cannot use the database at ${host}${pathname} (${reasonFor(cause)})`;
    throw new AppError("invalid_setting", words, { cause });
  }
}

async function openFolder(migrations: string, folder: string, givenSecret: string | undefined): Promise<Storage> {
  await makeDataDir(folder);
  const lock = await lockFolder(folder);
  try {
    const secret = givenSecret ?? (await keptSecret(folder));
    const connection = await openEmbedded(migrations, await ensureDatabase(migrations, folder));
    const close = (): Promise<void> => connection.close().finally(lock.release);
    return { connection: { ...connection, close }, secret, lock };
  } catch (cause) {
    await lock.release();
    const words = `DATA_DIR: cannot open the database in ${folder} (${reasonFor(cause)})`;
    throw new AppError("invalid_setting", words, { cause });
  }
}

/** A half-made database never opens, so a new one is built under another name and then renamed. */
async function ensureDatabase(migrations: string, folder: string): Promise<string> {
  const database = join(/* turbopackIgnore: true */ folder, "database");
  if (existsSync(database)) return database;
  const draft = `${database}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: OWNER_ONLY });
  await (await openEmbedded(migrations, draft)).close();
  await rename(draft, database);
  return database;
}

/** The innermost cause's message. Drizzle wraps the driver's error, and Node gathers one for each address it tried. */
function reasonFor(error: unknown): string {
  if (error instanceof AggregateError) return reasonFor(error.errors[0]);
  return error instanceof Error && error.cause ? reasonFor(error.cause) : messageOf(error);
}
