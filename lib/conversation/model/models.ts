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
import { type FaultKind, isModelFault, ModelFault } from "@/lib/platform/model-fault";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Ledger } from "./budget";
import { type Completion, complete, type Prompt } from "./complete";

export const ROLES = ["planner", "specialist", "reviewer", "presenter"] as const;
export type Role = (typeof ROLES)[number];

/** The configured models. They live as long as the process, and so do their breakers. */
export interface Models {
  forTurn(): TurnModels;
}

/** One turn's share of the models. */
export interface TurnModels {
  /** Requests sent so far, retries too. */
  calls(): number;
  /** Counts requests that another process sent for this turn. */
  count(calls: number): void;
  /** Fails with a `ModelFault`, which it has logged. */
  ask(role: Role, prompt: Prompt, signal: AbortSignal, span: Span): Promise<Completion>;
}

const RETRIES = 1;
const FAILURES_TO_PAUSE = 3;
const PAUSE_MS = 30_000;
const WORTH_RETRYING: FaultKind[] = ["busy", "unreachable"];
/** These say nothing about the model's health; one user's request may be rejected for its content. */
const NOT_THE_MODEL: FaultKind[] = ["stopped", "capped", "offline", "rejected"];

/** The provider has read the prompt of a call that was given up. */
const STILL_BILLED: FaultKind[] = ["stopped", "slow"];

/** A call that the provider did not count must not be free: about three characters make a token. */
const tokensIn = (chars: number): number => Math.ceil(chars / 3);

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

  async function send(role: Role, prompt: Prompt, signal: AbortSignal, span: Span): Promise<Completion> {
    const promptChars = JSON.stringify([prompt.system, prompt.messages, prompt.tools]).length;
    span.note({ model: idFor(role), promptChars });
    const completion = await complete(config, idFor(role), prompt, signal).catch(async (error: unknown) => {
      if (isModelFault(error) && STILL_BILLED.includes(error.kind)) await ledger.record(tokensIn(promptChars));
      throw error;
    });
    const tokens = completion.tokens ?? { input: tokensIn(promptChars), output: tokensIn(completion.text.length) };
    span.note({ inputTokens: tokens.input, outputTokens: tokens.output });
    await ledger.record(tokens.input + tokens.output);
    return completion;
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
        return parent.within("model", role, (span) => send(role, { ...prompt, onText }, signal, span));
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
