// What an app and a worker agree on.
import { createHmac } from "node:crypto";
import type { Outcome, Task } from "@/lib/conversation/coordinator/task";
import type { SpanRecord } from "@/lib/platform/trace/span";

export interface Assigned {
  task: Task;
  /** How many model calls the task's turn has made, since a turn has a cap. */
  modelCalls: number;
}

export interface JobData extends Assigned {
  /** Nobody waits for the job any more, so it is not to be begun again. */
  isWithdrawn?: boolean;
}

export interface JobResult {
  outcome: Outcome;
  /** The worker's part of the trace. */
  spans: SpanRecord[];
  /** How many model calls this task made. */
  modelCalls: number;
}

/** A job holds its user's words, so one that has ended is kept only for an app that missed its event. */
export const KEEP_SECONDS = 60;
/** What is left of a failed job, which is its skill and its reason, is for the dashboard. */
export const KEEP_FAILED_SECONDS = 24 * 60 * 60;
/** Longer than any task may take, so a job that has waited this long was left by an app that died. */
export const ABANDONED_SECONDS = 30 * 60;
/** How often a worker says that it is alive, and how long that is believed. */
export const BEAT_MS = 1000;
export const ALIVE_MS = 4000;

interface Names {
  prefix: string;
  /** The set of agents that have had a worker. */
  agents: string;
  /** The channel for the ids of jobs that are to stop. */
  cancels: string;
  /** A key that lasts while the agent has a worker. */
  alive(agent: string): string;
}

/** Names in Redis. They derive from the secret, so that two installations on one Redis never share a task. */
export function namesFor(secret: string): Names {
  const prefix = `smartvoyage:queue:${createHmac("sha256", secret).update("queue").digest("hex").slice(0, 12)}`;
  return {
    prefix,
    agents: `${prefix}:agents`,
    cancels: `${prefix}:cancels`,
    alive: (agent) => `${prefix}:${agent}:alive`,
  };
}

/** Reconnects to Redis every half second, for ever. The client's own delay would grow. */
export const retryStrategy = (): number => 500;
