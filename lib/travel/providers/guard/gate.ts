import { setTimeout as sleep } from "node:timers/promises";
import { type CircuitBreakerPolicy, ConsecutiveBreaker, circuitBreaker, handleWhen } from "cockatiel";
import pLimit, { type LimitFunction } from "p-limit";
import type { VendorId } from "../vendors";
import { type FaultKind, isProviderFault, ProviderFault } from "./fault";

/** An outside service, and the limits on calling it. */
export interface Service {
  id: VendorId;
  /** No more than `requests` HTTP requests start in any `seconds`. */
  rate: { requests: number; seconds: number };
  /** The most searches that run at once. */
  atOnce: number;
  /** The service gets one HTTP request at a time, until `allowParallel` says otherwise. */
  isSerial?: boolean;
  /** A shorter deadline than `PROVIDER_TIMEOUT_MS`. */
  timeoutMs?: number;
  /** Finds the vendor's name for an error in the body of a refusal. */
  errorCode?(body: unknown): string | undefined;
}

/** One process's circuit breaker, queues and rate limit for a service. */
export interface Gate {
  breaker: CircuitBreakerPolicy;
  queue: LimitFunction;
  /** Limits single HTTP requests, where `queue` limits whole searches. */
  line: LimitFunction;
  /** Waits until the rate limit allows a request, or fails if that is too far off. */
  takeTurn(signal: AbortSignal): Promise<void>;
  /** Sends nothing for a while, after a 429. */
  backOff(retryAfter: string | null): void;
}

const FAILURES_TO_PAUSE = 5;
const PAUSE_MS = 30_000;
const MAX_WAIT_MS = 3000;
const BACK_OFF_MS = { usual: 10_000, longest: 3_600_000 };
const SIGNS_OF_OUTAGE: FaultKind[] = ["unreachable", "slow", "refused", "broken", "garbled", "changed"];

export function createGate({ id, rate, atOnce, isSerial }: Service): Gate {
  const isOutage = handleWhen((error) => isProviderFault(error) && SIGNS_OF_OUTAGE.includes(error.kind));
  const starts: number[] = [];
  let closedUntil = 0;
  return {
    breaker: circuitBreaker(isOutage, { halfOpenAfter: PAUSE_MS, breaker: new ConsecutiveBreaker(FAILURES_TO_PAUSE) }),
    queue: pLimit(atOnce),
    line: pLimit(isSerial ? 1 : Infinity),
    async takeTurn(signal) {
      const now = Date.now();
      const start = Math.max(now, closedUntil, (starts.at(-rate.requests) ?? 0) + rate.seconds * 1000);
      if (start - now > MAX_WAIT_MS) throw new ProviderFault(id, "limited");
      if (starts.push(start) > rate.requests) starts.shift();
      if (start > now) await sleep(start - now, undefined, { signal });
    },
    backOff(retryAfter) {
      const asked = /^\d+$/.test(retryAfter ?? "")
        ? Number(retryAfter) * 1000
        : Date.parse(retryAfter ?? "") - Date.now();
      closedUntil = Date.now() + Math.min(asked >= 0 ? asked : BACK_OFF_MS.usual, BACK_OFF_MS.longest);
    },
  };
}
