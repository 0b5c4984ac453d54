import { setTimeout as sleep } from "node:timers/promises";
import type { z } from "zod";
import { type Config, readConfig } from "@/lib/platform/config";
import { isAppError, parseInput } from "@/lib/platform/errors";
import { callHolder } from "@/lib/platform/lock/calls";
import { dataDirOf } from "@/lib/platform/startup/data-dir";
import { openRuntime, type Runtime } from "@/lib/runtime";

/**
 * The part of a command that needs the database. It may run in the server, so its input and outputs are plain JSON,
 * and paths in them are absolute.
 */
export interface Job<Input = unknown, Output = unknown> {
  name: string;
  input: z.ZodType<Input>;
  run(runtime: Runtime, input: Input, signal: AbortSignal): AsyncIterable<Output>;
}

/** How long to wait for a server that is starting, or for another command. */
const PATIENCE_MS = 60_000;

/** Runs a job in the server that holds the embedded database, or else in this process. List it in `jobs.ts`. */
export async function* runJob<Input, Output>(
  job: Job<Input, Output>,
  given: Input,
  config: Config = readConfig(),
): AsyncGenerator<Output> {
  const input = parseInput(job.input, given);
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const outputs = config.DATABASE_URL ? undefined : await callHolder(dataDirOf(config), { name: job.name, input });
    if (outputs) return yield* outputs as AsyncIterable<Output>;

    const runtime = await openRuntime(config).catch((error: unknown) => {
      if (isAppError(error) && error.code === "in_use" && Date.now() < deadline) return undefined;
      throw error;
    });
    if (runtime) return yield* runHere(job, input, runtime);
    await sleep(200);
  }
}

async function* runHere<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  runtime: Runtime,
): AsyncGenerator<Output> {
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    yield* job.run(runtime, input, interrupted.signal);
  } finally {
    await runtime.close();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}
