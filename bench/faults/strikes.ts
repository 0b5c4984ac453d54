import { setTimeout as sleep } from "node:timers/promises";
import { LEASE_MS } from "@/lib/conversation/chat/lease";
import type { Service } from "../site/service";
import type { Cluster } from "./cluster";
import { freezeLockHolder, freezePostgres } from "./freezes";

const DOWN_MS = 2000;

export interface Fault {
  title: string;
  isInShortRun?: boolean;
  /** Returns when all is up again. `which` chooses among replicas. */
  strike(cluster: Cluster, which: number): Promise<unknown>;
}

async function restart(one: Service, signal: NodeJS.Signals, downMs = DOWN_MS): Promise<void> {
  await one.stop(signal);
  await sleep(downMs);
  await one.start();
}

const replica =
  (kind: "apps" | "workers", signal: NodeJS.Signals): Fault["strike"] =>
  async (cluster, which) => {
    const one = cluster[kind][which] as Service;
    await cluster.whenBusy(one);
    await restart(one, signal);
  };

const server =
  (kind: "redis" | "postgres", signal: NodeJS.Signals, downMs?: number): Fault["strike"] =>
  async (cluster) => {
    await Promise.any(cluster.workers.map(cluster.whenBusy));
    await restart(cluster[kind], signal, downMs);
  };

/** The app wakes to find that its turns have gone to another. */
const freezeApp: Fault["strike"] = async ({ apps, whenBusy }, which) => {
  const app = apps[which] as Service;
  await whenBusy(app);
  app.child().kill("SIGSTOP");
  await sleep(LEASE_MS + DOWN_MS);
  app.child().kill("SIGCONT");
};

export const FAULTS: Fault[] = [
  { title: "Killing an app", strike: replica("apps", "SIGKILL"), isInShortRun: true },
  { title: "Killing a worker", strike: replica("workers", "SIGKILL"), isInShortRun: true },
  { title: "Killing Redis, which loses its data", strike: server("redis", "SIGKILL"), isInShortRun: true },
  { title: "Crashing Postgres", strike: server("postgres", "SIGQUIT"), isInShortRun: true },
  { title: "Freezing an app that has locked a fare", strike: freezeLockHolder, isInShortRun: true },
  { title: "Freezing Postgres", strike: freezePostgres },
  { title: "Stopping an app", strike: replica("apps", "SIGTERM") },
  { title: "Stopping a worker", strike: replica("workers", "SIGTERM") },
  { title: "Freezing an app for longer than a lease", strike: freezeApp },
  { title: "Stopping Postgres for longer than a lease", strike: server("postgres", "SIGINT", LEASE_MS + DOWN_MS) },
  {
    title: "Killing every worker",
    strike: ({ workers, whenBusy }) =>
      Promise.any(workers.map(whenBusy)).then(() => Promise.all(workers.map((one) => restart(one, "SIGKILL", 8000)))),
  },
];
