import { APICallError, JSONParseError, TypeValidationError } from "ai";
import { z } from "zod";
import { messageOf } from "./errors";
import type { Text } from "./locale";

/** Why a model call gave nothing, with what the operator can do about it. */
const ADVICE = {
  refused: {
    zh: "模型服务拒绝了密钥。请检查 LLM_API_KEY，以及它是否属于这个地址所在的区域。",
    en: "The provider refused the key. Check LLM_API_KEY, and that it belongs to this address's region.",
  },
  not_found: {
    zh: "模型服务没有这个模型或路径。请检查 LLM_MODEL，以及 LLM_BASE_URL 是否以 /v1 结尾。",
    en: "The provider has no such model or path. Check LLM_MODEL, and that LLM_BASE_URL ends in /v1.",
  },
  rejected: {
    zh: "模型服务拒绝了请求。可用 LLM_EXTRA_BODY 增删字段；如果它是代理之后的已知服务商，请在 LLM_PROVIDER 中写明。",
    en: "The provider rejected the request. LLM_EXTRA_BODY adds or removes a field, and LLM_PROVIDER names a known provider behind a proxy.",
  },
  busy: {
    zh: "模型服务繁忙，或账户的额度已用完。",
    en: "The provider is overloaded, or the account's quota is spent.",
  },
  unreachable: {
    zh: "模型的地址没有响应。请检查 LLM_BASE_URL，以及服务是否在运行。",
    en: "Nothing answers at the model's address. Check LLM_BASE_URL, and that the server is running.",
  },
  slow: {
    zh: "模型没有及时答完。请调高 LLM_TIMEOUT_MS，或换用更快的模型。",
    en: "The model did not finish in time. Raise LLM_TIMEOUT_MS, or use a faster model.",
  },
  thinking: {
    zh: "模型思考太久，没有及时答完。请在 LLM_EXTRA_BODY 中调低思考强度，或调高 LLM_TIMEOUT_MS。",
    en: "The model thought for too long to finish in time. Turn its thinking down in LLM_EXTRA_BODY, or raise LLM_TIMEOUT_MS.",
  },
  no_room: {
    zh: "模型还没作答就用完了输出的 token。请在 LLM_EXTRA_BODY 中调高上限或调低思考强度，或加大本地模型的上下文。",
    en: "The model ran out of tokens before it answered. Raise its limit or turn its thinking down in LLM_EXTRA_BODY, or give a local model more context.",
  },
  overlong: {
    zh: "模型的回复过长且没有可用的内容，已被中断。如果经常发生，请换用更强的模型。",
    en: "The model's reply ran on with nothing of use in it, and was cut off. If this is common, use a more capable model.",
  },
  garbled: {
    zh: "收到的不是对话接口的回复。请检查 LLM_BASE_URL 是否为接口地址。",
    en: "The reply was not a chat completion. Check that LLM_BASE_URL is the API's address.",
  },
  offline: {
    zh: "OFFLINE=1 时只能使用本机地址上的模型。",
    en: "OFFLINE=1 allows only a model on a loopback address.",
  },
  paused: {
    zh: "这个模型连续出错，已暂停调用一小段时间。",
    en: "Calls to this model are paused for a short while, after several failures in a row.",
  },
  capped: {
    zh: "这轮对话的模型调用次数已用完（LLM_MAX_CALLS）。",
    en: "This turn has used all its model calls (LLM_MAX_CALLS).",
  },
  budget: {
    zh: "今天的模型用量已用完（LLM_DAILY_TOKENS）。",
    en: "Today's token budget is spent (LLM_DAILY_TOKENS).",
  },
  stopped: {
    zh: "这轮对话已停止。",
    en: "The turn was stopped.",
  },
};
export type FaultKind = keyof typeof ADVICE;

const BRAND = Symbol.for("smartvoyage.model-fault");

/** A failed model call. Its message is safe to log and to trace: it holds neither the key nor the user's words. */
export class ModelFault extends Error {
  readonly [BRAND] = true;

  constructor(
    readonly kind: FaultKind,
    /** The service's own reason. */
    readonly detail?: string,
  ) {
    super(detail ? `${ADVICE[kind].en} (${detail})` : ADVICE[kind].en);
  }

  get advice(): Text {
    return ADVICE[this.kind];
  }
}

export function isModelFault(error: unknown): error is ModelFault {
  return error instanceof Error && BRAND in error;
}

/** For `.catch`: turns a ModelFault, which is already logged, into undefined, and rethrows anything else. */
export function orNothing(error: unknown): undefined {
  if (!isModelFault(error)) throw error;
}

