import { endpointOf, PROVIDERS, type Provider } from "@/lib/platform/config/models";
import type { Config } from "../config";

export interface EmbeddingEndpoint {
  model: string;
  baseUrl: string;
  apiKey?: string;
  /** The most texts in one request. */
  batch: number;
}

/** The smallest batch size among the known providers. */
const SAFE_BATCH = 10;

/** The API that the `EMBEDDING_` settings name. What they leave out is taken from the chat model's provider. */
export function embeddingEndpointOf(config: Config): EmbeddingEndpoint | undefined {
  const { EMBEDDER, EMBEDDING_MODEL, EMBEDDING_BASE_URL, EMBEDDING_API_KEY, LLM_PROVIDER, LLM_API_KEY } = config;
  if (EMBEDDER !== "auto") return undefined;
  const chat = endpointOf(config);
  const { baseUrl, embeddings } = EMBEDDING_BASE_URL ? endpointOf({ LLM_BASE_URL: EMBEDDING_BASE_URL }) : chat;
  const named: Provider | undefined = LLM_PROVIDER && LLM_API_KEY ? PROVIDERS[LLM_PROVIDER] : undefined;
  const model = EMBEDDING_MODEL ?? named?.embeddings?.model;
  // The chat model's key is reused only on its own host.
  const isChatHost = new URL(baseUrl).origin === new URL(chat.baseUrl).origin;
  const apiKey = EMBEDDING_API_KEY ?? (isChatHost ? LLM_API_KEY : undefined);
  return model ? { model, baseUrl, apiKey, batch: embeddings?.batch ?? SAFE_BATCH } : undefined;
}
