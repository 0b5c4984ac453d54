import type { Connection } from "@/db/client";
import { ANOTHER_SECRET, hasOwnSecret } from "@/lib/accounts/secret";
import { noTurns, turnsEnded } from "@/lib/conversation/chat/running-turns";
import { storedLedger } from "@/lib/conversation/model/budget";
import { createModels } from "@/lib/conversation/model/models";
import { openQueues } from "@/lib/conversation/queue/open";
import { openCache } from "@/lib/platform/cache/open";
import { type Config, readConfig } from "@/lib/platform/config";
import { createEmbedder } from "@/lib/platform/embedding/create";
import { answerCall, type Respond } from "@/lib/platform/lock/calls";
import { openLog } from "@/lib/platform/log";
import { openStorage } from "@/lib/platform/startup/storage";
import { limitTransactions } from "@/lib/platform/transactions";
import { openDirectory } from "@/lib/protocols/remote/directory";
import type { ProtocolRuntime } from "@/lib/protocols/runtime";
import { loadSample } from "@/lib/travel/sample/load";

/** All the state of one running SmartVoyage: each group adds its own to that of the groups below. */
export type Runtime = ProtocolRuntime;

export function createRuntime(
  config: Config,
  connection: Connection,
  secret: string,
  now = (): Date => new Date(),
): Runtime {
  const log = openLog(config);
  const cache = openCache(config, log, now);
  const models = createModels(config, log, storedLedger(connection.db, now));
  const embedder = createEmbedder(config, log);
  const remotes = openDirectory(config, log);
  const queues = openQueues(config, secret, log);
  return {
    config,
    db: limitTransactions(connection),
    database: connection.kind,
    secret,
    log,
    cache,
    models,
    embedder,
    queues,
    remotes,
    gates: new Map(),
    running: new Set(),
    turns: noTurns(),
    background: new Set(),
    now,
    close: () =>
      Promise.all([remotes.close(), cache.close(), queues?.close(), embedder?.close()]).then(
        connection.close,
        connection.close,
      ),
  };
}

/**
 * Opens the database and loads the sample data. With `responder`, commands can use the embedded database through us.
 */
export async function openRuntime(config: Config, responder?: (runtime: Runtime) => Respond): Promise<Runtime> {
  const { connection, secret, lock } = await openStorage(config);
  const runtime = createRuntime(config, connection, secret);
  try {
    await loadSample(runtime);
    if (!(await hasOwnSecret(runtime))) runtime.log.warn(ANOTHER_SECRET.en);
  } catch (error) {
    await runtime.close();
    throw error;
  }
  if (responder) lock?.onVisit((visitor) => answerCall(visitor, responder(runtime)));
  return runtime;
}

/** Waits for the turns and the other work under way, and then for what they began, such as mail. */
export async function workEnded(runtime: Runtime): Promise<void> {
  await Promise.all([turnsEnded(runtime), ...runtime.background]);
  await Promise.all(runtime.background);
}

// Next loads a module more than once, and the embedded database must be opened only once.
const shared = globalThis as { smartvoyage?: Promise<Runtime> };

export function shareRuntime(runtime: Runtime): void {
  shared.smartvoyage = Promise.resolve(runtime);
}

/** The runtime that `serve` shared or, on a host that starts Next itself, one opened at the first request. */
export function getRuntime(): Promise<Runtime> {
  shared.smartvoyage ??= openRuntime(readConfig()).catch((error: unknown) => {
    shared.smartvoyage = undefined;
    throw error;
  });
  return shared.smartvoyage;
}
