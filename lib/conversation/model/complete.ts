// The one place that talks to a model.
import { InvalidResponseDataError } from "ai";
import type { Config } from "@/lib/platform/config";
import { endpointOf } from "@/lib/platform/config/models";
import { type FaultKind, faultOf, ModelFault } from "@/lib/platform/model-fault";
import { mayContact } from "@/lib/platform/offline";
import { openStream, type Prompt, type Target } from "./request";

export type { JsonSchema, Prompt } from "./request";

export interface Tokens {
  input: number;
  /** Thinking too. */
  output: number;
}

export interface Completion {
  text: string;
  toolCalls: { name: string; input: unknown }[];
  /** It ran into `maxTokens` or the service's own limit, or the stream broke off. */
  isCut: boolean;
}

/** Of English, and about as many of Chinese. */
const BYTES_A_TOKEN = 4;
/** The provider has read the prompt of a call that was given up. */
const STILL_BILLED: FaultKind[] = ["stopped", "slow", "thinking", "no_room"];

/** A call that the provider did not count must not be free: about three characters make a token. */
const tokensIn = (chars: number): number => Math.ceil(chars / 3);

export const charsIn = ({ system, messages, tools }: Prompt): number =>
  JSON.stringify([system, messages, tools]).length;

/**
 * One streamed reply, within the deadline. It fails only with a `ModelFault`, or with what `onText` throws.
 * `bill` is given the call's tokens, also when it fails after the provider has done work.
 */
export async function complete(
  config: Config,
  target: Target,
  prompt: Prompt,
  stop: AbortSignal,
  bill: (tokens: Tokens) => Promise<void>,
): Promise<Completion> {
  if (!mayContact(config, endpointOf(config).baseUrl)) throw new ModelFault("offline");
  const completion: Completion = { text: "", toolCalls: [], isCut: true };
  let [isOpen, hasThought, outputChars, replyBytes] = [false, false, 0, 0];
  let counted: Tokens | undefined;
  const tokens = (): Tokens => counted ?? { input: tokensIn(charsIn(prompt)), output: tokensIn(outputChars) };

  const ending = new AbortController();
  const signal = AbortSignal.any([stop, ending.signal]);
  const giveUp = (): void => ending.abort();
  // A model that thinks gets as long again. Some show their thinking, and others only open the stream and keep silent.
  let timer = setTimeout(() => {
    if (hasThought || (isOpen && outputChars === 0)) timer = setTimeout(giveUp, config.LLM_TIMEOUT_MS);
    else giveUp();
  }, config.LLM_TIMEOUT_MS);

  async function fail(cause: unknown, kind?: FaultKind): Promise<never> {
    const late = hasThought ? "thinking" : "slow";
    const known = signal.aborted ? (stop.aborted ? "stopped" : late) : kind;
    const secrets = { apiKey: config.LLM_API_KEY, sent: prompt.messages.map(({ content }) => content) };
    const fault = known ? new ModelFault(known) : faultOf(cause, secrets);
    ending.abort();
    if (STILL_BILLED.includes(fault.kind)) await bill(tokens());
    throw fault;
  }

  let isAtLimit = false;
  try {
    const parts = (await openStream(config, target, prompt, signal).then(undefined, fail)).stream.getReader();
    isOpen = true;
    // The limit on a reply is kept here, by hanging up, so that thinking has all the room that it needs.
    while (replyBytes <= prompt.maxTokens * BYTES_A_TOKEN) {
      const { value: part } = await parts.read().catch(fail);
      if (signal.aborted) return await fail(undefined);
      if (!part) break;
      // A stream that ends with no finish reason was cut, and what it has given may still be of use.
      if (part.type === "error" && !InvalidResponseDataError.isInstance(part.error)) return await fail(part.error);
      if (part.type === "reasoning-start") hasThought = true;
      if ("delta" in part) outputChars += part.delta.length;
      if ("delta" in part && part.type !== "reasoning-delta") replyBytes += Buffer.byteLength(part.delta);
      if (part.type === "tool-call") completion.toolCalls.push({ name: part.toolName, input: inputOf(part.input) });
      if (part.type === "text-delta" && part.delta) {
        completion.text += part.delta;
        prompt.onText?.(part.delta);
      }
      if (part.type === "finish") {
        const { finishReason: reason, usage } = part;
        const [input, output] = [usage.inputTokens.total, usage.outputTokens.total ?? 0];
        // Gemini counts its thinking only in the total.
        if (input) counted = { input, output: Math.max(output, (Number(usage.raw?.total_tokens) || 0) - input) };
        isAtLimit = reason.unified === "length";
        completion.isCut = isAtLimit || (reason.raw === undefined && ["other", "error"].includes(reason.unified));
      }
    }
    if (completion.isCut && !completion.text.trim() && completion.toolCalls.length === 0)
      return await fail(undefined, isAtLimit ? "no_room" : "garbled");
  } finally {
    clearTimeout(timer);
    ending.abort();
  }
  await bill(tokens());
  return completion;
}

/** What is not JSON stays text, which the tool then refuses. */
function inputOf(json: string): unknown {
  try {
    return JSON.parse(json.trim() || "{}");
  } catch {
    return json;
  }
}
