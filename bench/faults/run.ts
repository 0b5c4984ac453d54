import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { and, gt, sql } from "drizzle-orm";
import { type Database, openPostgres } from "@/db/client";
import { traces } from "@/db/schema/chat";
import { LEASE_MS } from "@/lib/conversation/chat/lease";
import { AppError, messageOf } from "@/lib/platform/errors";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { imbalances } from "@/test/balance";
import { printMachine } from "../machine";
import { withSite } from "../site/site";
import { printTable } from "../table";
import { orderFaults, turnFaults } from "./audit";
import { type Cluster, startCluster } from "./cluster";
import { type Guest, newGuest } from "./guest";
import { FAULTS, type Fault } from "./strikes";
import { arrive, VISITS } from "./visits";

const LOAD_BETWEEN_MS = 4000;
const ARRIVAL_MS = 300;
const MAX_PRESENT = 40;

export async function run(args: string[]): Promise<void> {
  const { short } = new Command("npm run bench -- faults")
    .description(
      "Kills and freezes apps, workers, Redis and Postgres under a mixed load behind nginx, and audits what is left.",
    )
    .option("--short", "strike the first five once, in about two minutes")
    .parse(args, { from: "user" })
    .opts();
  const faults = short ? FAULTS.filter(({ isInShortRun }) => isInShortRun) : [...FAULTS, ...FAULTS];
  await withSite(async (site) => {
    const { db, close } = await openPostgres(migrationsFolder(), site.postgres.url);
    try {
      const cluster = await startCluster(site, db);
      await strikeAndAudit(cluster, faults).finally(cluster.stopStandIns);
    } finally {
      await close();
    }
  });
  printMachine();
}

async function strikeAndAudit(cluster: Cluster, faults: Fault[]): Promise<void> {
  const { db, shop } = cluster;
  const guests: Guest[] = [];
  const problems: string[] = [];
  const present = new Set<Promise<unknown>>();
  // Guests keep arriving, so that those who wait for a lease to run out do not thin the load.
  const arrivals = setInterval(() => {
    if (present.size >= MAX_PRESENT) return;
    const n = guests.length;
    const guest = newGuest(cluster.url, n);
    guests.push(guest);
    const visit: Promise<unknown> = arrive(guest)
      .then(() => VISITS[n % VISITS.length]?.(guest, Math.floor(n / VISITS.length) * 7 + (n % VISITS.length), shop))
      .catch((error: unknown) => problems.push(`The guest of thread ${guest.threadId} failed: ${messageOf(error)}`))
      .finally(() => present.delete(visit));
    present.add(visit);
  }, ARRIVAL_MS);

  let healedAt: Date;
  try {
    for (const [round, { title, strike }] of faults.entries()) {
      await sleep(LOAD_BETWEEN_MS);
      console.error(title);
      await strike(cluster, round < FAULTS.length ? 0 : 1);
    }
    healedAt = new Date();
    await sleep(2 * LOAD_BETWEEN_MS);
  } finally {
    clearInterval(arrivals);
  }
  console.error("Auditing");
  await Promise.all([...present, sleep(Math.max(0, healedAt.getTime() + LEASE_MS - Date.now()))]);

  for (const guest of guests)
    problems.push(...(await turnFaults(guest).catch((error) => [messageOf(error)])), ...(await orderFaults(db, guest)));
  problems.push(...(await imbalances(db)), ...(await shop.faults()), ...(await notRecovered(cluster, db, healedAt)));
  report(cluster, guests, problems);
}

/** Nothing crashed, and each worker has run a task since the last fault. */
async function notRecovered({ apps, workers }: Cluster, db: Database, since: Date): Promise<string[]> {
  const faults = [...apps, ...workers].filter((one) => !one.isRunning()).map(({ name }) => `${name} crashed`);
  for (const { name, child } of workers) {
    const isIts = sql`${traces.spans}::text ~ ${`"worker":"[^"]*:${child().pid}"`}`;
    if ((await db.$count(traces, and(gt(traces.startedAt, since), isIts))) === 0) faults.push(`${name} gets no tasks`);
  }
  return faults;
}

function report({ shop, waits }: Cluster, guests: Guest[], problems: string[]): void {
  const turns = guests.flatMap((guest) => guest.turns).filter(({ isAccepted }) => isAccepted);
  const orders = guests.flatMap((guest) => [...guest.orders.values()]);
  // A run in which one of these never happened has shown nothing.
  const needed = {
    "Turns accepted": turns,
    "Cut, and ended when sent again": turns.filter(({ wasCut, ending }) => wasCut && ending),
    "Orders confirmed": orders.filter(({ status }) => status === "confirmed"),
    "Orders paid at Stripe": shop.paid(),
  };
  const figures = {
    ...needed,
    "Cut, and left": turns.filter(({ ending }) => !ending),
    "Ended with a failed step": turns.filter(({ ending }) => ending && !ending.complete),
    "Orders canceled": orders.filter(({ status }) => status === "canceled"),
    "Orders left held": orders.filter(({ status }) => status === "held"),
    "Faults found by the audit": problems,
  };
  for (const [name, list] of Object.entries(needed)) if (list.length === 0) problems.push(`${name}: none`);
  printTable(
    ["Under faults", "Count"],
    Object.entries(figures).map(([name, list]) => [name, String(list.length)]),
  );
  printTable(
    ["While frozen", "Seconds"],
    [...waits].map(([kind, ms]) => [kind, (ms / 1000).toFixed(1)]),
  );
  if (problems.length > 0) throw new AppError("conflict", problems.join("\n"));
}
