import { APICallError } from "ai";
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
    zh: "模型服务拒绝了请求。如果它是代理之后的已知服务商，请在 LLM_PROVIDER 中写明。",
    en: "The provider rejected the request. If it is a known one behind a proxy, name it in LLM_PROVIDER.",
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

/** Its message is safe to log and to trace: it never holds the key. */
export class ModelFault extends Error {
  readonly [BRAND] = true;

  constructor(
    readonly kind: FaultKind,
    detail?: string,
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

/** For `.catch`: a model's fault, which is already logged, gives nothing; a bug is thrown on. */
export function orNothing(error: unknown): undefined {
  if (!isModelFault(error)) throw error;
}

function kindOf(error: unknown): FaultKind {
  if (!APICallError.isInstance(error)) return error instanceof TypeError ? "unreachable" : "garbled";
  const { statusCode: status } = error;
  if (status === undefined) return "unreachable";
  if (status === 401 || status === 403) return "refused";
  if (status === 404) return "not_found";
  if (status === 402 || status === 408 || status === 429 || status >= 500) return "busy";
  return status >= 400 ? "rejected" : "garbled";
}

/** What a provider said of its failure, fit to log. */
export function detailOf(error: unknown, apiKey?: string): string {
  const status = APICallError.isInstance(error) && error.statusCode ? `HTTP ${error.statusCode}: ` : "";
  // Providers quote the key back in their errors, whole or with its middle starred out.
  const detail = (apiKey ? messageOf(error).replaceAll(apiKey, "[key]") : messageOf(error)).replace(
    /\bsk-[\w*-]+/g,
    "[key]",
  );
  return status + detail.slice(0, 300);
}

export function faultOf(error: unknown, apiKey?: string): ModelFault {
  return new ModelFault(kindOf(error), detailOf(error, apiKey));
}
