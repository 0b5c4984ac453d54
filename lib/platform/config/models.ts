import { z } from "zod";
import { jsonText } from "./fields";

export const APIS = ["chat", "responses"] as const;

/**
 * How to ask a model. A request holds the model, the messages and the tools, and beyond them only what is given here.
 */
export interface Dialect {
  /** Chat completions, or OpenAI's Responses API. */
  api: (typeof APIS)[number];
  /** Whether the provider can make a reply fit a JSON schema, or only make it some JSON object. */
  json?: "schema" | "object";
  temperature?: number;
  /** The chat API's field for the most tokens that a call may give, thinking included. */
  ceiling?: "max_tokens" | "max_completion_tokens";
  /** The fields that turn thinking off or down. Thinking costs seconds, and a plan does not need it. */
  lessThinking?(model: string): Record<string, unknown>;
}

export interface Provider {
  baseUrl: string;
  /** Recognises the provider by the host of LLM_BASE_URL, when LLM_PROVIDER is not set. */
  host: RegExp;
  needsKey: boolean;
  dialect: Dialect;
  /** The provider's usual embedding model, and the most texts to send it at once. */
  embeddings?: { model: string; batch: number };
}

/** The dialect that every OpenAI-compatible service accepts. */
const PLAIN: Dialect = { api: "chat" };

export const PROVIDERS = {
  openai: {
    baseUrl: "https://api.openai.com/v1",
    host: /^([a-z]+\.)?api\.openai\.com$/,
    needsKey: true,
    // The SDK sends a temperature only to models that do not reason, and an effort only to those that do.
    dialect: {
      api: "responses",
      ceiling: "max_completion_tokens",
      json: "object",
      temperature: 0,
      lessThinking: (model) => ({ reasoning: { effort: /^gpt-5\.\d/.test(model) ? "none" : "low" } }),
    },
    embeddings: { model: "text-embedding-3-small", batch: 100 },
  },
  anthropic: {
    baseUrl: "https://api.anthropic.com/v1",
    host: /^api\.anthropic\.com$/,
    needsKey: true,
    dialect: { api: "chat", ceiling: "max_tokens" },
  },
  gemini: {
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    host: /^generativelanguage\.googleapis\.com$/,
    needsKey: true,
    dialect: { api: "chat", ceiling: "max_tokens", json: "object", lessThinking: () => ({ reasoning_effort: "low" }) },
  },
  dashscope: {
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    host: /\.aliyuncs\.com$/,
    needsKey: true,
    dialect: {
      api: "chat",
      ceiling: "max_tokens",
      json: "object",
      temperature: 0,
      lessThinking: () => ({ enable_thinking: false }),
    },
    embeddings: { model: "text-embedding-v4", batch: 10 },
  },
  deepseek: {
    baseUrl: "https://api.deepseek.com/v1",
    host: /^api\.deepseek\.com$/,
    needsKey: true,
    dialect: {
      api: "chat",
      ceiling: "max_tokens",
      json: "object",
      temperature: 0,
      lessThinking: () => ({ thinking: { type: "disabled" } }),
    },
  },
  ollama: {
    baseUrl: "http://localhost:11434/v1",
    host: /:11434$/,
    needsKey: false,
    dialect: {
      api: "chat",
      ceiling: "max_tokens",
      json: "schema",
      temperature: 0,
      lessThinking: () => ({ reasoning_effort: "none" }),
    },
  },
  "llama.cpp": {
    baseUrl: "http://127.0.0.1:8080/v1",
    host: /^(localhost|127\.0\.0\.1):8080$/,
    needsKey: false,
    dialect: {
      api: "chat",
      ceiling: "max_tokens",
      json: "schema",
      temperature: 0,
      lessThinking: () => ({ chat_template_kwargs: { enable_thinking: false } }),
    },
  },
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof PROVIDERS;
export const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

export type Endpoint = Omit<Provider, "host"> & { name: ProviderName | "compatible" };

/** The named provider, or the one that the address belongs to. An unknown address gets the plainest dialect. */
export function endpointOf(settings: {
  LLM_PROVIDER?: ProviderName;
  LLM_BASE_URL?: string;
  LLM_API?: Dialect["api"];
}): Endpoint {
  const { LLM_PROVIDER, LLM_API, LLM_BASE_URL: baseUrl = PROVIDERS[LLM_PROVIDER ?? "openai"].baseUrl } = settings;
  const { host } = new URL(baseUrl);
  const name = LLM_PROVIDER ?? PROVIDER_NAMES.find((known) => PROVIDERS[known].host.test(host));
  const { dialect, ...traits }: Pick<Provider, "dialect" | "needsKey"> = name
    ? PROVIDERS[name]
    : { needsKey: false, dialect: PLAIN };
  // A proxy in front of OpenAI may have only chat completions.
  const api = LLM_API ?? (PROVIDERS.openai.host.test(host) ? dialect.api : "chat");
  // The fields that turn thinking down are valid only in the provider's usual API.
  const lessThinking = api === dialect.api ? dialect.lessThinking : undefined;
  return { name: name ?? "compatible", ...traits, baseUrl, dialect: { ...dialect, api, lessThinking } };
}

/** Words in a provider's refusal, and the change of dialect for each. A model's name does not tell what it accepts. */
const CONCESSIONS: [RegExp, Partial<Dialect>][] = [
  [/v1\/responses/, { api: "responses" }],
  [/max_(completion_|output_)?tokens/, { ceiling: undefined }],
  // DashScope has no JSON mode for a model that thinks.
  [/thinking|reasoning/i, { lessThinking: undefined, json: undefined }],
  [/temperature/i, { temperature: undefined }],
  [/response_format|text\.format|json.(mode|object|schema)|grammar/i, { json: undefined }],
];

/** The dialect without what the service has refused; or nothing, if it refused something else. */
export function concede(dialect: Dialect, reason: string): Dialect | undefined {
  const isNew = (change: Partial<Dialect>): boolean =>
    Object.entries(change).some(([trait, value]) => dialect[trait as keyof Dialect] !== value);
  const [, change] = CONCESSIONS.find(([sign, one]) => sign.test(reason) && isNew(one)) ?? [];
  return change && { ...dialect, ...change };
}

const OWN_FIELDS = ["model", "messages", "input", "tools", "stream"];
const NOT_AN_OBJECT = 'must be a JSON object, such as {"reasoning_effort":"low"}';

/** The LLM_EXTRA_BODY setting. */
export const ExtraBody = jsonText(NOT_AN_OBJECT)
  .pipe(z.record(z.string(), z.unknown(), NOT_AN_OBJECT))
  .refine((fields) => !OWN_FIELDS.some((name) => name in fields), `must not set any of ${OWN_FIELDS.join(", ")}`);
