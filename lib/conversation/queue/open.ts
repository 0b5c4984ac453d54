import type { Logger } from "pino";
import type { Config } from "@/lib/platform/config";
import type { Assigned, JobResult } from "./job";

export interface QueueFigures {
  agent: string;
  workers: number;
  waiting: number;
  active: number;
  /** How many jobs failed in the last 24 hours. */
  failed: number;
  lastFailure?: string;
}

/** A queue for each agent, as an app sees them. */
export interface Queues {
  /** Runs a task on a worker. Gives undefined when no worker will do it, and the caller then must. Never throws. */
  run(assigned: Assigned, signal: AbortSignal): Promise<JobResult | "failed" | undefined>;
  /** The figures of each agent that has had a worker. Null while Redis is away. */
  figures(): Promise<QueueFigures[] | null>;
  /**
   * Takes users' words and results out of Redis once their jobs have ended. By itself, BullMQ would wait until a later
   * job ends.
   */
  purge(): Promise<void>;
  close(): Promise<void>;
}

/** The queues, if the `QUEUE` setting is on. BullMQ is loaded only at first use. */
export function openQueues({ QUEUE, REDIS_URL }: Config, secret: string, log: Logger): Queues | undefined {
  if (!QUEUE || !REDIS_URL) return undefined;
  let opening: Promise<Queues> | undefined;
  const open = (): Promise<Queues> => {
    opening ??= import("./queues").then(({ connectQueues }) => connectQueues(REDIS_URL, secret, log));
    return opening;
  };
  return {
    run: async (assigned, signal) => (await open()).run(assigned, signal),
    figures: async () => (await open()).figures(),
    purge: async () => (await open()).purge(),
    close: async () => (await opening)?.close(),
  };
}
