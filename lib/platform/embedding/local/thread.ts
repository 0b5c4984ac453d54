import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import pLimit from "p-limit";
import { packageRoot } from "../../startup/package-root";

export interface Thread {
  embed(text: string, signal: AbortSignal): Promise<number[]>;
  stop(): Promise<void>;
}

/** Code that loads the worker: its bundle in `dist` or, in a checkout that has not been built, its source. */
function workerScript(): string {
  const pathOf = (file: string): string => join(/* turbopackIgnore: true */ packageRoot(), file);
  const quoted = (file: string): string => JSON.stringify(pathToFileURL(pathOf(file)).href);
  if (existsSync(pathOf("dist/embedding-worker.js"))) return `import(${quoted("dist/embedding-worker.js")})`;
  const source = quoted("lib/platform/embedding/local/worker.ts");
  return `import("tsx/esm/api").then(({ tsImport }) => tsImport(${source}, ${source}))`;
}

/** Runs the model in `folder` on a thread of its own, one text at a time. A thread that fails is not restarted. */
export function startThread(folder: string): Thread {
  // Not an import, or Next's bundler would try to follow the worker.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(workerScript(), { eval: true, workerData: folder, execArgv: [] });
  const ended = new AbortController();
  worker.on("error", (error) => ended.abort(error)).on("exit", () => ended.abort(new Error("it was stopped")));
  worker.unref();
  const inTurn = pLimit(1);

  async function exchange(text: string, signal: AbortSignal): Promise<number[]> {
    signal.throwIfAborted();
    worker.ref();
    worker.postMessage(text);
    const [vector] = await once(worker, "message", ended)
      .catch(() => Promise.reject(ended.signal.reason))
      .finally(() => worker.unref());
    return vector;
  }

  return {
    embed: (text, signal) =>
      new Promise((resolve, reject) => {
        const giveUp = (): void => reject(signal.reason);
        signal.addEventListener("abort", giveUp);
        inTurn(exchange, text, signal)
          .then(resolve, reject)
          .finally(() => signal.removeEventListener("abort", giveUp));
      }),
    async stop() {
      await worker.terminate();
    },
  };
}
