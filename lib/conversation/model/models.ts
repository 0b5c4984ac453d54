import {
  type CircuitBreakerPolicy,
  ConsecutiveBreaker,
  circuitBreaker,
  ExponentialBackoff,
  handleWhen,
  isBrokenCircuitError,
  retry,
} from "cockatiel";
import type { Logger } from "pino";
import type { Config } from "@/lib/platform/config";
import { concede, type Dialect, endpointOf } from "@/lib/platform/config/models";
import { type FaultKind, isModelFault, ModelFault } from "@/lib/platform/model-fault";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Ledger } from "./budget";
import { type Completion, charsIn, complete, type Prompt, type Tokens } from "./complete";

export const ROLES = ["planner", "specialist", "reviewer", "presenter"] as const;
export type Role = (typeof ROLES)[number];

/** The configured models. They live as long as the process, and so do their breakers. */
export interface Models {
  forTurn(): TurnModels;
}

/** One turn's share of the models. */
export interface TurnModels {
  /** Calls made so far, retries too. A request that is refused for its form and sent anew is one call. */
  calls(): number;
  /** Counts requests that another process sent for this turn. */
  count(calls: number): void;
  /** Asks the role's model. Fails with a `ModelFault`, which is already logged. */
  ask(role: Role, prompt: Prompt, signal: AbortSignal, span: Span): Promise<Completion>;
}

const RETRIES = 1;
const FAILURES_TO_PAUSE = 3;
const PAUSE_MS = 30_000;
const WORTH_RETRYING: FaultKind[] = ["busy", "unreachable"];
/**
 * Faults that say nothing about the model's health, and so do not trip its breaker. One user's request may be rejected
 * for its content, or draw an endless reply.
 */
const NOT_THE_MODEL: FaultKind[] = ["stopped", "capped", "offline", "rejected", "overlong"];

export function modelIdFor(config: Config, role: Role): string {
  return config[`LLM_MODEL_${role.toUpperCase() as Uppercase<Role>}`] ?? config.LLM_MODEL ?? "";
}

export function createModels(config: Config, log: Logger, ledger: Ledger): Models | undefined {
  if (!config.LLM_MODEL) return undefined;
  const idFor = (role: Role): string => modelIdFor(config, role);

  const breakers = new Map<string, CircuitBreakerPolicy>();
  function breakerFor(modelId: string): CircuitBreakerPolicy {
    const counted = handleWhen((error) => isModelFault(error) && !NOT_THE_MODEL.includes(error.kind));
    const breaker =
      breakers.get(modelId) ??
      circuitBreaker(counted, { halfOpenAfter: PAUSE_MS, breaker: new ConsecutiveBreaker(FAILURES_TO_PAUSE) });
    breakers.set(modelId, breaker);
    return breaker;
  }

  /** For each model that refused its provider's usual dialect, the one that it accepted. */
  const learned = new Map<string, Dialect>();
  const usual = endpointOf(config).dialect;

  async function send(
    role: Role,
    prompt: Prompt,
    signal: AbortSignal,
    span: Span,
    mayRepeat: () => boolean,
  ): Promise<Completion> {
    const model = idFor(role);
    span.note({ model, promptChars: charsIn(prompt) });
    const bill = ({ input, output }: Tokens): Promise<void> => {
      span.note({ inputTokens: input, outputTokens: output });
      return ledger.record(input + output);
    };
    async function sendIn(dialect: Dialect, refusal?: string): Promise<Completion> {
      // A dialect is remembered at the reply's first word, since the searches that a plan starts may call the model
      // before the reply has ended.
      const keep = (): void => {
        if (!refusal || learned.get(model) === dialect) return;
        learned.set(model, dialect);
        log.info({ model, refusal }, "the model refused a part of the request, and is asked another way from now on");
      };
      const onText = (delta: string): void => {
        keep();
        prompt.onText?.(delta);
      };
      try {
        const completion = await complete(config, { model, dialect }, { ...prompt, onText }, signal, bill);
        keep();
        return completion;
      } catch (error) {
        const reason = isModelFault(error) && error.kind === "rejected" ? error.detail : undefined;
        const other = reason && mayRepeat() && concede(dialect, reason);
        if (!other) throw error;
        return sendIn(other, reason);
      }
    }
    return sendIn(learned.get(model) ?? usual);
  }

  function forTurn(): TurnModels {
    let calls = 0;

    function withRetries(role: Role, prompt: Prompt, signal: AbortSignal, parent: Span): Promise<Completion> {
      // Words that were already passed on cannot be taken back, so such a call is not repeated.
      let hasSpoken = false;
      const onText = (delta: string): void => {
        hasSpoken = true;
        prompt.onText?.(delta);
      };
      const passing = handleWhen((error) => !hasSpoken && isModelFault(error) && WORTH_RETRYING.includes(error.kind));
      const policy = retry(passing, { maxAttempts: RETRIES, backoff: new ExponentialBackoff({ initialDelay: 300 }) });
      return policy.execute(() => {
        if (signal.aborted) throw new ModelFault("stopped");
        if (calls >= config.LLM_MAX_CALLS) throw new ModelFault("capped");
        calls += 1;
        return parent.within("model", role, (span) =>
          send(role, { ...prompt, onText }, signal, span, () => !hasSpoken),
        );
      });
    }

    async function ask(role: Role, prompt: Prompt, signal: AbortSignal, span: Span): Promise<Completion> {
      try {
        if ((await ledger.spentToday()) >= config.LLM_DAILY_TOKENS) throw new ModelFault("budget");
        return await breakerFor(idFor(role)).execute(() => withRetries(role, prompt, signal, span));
      } catch (error) {
        const fault = isBrokenCircuitError(error) ? new ModelFault("paused") : error;
        if (isModelFault(fault) && fault.kind !== "stopped") {
          span.note({ modelFault: fault.kind });
          log.warn({ traceId: span.traceId, role, model: idFor(role), fault: fault.kind }, fault.message);
        }
        throw fault;
      }
    }

    const count = (more: number): void => {
      calls += more;
    };
    return { calls: () => calls, count, ask };
  }

  return { forTurn };
}
