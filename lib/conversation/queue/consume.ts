// The worker's side of the queues.
import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Worker } from "bullmq";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { ALIVE_MS, type Assigned, BEAT_MS, type JobData, type JobResult, namesFor, retryStrategy } from "./job";

/** A dead worker's job goes to another within ten seconds, which leaves half of a look-up's time. */
const RECOVERY = { lockDuration: 5000, stalledInterval: 2000, maxStalledCount: 2 };
const DRAIN_MS = 8000;
const WITHDRAWN: JobResult = { outcome: { state: "canceled" }, spans: [], modelCalls: 0 };

export interface Consumer {
  url: string;
  secret: string;
  log: Logger;
  agents: string[];
  /** How many tasks run at once, for each agent. */
  concurrency: number;
  /** Does one job. If it throws, the job is tried again. */
  handle(assigned: Assigned, signal: AbortSignal): Promise<JobResult>;
}

export interface Consuming {
  /** Waits for Redis, for as long as that takes. */
  ready: Promise<void>;
  /** Takes no more jobs, and lets those under way finish. */
  stop(): Promise<void>;
}

export function consume({ url, secret, log, agents, concurrency, handle }: Consumer): Consuming {
  const { prefix, cancels, alive, agents: served } = namesFor(secret);
  const process = async ({ data }: Job<JobData>, _token?: string, signal?: AbortSignal): Promise<JobResult> =>
    data.isWithdrawn ? WITHDRAWN : handle(data, signal ?? new AbortController().signal);
  const workers = agents.map((agent) =>
    new Worker(agent, process, { connection: { url, retryStrategy }, prefix, concurrency, ...RECOVERY })
      .on("failed", (job, err) => log.warn({ err, agent, traceId: job?.data.task.traceId }, "a job failed"))
      .on("error", (err) => log.debug({ err, agent }, "a queue's command failed")),
  );

  const connect = (): Redis => new Redis(url, { retryStrategy, maxRetriesPerRequest: null }).on("error", () => {});
  const [redis, listener] = [connect(), connect()];
  listener.on("message", (_channel, id: string) => workers.some((worker) => worker.cancelJob(id)));

  let isUp = true;
  redis.on("ready", () => {
    if (!isUp) log.info("Redis answers again");
    isUp = true;
  });
  redis.on("error", ({ message }) => {
    if (isUp) log.warn({ why: message }, "Redis does not answer; the apps run their own tasks until it does");
    isUp = false;
  });

  // The worker's heartbeat. Redis's own list of clients would go on showing a worker that hangs, or whose host is gone.
  const beat = (): Promise<unknown> =>
    Promise.allSettled([redis.sadd(served, agents), ...agents.map((id) => redis.set(alive(id), 1, "PX", ALIVE_MS))]);
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function start(): Promise<void> {
    await Promise.all([listener.subscribe(cancels), ...workers.map((worker) => worker.waitUntilReady())]);
    if (isStopped) return;
    timer = setInterval(() => isUp && beat(), BEAT_MS);
    await beat();
  }

  async function stop(): Promise<void> {
    isStopped = true;
    // The heartbeat goes on while the worker drains, so that the apps wait for the tasks that it holds.
    const closing = Promise.allSettled(workers.map((worker) => worker.close(!isUp)));
    await Promise.race([closing, sleep(DRAIN_MS, undefined, { ref: false })]);
    clearInterval(timer);
    redis.disconnect();
    listener.disconnect();
  }

  return { ready: start(), stop };
}
