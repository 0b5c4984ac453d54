// The one place that talks to a model.
import { createOpenAI } from "@ai-sdk/openai";
import { extractReasoningMiddleware, jsonSchema, streamText, type ToolSet, wrapLanguageModel } from "ai";
import type { Config } from "../config";
import { mayContact } from "../providers/offline";
import { faultOf, ModelFault } from "./fault";
import { type Endpoint, endpointOf } from "./providers";

export type JsonSchema = Record<string, unknown>;

export interface Prompt {
  system: string;
  messages: { role: "user" | "assistant"; content: string }[];
  maxTokens: number;
  /** Asks for JSON. Not every provider can be held to the schema, so the prompt must give the shape too. */
  json?: JsonSchema;
  /** The model may ask for these; the caller runs them. */
  tools?: { name: string; description: string; schema: JsonSchema }[];
  onText?(delta: string): void;
}

export interface Completion {
  text: string;
  toolCalls: { name: string; input: unknown }[];
  /** It ran into `maxTokens`, or the stream broke off. */
  isCut: boolean;
  /** Absent when the provider does not count. */
  tokens?: { input: number; output: number };
}

/** One streamed chat completion, within the deadline. It fails only with a `ModelFault`, or with what `onText` throws. */
export async function complete(
  config: Config,
  modelId: string,
  prompt: Prompt,
  stop: AbortSignal,
): Promise<Completion> {
  const endpoint = endpointOf(config);
  if (!mayContact(config, endpoint.baseUrl)) throw new ModelFault("offline");
  const done = new AbortController();
  const deadline = AbortSignal.timeout(config.LLM_TIMEOUT_MS);
  const faultFor = (error?: unknown): ModelFault => {
    if (stop.aborted) return new ModelFault("stopped");
    return deadline.aborted ? new ModelFault("slow") : faultOf(error, config.LLM_API_KEY);
  };

  // The key is always passed, or the SDK would send OPENAI_API_KEY to whichever address is set.
  const provider = createOpenAI({
    baseURL: endpoint.baseUrl,
    apiKey: config.LLM_API_KEY ?? "none",
    fetch: fetchFor(endpoint, prompt),
  });
  const { fullStream } = streamText({
    // `.chat`, since the default is the Responses API, which only OpenAI has.
    model: wrapLanguageModel({
      model: provider.chat(modelId),
      middleware: extractReasoningMiddleware({ tagName: "think" }),
    }),
    system: prompt.system,
    messages: prompt.messages,
    tools: toolsOf(prompt),
    maxOutputTokens: prompt.maxTokens,
    temperature: 0,
    maxRetries: 0,
    abortSignal: AbortSignal.any([stop, deadline, done.signal]),
    onError: () => {},
  });

  const completion: Completion = { text: "", toolCalls: [], isCut: false };
  const parts = fullStream[Symbol.asyncIterator]();
  const next = (): ReturnType<typeof parts.next> => parts.next().catch((error) => Promise.reject(faultFor(error)));
  try {
    for (let { value: part } = await next(); part; { value: part } = await next()) {
      if (part.type === "error") throw faultFor(part.error);
      if (part.type === "abort") throw faultFor();
      if (part.type === "tool-call") completion.toolCalls.push({ name: part.toolName, input: part.input });
      if (part.type === "text-delta") {
        completion.text += part.text;
        prompt.onText?.(part.text);
      }
      if (part.type === "finish") {
        const { inputTokens: input, outputTokens: output } = part.totalUsage;
        if (input !== undefined && output !== undefined) completion.tokens = { input, output };
        completion.isCut = part.finishReason === "length" || part.rawFinishReason === undefined;
      }
    }
  } finally {
    done.abort();
  }
  if (completion.isCut && !completion.text && completion.toolCalls.length === 0) throw new ModelFault("garbled");
  return completion;
}

function toolsOf({ tools }: Prompt): ToolSet | undefined {
  return (
    tools &&
    Object.fromEntries(
      tools.map(({ name, description, schema }) => [name, { description, inputSchema: jsonSchema(schema) }]),
    )
  );
}

/** The SDK drops fields that OpenAI does not know, so a provider's own are added on the wire. */
function fetchFor(endpoint: Endpoint, { json }: Prompt): typeof fetch {
  const format =
    endpoint.json === "schema"
      ? { type: "json_schema", json_schema: { name: "reply", schema: json } }
      : { type: "json_object" };
  const extra = { ...endpoint.body, response_format: json && format };
  return (url, init) =>
    fetch(url, { ...init, redirect: "error", body: JSON.stringify({ ...JSON.parse(String(init?.body)), ...extra }) });
}
