// The one place that talks to a model.
import { createOpenAI } from "@ai-sdk/openai";
import { extractReasoningMiddleware, wrapLanguageModel } from "ai";
import type { Config } from "@/lib/platform/config";
import { type Endpoint, endpointOf } from "@/lib/platform/config/models";
import { faultOf, ModelFault } from "@/lib/platform/model-fault";
import { mayContact } from "@/lib/platform/offline";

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
  // `.chat`, since the default is the Responses API, which only OpenAI has.
  const middleware = extractReasoningMiddleware({ tagName: "think" });
  const model = wrapLanguageModel({ model: provider.chat(modelId), middleware });
  const orFault = <T>(work: PromiseLike<T>): PromiseLike<T> =>
    work.then(undefined, (error) => Promise.reject(faultFor(error)));

  const completion: Completion = { text: "", toolCalls: [], isCut: true };
  try {
    // Not `streamText`, which passes each token through a dozen more streams, for features that are not used here.
    const abortSignal = AbortSignal.any([stop, deadline, done.signal]);
    const parts = (await orFault(model.doStream({ ...requestOf(prompt), abortSignal }))).stream.getReader();
    for (let { value: part } = await orFault(parts.read()); part; { value: part } = await orFault(parts.read())) {
      if (part.type === "error" || abortSignal.aborted) throw faultFor("error" in part ? part.error : undefined);
      if (part.type === "tool-call") completion.toolCalls.push({ name: part.toolName, input: inputOf(part.input) });
      if (part.type === "text-delta" && part.delta) {
        completion.text += part.delta;
        prompt.onText?.(part.delta);
      }
      if (part.type === "finish") {
        const [input, output] = [part.usage.inputTokens.total, part.usage.outputTokens.total];
        if (input !== undefined && output !== undefined) completion.tokens = { input, output };
        completion.isCut = part.finishReason.unified === "length" || part.finishReason.raw === undefined;
      }
    }
  } finally {
    done.abort();
  }
  if (completion.isCut && !completion.text && completion.toolCalls.length === 0) throw new ModelFault("garbled");
  return completion;
}

type ModelRequest = Parameters<ReturnType<typeof wrapLanguageModel>["doStream"]>[0];

function requestOf({ system, messages, tools, maxTokens }: Prompt): ModelRequest {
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
    })),
    toolChoice: tools && { type: "auto" },
    maxOutputTokens: maxTokens,
    temperature: 0,
  };
}

/** What is not JSON stays text, which the tool then refuses. */
function inputOf(json: string): unknown {
  try {
    return JSON.parse(json.trim() || "{}");
  } catch {
    return json;
  }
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
