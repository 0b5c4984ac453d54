// proxy.ts is bundled apart from the app, so this file imports none of the runtime's code.
import type { Database } from "@/db/client";
import { sites } from "@/db/schema/sites";
import type { BaseRuntime } from "./runtime";

/** The origins that may frame the chat. */
export async function listSites(db: Database): Promise<string[]> {
  return (await db.select().from(sites).orderBy(sites.origin)).map(({ origin }) => origin);
}

let own: Promise<Database> | undefined;

async function connect(url: string): Promise<Database> {
  const [{ default: postgres }, { drizzle }] = await Promise.all([
    import("postgres"),
    import("drizzle-orm/postgres-js"),
  ]);
  // As in db/pool.ts, a pooler may lose the answers to pipelined queries.
  const options = { max: 1, max_pipeline: 1, prepare: false, idle_timeout: 3, query_timeout: 10, cancel_timeout: 1 };
  return drizzle({ client: postgres(url, options) });
}

/**
 * `listSites` for proxy.ts, through the runtime that lib/runtime.ts shares. On Vercel the proxy runs in a process of
 * its own, and connects to Postgres itself. It never opens the embedded database, which must be opened only once.
 */
export async function sitesForProxy(databaseUrl: string | undefined): Promise<string[]> {
  const runtime = await (globalThis as { smartvoyage?: Promise<BaseRuntime> }).smartvoyage;
  if (runtime) return listSites(runtime.db);
  if (!databaseUrl) return [];
  own ??= connect(databaseUrl);
  return listSites(await own);
}
