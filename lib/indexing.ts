// Keeps vectors in step with what is searched. It asks the database what is missing, so no writer has to tell it.
import { setTimeout as sleep } from "node:timers/promises";
import { isAppError } from "@/lib/platform/errors";
import { embedCorpus } from "@/lib/platform/search/embed-corpus";
import { PRODUCT_CORPORA } from "@/lib/travel/inventory/corpora";
import { SIGHTS } from "@/lib/travel/inventory/sights";
import { PASSAGES } from "@/lib/travel/knowledge/store";
import type { Runtime } from "./runtime";

const CORPORA = [PASSAGES, ...Object.values(PRODUCT_CORPORA), SIGHTS];
const A_WHILE_MS = 200_000;
const LEAST_REST_MS = 5000;
const MOST_REST_MS = 60_000;
/** The most time, as a share, spent on checking for rows to embed, however large the inventory. */
const IDLE_SHARE = 0.005;

export interface Indexed {
  embedded: number;
  /** False if embedding was stopped or failed. The next call goes on from there. */
  isComplete: boolean;
}

/** Embeds what is new or changed, until all is done or `signal` stops it. It logs a failure, and never throws. */
export async function embedPending({ db, embedder, log }: Runtime, signal: AbortSignal): Promise<Indexed> {
  let embedded = 0;
  if (!embedder?.ready()) return { embedded, isComplete: !embedder };
  try {
    for (const corpus of CORPORA)
      for await (const count of embedCorpus(db, embedder, corpus, signal)) embedded += count;
  } catch (error) {
    if (!signal.aborted) log.warn(isAppError(error) ? { why: error.message } : { err: error }, "Embedding was put off");
    return { embedded, isComplete: false };
  }
  if (embedded > 0) log.info({ embedded, model: embedder.model }, "Search by meaning is up to date");
  return { embedded, isComplete: true };
}

/** Embeds for a limited time, for a build or a serverless function. */
export function embedForAWhile(runtime: Runtime): Promise<Indexed> {
  return embedPending(runtime, AbortSignal.timeout(A_WHILE_MS));
}

/** For a process that stays up: readies the embedder, then embeds in the background until `signal` stops it. */
export async function keepEmbedding(runtime: Runtime, signal: AbortSignal): Promise<void> {
  await runtime.embedder?.prepare();
  while (runtime.embedder && !signal.aborted) {
    const started = performance.now();
    const { embedded, isComplete } = await embedPending(runtime, signal);
    const idleRest = embedded > 0 ? 0 : (performance.now() - started) / IDLE_SHARE;
    const rest = isComplete ? Math.min(Math.max(idleRest, LEAST_REST_MS), MOST_REST_MS) : MOST_REST_MS;
    await sleep(rest, undefined, { signal, ref: false }).catch(() => {});
  }
}
