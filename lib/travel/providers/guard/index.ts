import { isBrokenCircuitError } from "cockatiel";
import { isProviderFault, ProviderFault } from "./fault";
import { createGate, type Service } from "./gate";
import { createWire, type Outside, type Wire } from "./wire";

export type { Service } from "./gate";
export type { Outside, Wire } from "./wire";
export { isProviderFault, ProviderFault };

interface Limits {
  signal?: AbortSignal;
  /** Replaces the usual deadline of a search. */
  timeoutMs?: number;
}

/** Runs one piece of work with a service, all its pages and retries included, under one deadline and its breaker. */
export async function guarded<T>(
  outside: Outside,
  service: Service,
  work: (wire: Wire) => Promise<T>,
  { signal: stop, timeoutMs }: Limits = {},
): Promise<T> {
  const { id } = service;
  const gate = outside.gates.get(id) ?? createGate(service);
  outside.gates.set(id, gate);
  const ending = new AbortController();
  const signal = stop ? AbortSignal.any([stop, ending.signal]) : ending.signal;
  const limit = timeoutMs ?? Math.min(outside.config.PROVIDER_TIMEOUT_MS, service.timeoutMs ?? Infinity);
  const timer = setTimeout(() => ending.abort(), limit);
  const started = performance.now();
  const timeLeft = (): number => 1 - (performance.now() - started) / limit;

  async function attempt(): Promise<T> {
    // If the deadline passed while waiting in our own queue, the fault must not count towards the breaker.
    const lateness = signal.aborted ? "limited" : "slow";
    try {
      return await work(createWire(outside, service, gate, { signal, timeLeft }));
    } catch (error) {
      if (signal.aborted) throw new ProviderFault(id, stop?.aborted ? "stopped" : lateness);
      throw error;
    }
  }

  try {
    return await gate.queue(() => gate.breaker.execute(attempt));
  } catch (error) {
    throw isBrokenCircuitError(error) ? new ProviderFault(id, "paused") : error;
  } finally {
    clearTimeout(timer);
    // When one of several requests fails, the others are no longer wanted.
    ending.abort();
  }
}

/** For use in `catch`: returns a provider's fault, and rethrows any other error. */
export function faultOf(error: unknown): ProviderFault {
  if (isProviderFault(error)) return error;
  throw error;
}
