// Turns a prompt into a request in a service's own dialect. The AI SDK's providers write the request and read the
// stream.
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { extractReasoningMiddleware, wrapLanguageModel } from "ai";
import type { Config } from "@/lib/platform/config";
import { type Dialect, endpointOf } from "@/lib/platform/config/models";

export type JsonSchema = Record<string, unknown>;

export interface Prompt {
  system: string;
  messages: { role: "user" | "assistant"; content: string }[];
  /** About the most that the reply may hold. Thinking does not count. */
  maxTokens: number;
  /** Asks for JSON. Not every provider can be held to the schema, so the prompt must give the shape too. */
  json?: JsonSchema;
  /** The tools that the model may ask for. The caller runs them. */
  tools?: { name: string; description: string; schema: JsonSchema }[];
  onText?(delta: string): void;
}

export interface Target {
  model: string;
  dialect: Dialect;
}

type Model = ReturnType<typeof wrapLanguageModel>;
type Request = Parameters<Model["doStream"]>[0];
type Fields = Record<string, unknown>;

/** A redirect would carry the conversation to an address that nobody configured. */
const withoutRedirects: typeof fetch = (url, init) => fetch(url, { ...init, redirect: "error" });

/**
 * The ceiling on tokens for thinking and reply together. It is the most that DeepSeek's and many of Qwen's models
 * accept.
 */
const CEILING = 8192;
const CEILING_FIELDS = ["max_tokens", "max_completion_tokens", "max_output_tokens"];

/** The most tokens that a call can be assumed to give: the operator's own limit, or ours. */
export function ceilingOf({ LLM_EXTRA_BODY: extra }: Config): number {
  return CEILING_FIELDS.map((name) => Number(extra?.[name])).find((own) => own > 0) ?? CEILING;
}

/**
 * The field that sets our ceiling, unless the operator set a limit under any of its names, since a service may refuse
 * two.
 */
function ceilingFields({ api, ceiling }: Dialect, { LLM_EXTRA_BODY: extra = {} }: Config): Fields {
  if (!ceiling || CEILING_FIELDS.some((name) => name in extra)) return {};
  return { [api === "responses" ? "max_output_tokens" : ceiling]: CEILING };
}

/**
 * Sends a prompt and opens the reply's stream. It avoids `streamText`, which passes each token through a dozen more
 * streams for features that are not used here.
 */
export function openStream(
  config: Config,
  { model, dialect }: Target,
  prompt: Prompt,
  abortSignal: AbortSignal,
): ReturnType<Model["doStream"]> {
  // The key is always passed, or the SDK would send OPENAI_API_KEY to whichever address is set.
  const access = { baseURL: endpointOf(config).baseUrl, apiKey: config.LLM_API_KEY ?? "none", fetch: withoutRedirects };
  const fields = {
    temperature: dialect.temperature,
    ...ceilingFields(dialect, config),
    ...dialect.lessThinking?.(model),
    ...config.LLM_EXTRA_BODY,
  };
  const request = { ...requestOf(prompt, dialect), abortSignal };
  if (dialect.api === "responses")
    return createOpenAI(access)
      .responses(model)
      .doStream({ ...request, ...asOptions(fields, model, config) });

  const provider = createOpenAICompatible({
    ...access,
    name: "chat",
    includeUsage: true,
    supportsStructuredOutputs: true,
    transformRequestBody: (body) => withoutNulls({ ...body, ...fields }),
  });
  // Some servers leave a model's thinking in its text.
  const middleware = extractReasoningMiddleware({ tagName: "think" });
  const providerOptions = { chat: { strictJsonSchema: false } };
  return wrapLanguageModel({ model: provider(model), middleware }).doStream({ ...request, providerOptions });
}

function requestOf({ system, messages, tools, json }: Prompt, dialect: Dialect): Request {
  return {
    prompt: [
      { role: "system", content: system },
      ...messages.map(({ role, content: text }) => ({ role, content: [{ type: "text" as const, text }] })),
    ],
    tools: tools?.map(({ name, description, schema }) => ({
      type: "function",
      name,
      description,
      inputSchema: schema,
      // The Responses API is strict by default, which would force the model to give every optional argument.
      strict: dialect.api === "responses" ? false : undefined,
    })),
    responseFormat: json && dialect.json && { type: "json", schema: dialect.json === "schema" ? json : undefined },
  };
}

function withoutNulls(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null && value !== undefined));
}

/** Renames the Responses API's fields to the SDK's options: `reasoning.effort` is `reasoningEffort`. */
function asOptions(fields: Fields, model: string, { LLM_EXTRA_BODY: extra }: Config): Partial<Request> {
  const flat = Object.entries(fields).flatMap(([name, value]) =>
    name === "reasoning" || name === "text"
      ? Object.entries(value ?? {}).map(([part, inner]) => [`${name}_${part}`, inner])
      : [[name, value]],
  );
  const named = flat.map(([name, value]) => [String(name).replace(/_(.)/g, (_, next) => next.toUpperCase()), value]);
  const {
    temperature,
    topP,
    maxTokens,
    maxCompletionTokens,
    maxOutputTokens = maxCompletionTokens ?? maxTokens,
    ...own
  } = withoutNulls(Object.fromEntries(named));
  // The SDK cannot tell from a deployment's name that the model reasons, and would leave its effort out.
  const isDeployment = !/^(gpt-|o\d)/.test(model);
  const forceReasoning = isDeployment && (extra?.reasoning ?? extra?.reasoning_effort) ? true : undefined;
  // OpenAI keeps each conversation unless told not to.
  const providerOptions = { openai: { store: false, forceReasoning, ...own } };
  return { temperature, topP, maxOutputTokens, providerOptions } as Partial<Request>;
}
