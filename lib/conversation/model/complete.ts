// The one place that talks to a model.
import { InvalidResponseDataError } from "ai";
import type { Config } from "@/lib/platform/config";
import { endpointOf } from "@/lib/platform/config/models";
import { type FaultKind, faultOf, ModelFault } from "@/lib/platform/model-fault";
import { mayContact } from "@/lib/platform/offline";
import { ceilingOf, openStream, type Prompt, type Target } from "./request";

export type { JsonSchema, Prompt } from "./request";

export interface Tokens {
  input: number;
  /** The tokens of the reply and of any thinking. */
  output: number;
}

export interface Completion {
  text: string;
  toolCalls: { name: string; input: unknown }[];
  /** The reply ran into `maxTokens` or the service's own limit, or the stream broke off. */
  isCut: boolean;
}

/** A token is about this many bytes of UTF-8, in English and Chinese alike. */
const BYTES_A_TOKEN = 4;
/** Faults after which a call is still billed, since the provider has read its prompt. */
const STILL_BILLED: FaultKind[] = ["stopped", "slow", "thinking", "no_room", "overlong"];
/** A guess at how fast a hosted model thinks: 100 tokens a second. */
const MS_A_TOKEN = 10;

/** Estimates the tokens of a call that the provider did not count: about three characters make one. */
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
  let [isThinking, thoughtChars, replyChars, replyBytes] = [false, 0, 0, 0];
  const sentAt = performance.now();
  let openedAt: number | undefined;
  let repliedAt: number | undefined;
  let counted: Tokens | undefined;

  function tokens(): Tokens {
    // A service reports tokens only at the end, so for an unfinished call the silence before its first word is counted
    // as thinking.
    const silence = completion.isCut ? (repliedAt ?? performance.now()) - sentAt : 0;
    const unseen = Math.min(Math.floor(silence / MS_A_TOKEN), ceilingOf(config));
    const output = Math.max(tokensIn(thoughtChars), unseen) + tokensIn(replyChars);
    return counted ?? { input: tokensIn(charsIn(prompt)), output };
  }

  const ending = new AbortController();
  const signal = AbortSignal.any([stop, ending.signal]);
  const giveUp = (): void => ending.abort();
  // Time spent thinking is added to the timeout, up to as long again. Some models stream their thinking; others open
  // the stream and keep silent.
  let timer = setTimeout(() => {
    if (openedAt === undefined) giveUp();
    else timer = setTimeout(giveUp, repliedAt === undefined ? config.LLM_TIMEOUT_MS : repliedAt - openedAt);
  }, config.LLM_TIMEOUT_MS);

  async function fail(cause: unknown, kind?: FaultKind): Promise<never> {
    const late = isThinking ? "thinking" : "slow";
    const known = signal.aborted ? (stop.aborted ? "stopped" : late) : kind;
    const secrets = { apiKey: config.LLM_API_KEY, sent: prompt.messages.map(({ content }) => content) };
    const fault = known ? new ModelFault(known) : faultOf(cause, secrets);
    ending.abort();
    if (STILL_BILLED.includes(fault.kind) || isThinking || replyChars > 0) await bill(tokens());
    throw fault;
  }

  let [isAtLimit, isOverlong] = [false, false];
  /**
   * The tool calls being written, by id. The SDK gives them whole only at the stream's end, which a hang-up never
   * reaches.
   */
  const begun = new Map<string, { name: string; json: string }>();
  try {
    const parts = (await openStream(config, target, prompt, signal).then(undefined, fail)).stream.getReader();
    openedAt = performance.now();
    // The limit on a reply's length is enforced here, by hanging up, so that thinking does not count against it.
    while (!isOverlong) {
      const { value: part } = await parts.read().catch(fail);
      if (signal.aborted) return await fail(undefined);
      if (!part) break;
      // A stream that ends with no finish reason was cut, and what it has given may still be of use.
      if (part.type === "error" && !InvalidResponseDataError.isInstance(part.error)) return await fail(part.error);
      if (part.type === "reasoning-start") [isThinking, repliedAt] = [true, undefined];
      if (part.type === "reasoning-delta") thoughtChars += part.delta.length;
      else if ("delta" in part && part.delta) {
        isThinking = false;
        repliedAt ??= performance.now();
        replyChars += part.delta.length;
        replyBytes += Buffer.byteLength(part.delta);
        isOverlong = replyBytes > prompt.maxTokens * BYTES_A_TOKEN;
      }
      if (part.type === "tool-input-start") begun.set(part.id, { name: part.toolName, json: "" });
      if (part.type === "tool-input-delta") {
        const call = begun.get(part.id);
        if (call) call.json += part.delta;
      }
      if (part.type === "tool-call") {
        begun.delete(part.toolCallId);
        completion.toolCalls.push({ name: part.toolName, input: inputOf(part.input) });
      }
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
    for (const { name, json } of begun.values()) {
      const input = json.trim() && inputOf(json);
      if (typeof input === "object") completion.toolCalls.push({ name, input });
    }
    if (completion.isCut && !completion.text.trim() && completion.toolCalls.length === 0)
      return await fail(undefined, isOverlong ? "overlong" : isAtLimit ? "no_room" : "garbled");
  } finally {
    clearTimeout(timer);
    ending.abort();
  }
  await bill(tokens());
  return completion;
}

/** Parses a tool call's input. Anything that is not JSON stays text, which the tool then refuses. */
function inputOf(json: string): unknown {
  try {
    return JSON.parse(json.trim() || "{}");
  } catch {
    return json;
  }
}
