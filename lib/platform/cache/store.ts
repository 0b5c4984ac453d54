/** A counter in its window. */
export interface Tally {
  count: number;
  /** Until it starts again from zero. */
  secondsLeft: number;
}

/** Short-lived strings and counters. */
export interface Store {
  kind: "memory" | "redis" | "upstash";
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, seconds: number): Promise<void>;
  /** Adds one, atomically. The window starts with the first. */
  count(key: string, seconds: number): Promise<Tally>;
  close(): Promise<void>;
}

/** One script, so that a counter can never be left without its expiry. */
export const COUNT_SCRIPT = `local count = redis.call("INCR", KEYS[1])
if count == 1 then redis.call("EXPIRE", KEYS[1], ARGV[1]) end
return {count, redis.call("TTL", KEYS[1])}`;

export function toTally(reply: unknown): Tally {
  const [count, secondsLeft] = reply as [number, number];
  return { count: Number(count), secondsLeft: Math.max(1, Number(secondsLeft)) };
}
