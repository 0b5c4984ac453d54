import { ConsecutiveBreaker, circuitBreaker, handleAll } from "cockatiel";
import type { Logger } from "pino";
import type { Config } from "../config";
import { mayContact } from "../offline";
import { memoryStore } from "./memory-store";
import { redisStore, upstashStore } from "./redis-stores";
import type { Store } from "./store";

const TIMEOUT_MS = 250;
const FAILURES_TO_PAUSE = 3;
const PAUSE_MS = 10_000;
const PREFIX = "smartvoyage:";

/** The Redis or Upstash store that the settings name, if any. Unlike `openCache`, it passes its failures on. */
export function sharedStore(config: Config): Store | undefined {
  const { UPSTASH_REDIS_REST_URL: url, UPSTASH_REDIS_REST_TOKEN: token, REDIS_URL } = config;
  if (url && token && mayContact(config, url)) return upstashStore(url, token);
  return REDIS_URL ? redisStore(REDIS_URL) : undefined;
}

/**
 * Times out only after pending I/O has been read, so that a reply which came while this process was busy is not late.
 */
function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => setImmediate(reject, new Error("the cache took too long")), TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A store that never fails or keeps a caller waiting. While Redis is down, reads miss and counters are kept in memory.
 */
export function openCache(config: Config, log: Logger, now: () => Date): Store {
  const [shared, local] = [sharedStore(config), memoryStore(now)];
  if (!shared) return local;

  const breaker = circuitBreaker(handleAll, {
    halfOpenAfter: PAUSE_MS,
    breaker: new ConsecutiveBreaker(FAILURES_TO_PAUSE),
  });
  breaker.onBreak(() => log.warn({ cache: shared.kind }, "the cache does not answer; going on without it"));
  breaker.onReset(() => log.info({ cache: shared.kind }, "the cache answers again"));
  const guard = <T>(work: () => Promise<T>): Promise<T> => breaker.execute(() => inTime(work()));
  return {
    ...shared,
    get: (key) => guard(() => shared.get(PREFIX + key)).catch(() => undefined),
    set: (key, value, seconds) => guard(() => shared.set(PREFIX + key, value, seconds)).catch(() => {}),
    count: (key, seconds) => guard(() => shared.count(PREFIX + key, seconds)).catch(() => local.count(key, seconds)),
  };
}
