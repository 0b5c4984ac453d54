import type { Config } from "../config";
import { mayContact } from "../providers/offline";
import { apiEmbedder } from "./api";
import type { Embedder } from "./embedder";
import { embeddingEndpointOf } from "./endpoint";

export function createEmbedder(config: Config): Embedder | undefined {
  const endpoint = embeddingEndpointOf(config);
  return endpoint && mayContact(config, endpoint.baseUrl) ? apiEmbedder(endpoint) : undefined;
}
