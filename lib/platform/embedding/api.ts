import { APICallError } from "ai";
import { z } from "zod";
import { detailOf } from "@/lib/platform/model-fault";
import { AppError } from "../errors";
import type { Embedder } from "./embedder";
import type { EmbeddingEndpoint } from "./endpoint";

const TIMEOUT_MS = 20_000;
const FAILURES_TO_PAUSE = 3;
const PAUSE_MS = 30_000;
/** The most dimensions that pgvector stores. */
const WIDEST = 16_000;

/** The reply is parsed here because the AI SDK refuses one whose `usage` has no `prompt_tokens`. */
const Reply = z.object({ data: z.array(z.object({ embedding: z.array(z.number()) })) });

/** Any OpenAI-compatible embeddings API. The width is whatever it replies with. */
export function apiEmbedder({ model, baseUrl, apiKey, batch }: EmbeddingEndpoint): Embedder {
  const url = `${baseUrl.replace(/\/$/, "")}/embeddings`;
  let failures = 0;
  let failedAt = 0;
  const ready = (): boolean => failures < FAILURES_TO_PAUSE || performance.now() - failedAt > PAUSE_MS;

  async function request(values: string[], signal: AbortSignal): Promise<number[][]> {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${apiKey ?? "none"}` },
      body: JSON.stringify({ model, input: values, encoding_format: "float" }),
      redirect: "error",
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    if (!response.ok) {
      const { status: statusCode, statusText: message } = response;
      throw new APICallError({ message, url, statusCode, responseBody: await response.text(), requestBodyValues: {} });
    }
    const { data: reply } = Reply.safeParse(await response.json().catch(() => undefined));
    const embeddings = reply?.data.map(({ embedding }) => embedding) ?? [];
    const width = embeddings[0]?.length ?? 0;
    const isSound = (vector: number[]): boolean => vector.length === width && vector.some((value) => value !== 0);
    if (embeddings.length !== values.length || width > WIDEST || !embeddings.every(isSound))
      throw new Error("its reply does not hold one usable vector for each text");
    return embeddings;
  }

  async function embed(texts: string[], signal: AbortSignal): Promise<number[][]> {
    const vectors: number[][] = [];
    try {
      for (let start = 0; start < texts.length; start += batch)
        vectors.push(...(await request(texts.slice(start, start + batch), signal)));
    } catch (error) {
      // A caller's timeout counts as a failure of the API, but a caller that was stopped does not.
      if (!signal.aborted || signal.reason?.name === "TimeoutError")
        [failures, failedAt] = [failures + 1, performance.now()];
      throw new AppError("provider_failed", `The embeddings API failed (${detailOf(error, { apiKey, sent: texts })}).`);
    }
    failures = 0;
    return vectors;
  }

  return {
    model,
    ready,
    embed,
    patienceMs: 3000,
    status: () => ({ kind: "api", state: failures < FAILURES_TO_PAUSE ? "ready" : "failed" }),
    prepare: async () => {},
    close: async () => {},
  };
}
