// Periodic jobs. They run on a timer under `serve`, and from `/api/cron` where no process stays up.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { purgeGuests, purgeSessions } from "@/lib/accounts/clean-up";
import { CHECK_EVERY_MINUTES, checkWatches } from "@/lib/conversation/watches/check";
import { purgeOAuth } from "@/lib/identity/oauth/clean-up";
import { mailUnseenReplies } from "@/lib/operator/inbox/mail";
import { purgeExpiredPlans } from "@/lib/platform/cache/semantic";
import { purgeMail, sendDueMail } from "@/lib/platform/mail/outbox";
import { minutes } from "@/lib/platform/time";
import { purgeTraces } from "@/lib/platform/trace/store";
import { sweepTasks } from "@/lib/protocols/a2a/store";
import { forgetLeads } from "@/lib/travel/booking/leave";
import { forgetAddresses } from "@/lib/travel/booking/limits";
import { askGateways } from "@/lib/travel/booking/paying/ask";
import { lapseUnpaid, remindOfBalances } from "@/lib/travel/booking/unpaid";
import { collectRates } from "@/lib/travel/rates";
import { COLLECT_EVERY_MINUTES, collectForecasts } from "@/lib/travel/weather/collector";
import type { Runtime } from "./runtime";

/** A job must find what is due by itself, so that running it early, or in two processes at once, does no harm. */
interface PeriodicJob {
  name: string;
  everyMinutes: number;
  run(runtime: Runtime, signal?: AbortSignal): Promise<unknown>;
}

const JOBS: PeriodicJob[] = [
  { name: "forecasts", everyMinutes: COLLECT_EVERY_MINUTES, run: collectForecasts },
  { name: "exchange rates", everyMinutes: 60, run: collectRates },
  { name: "traces", everyMinutes: 60, run: purgeTraces },
  { name: "cached plans", everyMinutes: 60, run: purgeExpiredPlans },
  { name: "A2A tasks", everyMinutes: 60, run: sweepTasks },
  { name: "sessions", everyMinutes: 60, run: purgeSessions },
  { name: "OAuth", everyMinutes: 60, run: purgeOAuth },
  { name: "guests", everyMinutes: 24 * 60, run: purgeGuests },
  { name: "addresses", everyMinutes: 60, run: forgetAddresses },
  { name: "deleted accounts", everyMinutes: 60, run: forgetLeads },
  {
    name: "payments",
    everyMinutes: 2,
    run: (runtime, signal) => askGateways(runtime, signal).finally(() => lapseUnpaid(runtime, signal)),
  },
  {
    name: "mail",
    everyMinutes: 1,
    run: (runtime, signal) => sendDueMail(runtime, signal).finally(() => purgeMail(runtime)),
  },
  { name: "reminders", everyMinutes: 60, run: remindOfBalances },
  { name: "watches", everyMinutes: CHECK_EVERY_MINUTES, run: checkWatches },
  { name: "staff replies", everyMinutes: 5, run: mailUnseenReplies },
  { name: "queues", everyMinutes: 1, run: async ({ queues }) => queues?.purge() },
];

/** The first run comes soon after the start, since a laptop may never stay up for a whole period. */
const FIRST_RUN_MS = 30_000;

async function succeeds(job: PeriodicJob, runtime: Runtime, signal?: AbortSignal): Promise<boolean> {
  try {
    await job.run(runtime, signal);
    return true;
  } catch (err) {
    if (!signal?.aborted) runtime.log.warn({ err, job: job.name }, "a periodic job failed");
    return false;
  }
}

/** Runs every job once. One that fails stops no other. */
export function runPeriodicJobs(runtime: Runtime, signal?: AbortSignal): Promise<{ name: string; ok: boolean }[]> {
  return Promise.all(JOBS.map(async (job) => ({ name: job.name, ok: await succeeds(job, runtime, signal) })));
}

/** Runs each job on its timer. Gives a function that stops the timers and waits for any job still running. */
export function startPeriodicJobs(runtime: Runtime, jobs = JOBS, firstRunMs = FIRST_RUN_MS): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  // Every job listens to this signal, and past ten listeners Node warns of a leak.
  setMaxListeners(0, signal);
  const wait = (ms: number): Promise<boolean> => sleep(ms, true, { signal, ref: false }).catch(() => false);
  const loops = jobs.map(async (job) => {
    for (let ms = firstRunMs; await wait(ms); ms = minutes(job.everyMinutes)) await succeeds(job, runtime, signal);
  });
  return async () => {
    stop.abort();
    await Promise.all(loops);
  };
}
