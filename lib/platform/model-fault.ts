import { APICallError } from "ai";
import { messageOf } from "./errors";

/** Why a model call gave nothing, with what the operator can do about it. */
const ADVICE = {
  refused: "The provider refused the key. Check LLM_API_KEY, and that it belongs to this address's region.",
  not_found: "The provider has no such model or path. Check LLM_MODEL, and that LLM_BASE_URL ends in /v1.",
  rejected: "The provider rejected the request. If it is a known one behind a proxy, name it in LLM_PROVIDER.",
  busy: "The provider is overloaded, or the account's quota is spent.",
  unreachable: "Nothing answers at the model's address. Check LLM_BASE_URL, and that the server is running.",
  slow: "The model did not finish in time. Raise LLM_TIMEOUT_MS, or use a faster model.",
  garbled: "The reply was not a chat completion. Check that LLM_BASE_URL is the API's address.",
  offline: "OFFLINE=1 allows only a model on a loopback address.",
  paused: "Calls to this model are paused for a short while, after several failures in a row.",
  capped: "This turn has used all its model calls (LLM_MAX_CALLS).",
  budget: "Today's token budget is spent (LLM_DAILY_TOKENS).",
  stopped: "The turn was stopped.",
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
    super(detail ? `${ADVICE[kind]} (${detail})` : ADVICE[kind]);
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
