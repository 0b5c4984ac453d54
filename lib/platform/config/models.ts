/** How one service departs from OpenAI's chat API. */
export interface Provider {
  baseUrl: string;
  /** Tells the provider from an address, when it is not named. */
  host: RegExp;
  needsKey: boolean;
  /** Whether it can hold a reply to a JSON schema, or only promise some JSON object. */
  json: "schema" | "object";
  /** Extra fields of every request. They turn thinking off, which costs seconds and which a plan does not need. */
  body?: Record<string, unknown>;
  /** Its usual embedding model, and the most texts to send it at once. */
  embeddings?: { model: string; batch: number };
}

export const PROVIDERS = {
  openai: {
    baseUrl: "https://api.openai.com/v1",
    host: /^api\.openai\.com$/,
    needsKey: true,
    json: "object",
    embeddings: { model: "text-embedding-3-small", batch: 100 },
  },
  dashscope: {
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    host: /\.aliyuncs\.com$/,
    needsKey: true,
    json: "object",
    body: { enable_thinking: false },
    embeddings: { model: "text-embedding-v4", batch: 10 },
  },
  deepseek: {
    baseUrl: "https://api.deepseek.com/v1",
    host: /^api\.deepseek\.com$/,
    needsKey: true,
    json: "object",
    body: { thinking: { type: "disabled" } },
  },
  ollama: {
    baseUrl: "http://localhost:11434/v1",
    host: /:11434$/,
    needsKey: false,
    json: "schema",
    body: { reasoning_effort: "none" },
  },
  "llama.cpp": {
    baseUrl: "http://127.0.0.1:8080/v1",
    host: /^(localhost|127\.0\.0\.1):8080$/,
    needsKey: false,
    json: "schema",
    body: { chat_template_kwargs: { enable_thinking: false } },
  },
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof PROVIDERS;
export const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

export type Endpoint = Omit<Provider, "host"> & { name: ProviderName | "compatible" };

/** The named provider, or the one that the address belongs to. Any other address gets only what all of them share. */
export function endpointOf({
  LLM_PROVIDER,
  LLM_BASE_URL,
}: {
  LLM_PROVIDER?: ProviderName;
  LLM_BASE_URL?: string;
}): Endpoint {
  if (!LLM_BASE_URL) return { name: LLM_PROVIDER ?? "openai", ...PROVIDERS[LLM_PROVIDER ?? "openai"] };
  const { host } = new URL(LLM_BASE_URL);
  const name = LLM_PROVIDER ?? PROVIDER_NAMES.find((known) => PROVIDERS[known].host.test(host));
  const traits = name ? PROVIDERS[name] : ({ needsKey: false, json: "object" } as const);
  return { name: name ?? "compatible", ...traits, baseUrl: LLM_BASE_URL };
}
