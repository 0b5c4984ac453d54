/** The state of a counter that resets after a fixed time. */
export interface Tally {
  count: number;
  /** Seconds until the counter resets to zero. */
  secondsLeft: number;
}

/** Short-lived strings and counters. */
export interface Store {
  kind: "memory" | "redis" | "upstash";
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, seconds: number): Promise<void>;
  /** Adds one to a counter, atomically. The counter resets `seconds` after it was first added to. */
  count(key: string, seconds: number): Promise<Tally>;
  close(): Promise<void>;
}