/** Reads an error's HTTP status. An error in the middle of a stream is a plain object, with the status in `code`. */
const Status = z.union([
  z.object({ statusCode: z.int() }).transform(({ statusCode }) => statusCode),
  z.object({ code: z.coerce.number().min(400).max(599) }).transform(({ code }) => code),
]);

function kindOf(error: unknown): FaultKind {
  const { data: status } = Status.safeParse(error);
  if (status === undefined) {
    if (APICallError.isInstance(error) || error instanceof TypeError) return "unreachable";
    return error instanceof Error ? "garbled" : "busy";
  }
  if (status === 401 || status === 403) return "refused";
  if (status === 404) return "not_found";
  if (status === 402 || status === 408 || status === 429 || status >= 500) return "busy";
  return status >= 400 ? "rejected" : "garbled";
}

/** The sentence in an error's body. Each service nests it in its own way, some beside a copy of the request. */
function reasonIn(body: unknown): string | undefined {
  if (typeof body !== "object" || body === null) return typeof body === "string" ? body : undefined;
  if (Array.isArray(body)) return reasonIn(body[0]);
  const { error, message, detail, msg, param, loc } = body as Record<string, unknown>;
  const reason = [typeof error === "object" && error, message, detail, msg, error].map(reasonIn).find(Boolean);
  const field = Array.isArray(loc) ? loc.join(".") : param;
  return reason && typeof field === "string" && !reason.includes(field) ? `${field}: ${reason}` : reason;
}

function reasonOf(error: unknown): string {
  // The messages of these errors quote the model's reply, which may repeat the user's words.
  if (TypeValidationError.isInstance(error) || JSONParseError.isInstance(error)) return "a part could not be read";
  if (!(error instanceof Error)) return reasonIn(error) ?? "no reason was given";
  const body = (APICallError.isInstance(error) && error.responseBody?.trim()) || "";
  try {
    return reasonIn(JSON.parse(body)) ?? messageOf(error);
  } catch {
    return body && !body.startsWith("<") ? body : messageOf(error);
  }
}

const WORD = /\p{Script=Han}|[^\p{Script=Han}\s\p{P}\p{S}]+/gu;
const QUOTED = /(?<!\w)(["'`]).+?\1|[“‘].+?[”’]/g;
const SHORTEST_ECHO = 3;
const MAX_REASON = 300;

const unescaped = (text: string): string =>
  text
    .replace(/\\+u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\+[nrt]/g, " ");

/** Masks what a provider's error repeats of the user's texts: a quotation, a long number, or three words in a row. */
function withoutEchoes(reason: string, sent: string[]): string {
  const said = ` ${unescaped(sent.join(" ")).match(WORD)?.join(" ")} `;
  const wasSaid = (words: string[]): boolean => words.length > 0 && said.includes(` ${words.join(" ")} `);
  const text = unescaped(reason).replace(QUOTED, (quote) => (wasSaid(quote.match(WORD) ?? []) ? "…" : quote));
  const words = text.match(WORD) ?? [];
  const echoed = new Set(
    words.flatMap((word, at) => {
      const run = words.slice(at, at + SHORTEST_ECHO);
      if (run.length === SHORTEST_ECHO && wasSaid(run)) return run.map((_, next) => at + next);
      return /\d{5}/.test(word) && wasSaid([word]) ? at : [];
    }),
  );
  let at = 0;
  return text.replace(WORD, (word) => (echoed.has(at++) ? "…" : word)).replace(/…[\s\p{P}\p{S}]*…/gu, "…");
}

interface Secrets {
  apiKey?: string;
  /** The request's texts that may be a user's. */
  sent: string[];
}

/** What a provider said of its failure, fit to log. */
export function detailOf(error: unknown, { apiKey, sent }: Secrets): string {
  const { data: status } = Status.safeParse(error);
  // Providers quote the key back in their errors, whole or with its middle starred out.
  const reason = (apiKey ? reasonOf(error).replaceAll(apiKey, "[key]") : reasonOf(error)).replace(
    /\bsk-[\w*-]+/g,
    "[key]",
  );
  const detail = withoutEchoes(reason.slice(0, 10 * MAX_REASON), sent).slice(0, MAX_REASON);
  return status ? `HTTP ${status}: ${detail}` : detail;
}

export function faultOf(error: unknown, secrets: Secrets): ModelFault {
  return new ModelFault(kindOf(error), detailOf(error, secrets));
}
