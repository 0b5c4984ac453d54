import type { Logger } from "pino";
import type { Config } from "../config";
import { mayContact } from "../offline";
import { apiEmbedder } from "./api";
import type { Embedder } from "./embedder";
import { embeddingEndpointOf } from "./endpoint";
import { localEmbedder } from "./local";

/** The API that the settings name, or else the local model. Nothing is fetched or loaded until it is used. */
export function createEmbedder(config: Config, log: Logger): Embedder | undefined {
  const endpoint = embeddingEndpointOf(config);
  if (endpoint && mayContact(config, endpoint.baseUrl)) return apiEmbedder(endpoint);
  // A Vercel function has no disk to keep a model on.
  const hasNoLocal = config.EMBEDDER === "off" || config.VERCEL;
  // The local model must not stand in for a named API, or everything would be embedded again.
  return endpoint || hasNoLocal ? undefined : localEmbedder(config, log);
}
