import { registry } from "@/agents";
import { workOn } from "@/agents/specialist/queued";
import { consume } from "@/lib/conversation/queue/consume";
import { readConfig } from "@/lib/platform/config";
import { AppError } from "@/lib/platform/errors";
import { openRuntime } from "@/lib/runtime";
import { stopSignal } from "./stop-signal";

/** Tasks at once for each agent. It is high because tasks mostly wait, for the database, a provider or a model. */
const CONCURRENCY = 50;

/** Runs the queued tasks of these agents, or of all. */
export async function workerCommand(names: string[]): Promise<void> {
  const known = registry.agents.map(({ id }) => id);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new AppError("invalid_request", `unknown agent "${unknown}"; use one of ${known.join(", ")}`);
  const config = readConfig();
  const missing = (words: string): AppError => new AppError("invalid_setting", words);
  if (!config.DATABASE_URL)
    throw missing("DATABASE_URL: is required, since two processes cannot share the embedded database.");
  if (!config.REDIS_URL) throw missing("REDIS_URL: is required, since the queues are in Redis.");

  const runtime = await openRuntime(config);
  const stopping = stopSignal();
  void runtime.embedder?.prepare();
  const agents = names.length > 0 ? [...new Set(names)] : known;
  const { ready, stop } = consume({
    url: config.REDIS_URL,
    secret: runtime.secret,
    log: runtime.log,
    agents,
    concurrency: CONCURRENCY,
    handle: (assigned, signal) => workOn(runtime, registry, assigned, signal),
  });
  const announced = ready.then(() => process.stdout.write(`SmartVoyage is working for ${agents.join(", ")}\n`));
  await Promise.race([stopping, announced.then(() => stopping)]);
  await stop();
  await runtime.close();
  // A job that outlasted the drain goes to another worker.
  process.exit(0);
}
