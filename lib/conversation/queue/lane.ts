// One agent's queue, from the side that waits for results.
import { randomUUID } from "node:crypto";
import { type DefaultJobOptions, type Job, Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import { digestOf } from "@/lib/platform/cache/digest";
import {
  ABANDONED_SECONDS,
  type Assigned,
  BEAT_MS,
  type JobData,
  type JobResult,
  KEEP_FAILED_SECONDS,
  KEEP_SECONDS,
  namesFor,
  retryStrategy,
} from "./job";

/** How many ended jobs are kept. Results are some kilobytes each, and Redis keeps them in memory. */
const MAX_KEPT = 1000;
const JOB_OPTIONS: DefaultJobOptions = {
  attempts: 4,
  backoff: { type: "exponential", delay: 500 },
  removeOnComplete: { age: KEEP_SECONDS, count: MAX_KEPT },
  removeOnFail: { age: KEEP_FAILED_SECONDS, count: MAX_KEPT },
  stackTraceLimit: 1,
};

type Ending = JobResult | "failed";

export interface Lane {
  queue: Queue<JobData, JobResult>;
  /**
   * Queues a task and waits for its end. Gives undefined if `signal` stops it, if its job is lost or if `hasWorker`
   * turns false. Throws if Redis fails.
   */
  run(assigned: Assigned, signal: AbortSignal, hasWorker: () => Promise<boolean>): Promise<Ending | undefined>;
  purge(): Promise<void>;
  close(): Promise<void>;
}

export function openLane(agent: string, redis: Redis, url: string, secret: string): Lane {
  const { prefix, cancels } = namesFor(secret);
  const queue = new Queue<JobData, JobResult>(agent, {
    connection: redis,
    prefix,
    defaultJobOptions: JOB_OPTIONS,
    streams: { events: { maxLen: MAX_KEPT } },
  });
  const events = new QueueEvents(agent, { connection: { url, retryStrategy }, prefix });
  // Each command reports its own failure.
  queue.on("error", () => {});
  events.on("error", () => {});

  /**
   * Waits for a job's events. One is missed now and then, so `next` also returns once a heartbeat, for the caller to
   * look at the job.
   */
  function listen(id: string, signal: AbortSignal): { next(): Promise<Ending | undefined>; stop(): void } {
    let ending: Ending | undefined;
    let wake = (): void => {};
    const hear = (heard?: Ending): void => {
      ending ??= heard;
      wake();
    };
    const onAbort = (): void => hear();
    const onFailure = (): void => hear("failed");
    const onResult = ({ returnvalue }: { returnvalue: unknown }): void => hear(returnvalue as JobResult);
    const [completed, failed] = [`completed:${id}` as "completed", `failed:${id}` as "failed"];
    events.on(completed, onResult).on(failed, onFailure);
    signal.addEventListener("abort", onAbort);
    return {
      async next() {
        if (ending || signal.aborted) return ending;
        let timer: NodeJS.Timeout | undefined;
        await new Promise<void>((resolve) => {
          [wake, timer] = [resolve, setTimeout(resolve, BEAT_MS)];
        });
        clearTimeout(timer);
        return ending;
      },
      stop() {
        events.off(completed, onResult).off(failed, onFailure);
        signal.removeEventListener("abort", onAbort);
      },
    };
  }

  async function lookAt(id: string): Promise<Ending | "lost" | undefined> {
    const state = await queue.getJobState(id);
    if (state === "completed") return (await queue.getJob(id))?.returnvalue ?? "lost";
    if (state === "unknown") return "lost";
    return state === "failed" ? state : undefined;
  }

  /** A job that a worker holds cannot be removed, so the worker is told, and so is any that takes the job over. */
  async function withdraw(job: Job<JobData>, id: string): Promise<void> {
    if ((await queue.remove(id)) === 1) return;
    await job.updateData({ ...job.data, isWithdrawn: true });
    await redis.publish(cancels, id);
  }

  async function run(...[assigned, signal, hasWorker]: Parameters<Lane["run"]>): ReturnType<Lane["run"]> {
    const { id: taskId, skill, args, goal, priority } = assigned.task;
    // A turn that is planned anew may give an old task's id to other work.
    const deduplication = { id: `${taskId}-${digestOf([skill, args, goal])}` };
    const jobId = randomUUID();
    let listener = listen(jobId, signal);
    try {
      const job = await queue.add(skill, assigned, { jobId, priority, deduplication });
      const id = job.id ?? jobId;
      if (id !== jobId) {
        listener.stop();
        listener = listen(id, signal);
      }
      do {
        const ending = (await listener.next()) ?? (signal.aborted ? undefined : await lookAt(id));
        if (ending) return ending === "lost" ? undefined : ending;
      } while (!signal.aborted && (await hasWorker()));
      await withdraw(job, id);
      return undefined;
    } finally {
      listener.stop();
    }
  }

  async function purge(): Promise<void> {
    await queue.clean(KEEP_SECONDS * 1000, 0, "completed");
    await queue.clean(KEEP_FAILED_SECONDS * 1000, 0, "failed");
    for (const state of ["prioritized", "wait", "delayed"] as const)
      await queue.clean(ABANDONED_SECONDS * 1000, 0, state);
    const failed = (await queue.getFailed()).filter((job) => job?.data.task);
    await Promise.all(failed.map((job) => job.updateData({} as JobData)));
    // Each event of a completed job holds its result, and BullMQ trims them only by their number.
    await redis.xtrim(queue.toKey("events"), "MINID", Date.now() - KEEP_SECONDS * 1000);
  }

  async function close(): Promise<void> {
    // `close` never settles while Redis is away, so it is not awaited, and the connection is closed by force.
    events.close().catch(() => {});
    await Promise.allSettled([queue.close(), events.getBackend().close(true)]);
  }

  return { queue, run, purge, close };
}
