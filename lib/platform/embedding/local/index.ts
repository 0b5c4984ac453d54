import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Config } from "../../config";
import { AppError, messageOf } from "../../errors";
import type { Embedder, EmbedderStatus } from "../embedder";
import { downloadModel } from "./download";
import { bytesOf, folderOf, type HubModel, LOCAL_MODEL, missingFiles } from "./model";
import { announceDownload, type Terminal } from "./progress";
import { startThread, type Thread } from "./thread";

const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 3_600_000;
const PAUSE_MS = 60_000;

/** An embedder that runs the model on this machine, or undefined if its files are missing and OFFLINE is set. */
export function localEmbedder(
  config: Config,
  log: Logger,
  model: HubModel = LOCAL_MODEL,
  terminal: Terminal = process.stderr,
): Embedder | undefined {
  const folder = folderOf(config, model);
  let hasFiles = missingFiles(folder, model).length === 0;
  if (!hasFiles && config.OFFLINE) return undefined;

  const closed = new AbortController();
  let progress: Omit<EmbedderStatus, "kind"> = { state: hasFiles ? "ready" : "absent" };
  let thread: Thread | undefined;
  let pausedUntil = 0;
  const isUsable = (): boolean => hasFiles && !closed.signal.aborted && performance.now() >= pausedUntil;

  async function fetchFiles(): Promise<void> {
    const { signal } = closed;
    const total = bytesOf(model.files);
    const show = config.LOG_LEVEL === "silent" ? undefined : announceDownload(terminal, folder, total);
    function onProgress(bytes: number): void {
      progress = { state: "downloading", percent: Math.floor((100 * bytes) / total) };
      show?.(bytes);
    }
    for (let wait = FIRST_RETRY_MS; !hasFiles && !signal.aborted; wait = Math.min(wait * 4, LAST_RETRY_MS)) {
      try {
        progress = { state: "downloading" };
        await downloadModel(model, { hub: config.HF_ENDPOINT, folder, signal, onProgress });
        hasFiles = true;
      } catch (error) {
        if (signal.aborted) return;
        progress = { state: "failed" };
        log.warn(
          `The embedding model could not be fetched (${messageOf(error)}), so search is by keyword until a later try ` +
            "succeeds. Set HF_ENDPOINT to a mirror, EMBEDDING_MODEL to use an API, or EMBEDDER=off.",
        );
        await sleep(wait, undefined, { signal, ref: false }).catch(() => {});
      }
    }
  }

  async function embed(texts: string[], signal: AbortSignal): Promise<number[][]> {
    if (!isUsable()) throw new AppError("unavailable", "The local embedding model is not ready.");
    thread ??= startThread(folder);
    const running = thread;
    const vectors: number[][] = [];
    try {
      // Texts are sent one at a time, so that a traveller's search never waits behind a whole batch of indexing.
      for (const text of texts) vectors.push(await running.embed(text, signal));
    } catch (error) {
      if (error !== signal.reason)
        [thread, progress, pausedUntil] = [undefined, { state: "failed" }, performance.now() + PAUSE_MS];
      throw new AppError("unavailable", `The local embedding model gave no vector (${messageOf(error)}).`);
    }
    progress = { state: "ready" };
    return vectors;
  }

  return {
    model: model.id,
    // Only `prepare` sets "loading". So a server searches by keyword meanwhile, but a one-off command waits.
    ready: () => isUsable() && progress.state !== "loading",
    embed,
    patienceMs: 15_000,
    status: () => ({ kind: "local", ...progress }),
    async prepare() {
      if (!hasFiles) await fetchFiles();
      progress = { state: "loading" };
      await embed(["warm up"], closed.signal).catch((error) => closed.signal.aborted || log.warn(messageOf(error)));
    },
    async close() {
      closed.abort();
      await thread?.stop();
    },
  };
}
