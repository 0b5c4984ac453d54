import { type Logger, pino } from "pino";
import { type Connection, type Database, openEmbedded, openPostgres } from "@/db/client";
import { type Config, readConfig } from "./config";

/** All the state of one running SmartVoyage. */
export interface Runtime {
  config: Config;
  db: Database;
  database: Connection["kind"];
  /** Signs sessions. */
  secret: string;
  log: Logger;
  now(): Date;
  close(): Promise<void>;
}

export function createRuntime(
  config: Config,
  connection: Connection,
  secret: string,
  now = (): Date => new Date(),
): Runtime {
  const log = pino({ level: config.LOG_LEVEL }, process.stderr);
  return { config, db: connection.db, database: connection.kind, secret, log, now, close: connection.close };
}

async function openRuntime(config: Config): Promise<Runtime> {
  const connection = config.DATABASE_URL
    ? await openPostgres("db/migrations", config.DATABASE_URL)
    : await openEmbedded("db/migrations", config.DATA_DIR ?? ".data");
  return createRuntime(config, connection, config.APP_SECRET ?? crypto.randomUUID());
}

// Next loads a module more than once, and the embedded database must be opened only once.
const shared = globalThis as { smartvoyage?: Promise<Runtime> };

export function getRuntime(): Promise<Runtime> {
  shared.smartvoyage ??= openRuntime(readConfig());
  return shared.smartvoyage;
}
