import { once } from "node:events";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { messageOf } from "@/lib/platform/errors";
import { BEAT_MS, namesFor, retryStrategy } from "./job";
import { type Lane, openLane } from "./lane";
import type { QueueFigures, Queues } from "./open";

const TIMEOUT_MS = 2000;
/** How long the queue is left alone after a failure, so that a Redis that hangs does not hold up every task. */
const PAUSE_MS = 5000;

export async function connectQueues(url: string, secret: string, log: Logger): Promise<Queues> {
  // No command waits for a new connection: the app does the task itself instead.
  const options = { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: TIMEOUT_MS, retryStrategy };
  const redis = new Redis(url, options).on("error", () => {});
  await once(redis, "ready", { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {});
  const names = namesFor(secret);
  const lanes = new Map<string, Lane>();
  const sightings = new Map<string, { isAlive: Promise<boolean>; until: number }>();
  let pausedUntil = 0;

  function pause(error: unknown): undefined {
    if (performance.now() >= pausedUntil) log.warn({ why: messageOf(error) }, "the queue does not answer");
    pausedUntil = performance.now() + PAUSE_MS;
  }

  const isUp = (): boolean => redis.status === "ready" && performance.now() >= pausedUntil;

  async function hasWorker(agent: string): Promise<boolean> {
    if (!isUp()) return false;
    let seen = sightings.get(agent);
    if (!seen || seen.until < performance.now()) {
      seen = { isAlive: redis.exists(names.alive(agent)).then(Boolean), until: performance.now() + BEAT_MS / 2 };
      sightings.set(agent, seen);
    }
    return seen.isAlive;
  }

  async function laneOf(agent: string): Promise<Lane> {
    const lane = lanes.get(agent) ?? openLane(agent, redis, url, secret);
    lanes.set(agent, lane);
    // A queue whose first command failed never recovers.
    await lane.queue.waitUntilReady().catch((error: unknown) => {
      if (lanes.get(agent) === lane) lanes.delete(agent);
      void lane.close();
      throw error;
    });
    return lane;
  }

  async function figuresOf(agent: string): Promise<QueueFigures> {
    const { queue } = await laneOf(agent);
    const [workers, waiting, active, failed, [last]] = await Promise.all([
      queue.getWorkersCount(),
      queue.getJobCountByTypes("waiting", "prioritized", "delayed"),
      queue.getActiveCount(),
      queue.getFailedCount(),
      queue.getFailed(0, 0),
    ]);
    return { agent, workers, waiting, active, failed, lastFailure: last && `${last.name}: ${last.failedReason}` };
  }

  const agents = async (): Promise<string[]> => (await redis.smembers(names.agents)).sort();
  const allFigures = async (): Promise<QueueFigures[]> => Promise.all((await agents()).map(figuresOf));

  return {
    async run(assigned, signal) {
      const { agent } = assigned.task;
      try {
        if (!(await hasWorker(agent))) return undefined;
        return await (await laneOf(agent)).run(assigned, signal, () => hasWorker(agent));
      } catch (error) {
        return pause(error);
      }
    },
    figures: async () => (isUp() && (await allFigures().catch(pause))) || null,
    async purge() {
      for (const agent of isUp() ? await agents() : []) await (await laneOf(agent)).purge();
    },
    async close() {
      await Promise.all([...lanes.values()].map((lane) => lane.close()));
      redis.disconnect();
    },
  };
}
