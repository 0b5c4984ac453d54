import type { Logger } from "pino";
import type { Connection, Database } from "@/db/client";
import type { Store } from "./cache/store";
import type { Config } from "./config";
import type { Embedder } from "./embedding/embedder";

/** The part of the runtime that any module may use. A group with state of its own extends it. */
export interface BaseRuntime {
  config: Config;
  db: Database;
  database: Connection["kind"];
  /** Signs sessions. */
  secret: string;
  log: Logger;
  /** The cache never throws: while Redis is down, every read is a miss. */
  cache: Store;
  /** Absent when there is no embeddings API and no local model. */
  embedder?: Embedder;
  /** Work that outlasts its request. A server awaits it before stopping, and so does a serverless function. */
  background: Set<Promise<unknown>>;
  now(): Date;
  close(): Promise<void>;
}

export function inBackground({ background, log }: BaseRuntime, work: Promise<unknown>): void {
  const watched: Promise<unknown> = work
    .catch((err: unknown) => log.error({ err }, "work in the background failed"))
    .finally(() => background.delete(watched));
  background.add(watched);
}
