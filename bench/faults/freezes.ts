// Faults in which nothing dies, so that only a time limit can tell. Each checks what callers get meanwhile.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { eq, sql } from "drizzle-orm";
import { rowsOf } from "@/db/rows";
import { fares } from "@/db/schema/inventory";
import { sales } from "@/db/schema/orders";
import { IDLE_MS } from "@/lib/platform/transactions";
import { trainSearch } from "../site/messages";
import type { Served } from "../site/site";
import { endingOf, type Reply, visitor } from "../site/visitor";
import type { Cluster } from "./cluster";

/** Twice the pool. */
const BUYERS = 20;
const UNAVAILABLE_WITHIN_MS = 5000;
const FROZEN_MS = 8000;

let callers = 0;
const newCaller = ({ url }: Served) => visitor(url, { "x-forwarded-for": `198.19.0.${callers++ % 256}` });

const search = (n: number): object => ({
  id: randomUUID(),
  message: { id: randomUUID(), parts: [{ type: "text", text: trainSearch(n) }] },
});

async function timed(call: Promise<Reply>): Promise<Reply & { ms: number }> {
  const start = performance.now();
  return { ...(await call), ms: performance.now() - start };
}

async function until(what: string, isSo: () => Promise<boolean>, everyMs: number): Promise<void> {
  const deadline = performance.now() + 3 * IDLE_MS;
  while (!(await isSo())) {
    assert(performance.now() < deadline, `Waited in vain until ${what}`);
    await sleep(everyMs);
  }
}

/** One app freezes with a fare locked, and the other is asked for that fare and for searches. */
export async function freezeLockHolder({ apps, db, shop, note }: Cluster, which: number): Promise<void> {
  const [frozen, other] = [apps[which] as Served, apps[1 - which] as Served];
  const { fareId, offerId } = shop.spare;
  const countSales = (): Promise<number> => db.$count(sales, eq(sales.fareId, fareId));
  const soldBefore = await countSales();
  async function newBuyer(app: Served): Promise<() => Promise<Reply>> {
    const { send } = newCaller(app);
    await send("/api/travellers", { name: "王芳" });
    const hold = { items: [{ offerId, count: 1 }], idempotencyKey: randomUUID() };
    return () => send("/api/orders", hold);
  }
  const [first, buyers] = await Promise.all([
    newBuyer(frozen),
    Promise.all(Array.from({ length: BUYERS }, () => newBuyer(other))),
  ]);

  // The app is frozen as it waits for this lock, which then passes to it.
  const { cut } = await db.transaction(async (tx) => {
    await tx.select().from(fares).where(eq(fares.id, fareId)).for("no key update");
    const [own] = await rowsOf<{ pid: number }>(tx, sql`select pg_backend_pid() as pid`);
    const waiters = sql`select from pg_stat_activity where ${own?.pid}::int = any(pg_blocking_pids(pid))`;
    const cut = first();
    await until("a buyer waited for the fare", async () => (await rowsOf(db, waiters)).length > 0, 20);
    frozen.child().kill("SIGSTOP");
    return { cut };
  });
  const frozenAt = performance.now();
  try {
    const refusals = Promise.all(buyers.map((buy) => timed(buy())));
    await sleep(500);
    const searches = await Promise.all([1, 2, 3].map((n) => timed(newCaller(other).send("/api/chat", search(n)))));
    const searchedMs = performance.now() - frozenAt;
    for (const reply of searches) assert(endingOf(reply)?.complete, `A search beside a locked fare got ${reply.text}`);
    assert(searchedMs < IDLE_MS, "Searches waited for a locked fare");
    for (const { status, text } of await refusals)
      assert(status === 503 && /busy|正忙/.test(text), `A buyer of a locked fare got ${status} ${text}`);
    note("Slowest search beside a locked fare", searches);
    note('Slowest "busy" for a locked fare', await refusals);
    await until("the frozen app lost its lock", async () => (await buyers[0]?.())?.status === 200, 100);
    note("A frozen app kept its lock for", [{ ms: performance.now() - frozenAt }]);
  } finally {
    frozen.child().kill("SIGCONT");
  }
  assert.equal((await cut).status, 503, "The hold that was rolled back must be refused");
  for (const buy of [first, ...buyers.slice(0, 3)]) assert.equal((await buy()).status, 200);
  assert.equal((await countSales()) - soldBefore, 4, "Each buyer who tried again must have one place");
}

export async function freezePostgres({ apps, postgres, note }: Cluster): Promise<void> {
  const parent = postgres.child();
  parent.kill("SIGSTOP");
  // Each connection is a process, in a group of its own.
  const children = String(execFileSync("pgrep", ["-P", String(parent.pid)])).match(/\d+/g) ?? [];
  function signalChildren(signal: NodeJS.Signals): void {
    for (const pid of children) process.kill(Number(pid), signal);
  }
  try {
    signalChildren("SIGSTOP");
    const calls = apps.flatMap((app) => [
      newCaller(app).send("/api/health"),
      newCaller(app).send("/api/chat", search(1)),
    ]);
    const [replies] = await Promise.all([
      Promise.race([Promise.all(calls.map(timed)), sleep(FROZEN_MS)]),
      sleep(FROZEN_MS),
    ]);
    assert(replies, "With Postgres frozen, a call got no reply");
    for (const { status, ms } of replies)
      assert(status === 503 && ms < UNAVAILABLE_WITHIN_MS, `With Postgres frozen, a call got ${status} in ${ms} ms`);
    note("Slowest 503 with Postgres frozen", replies);
  } finally {
    signalChildren("SIGCONT");
    parent.kill("SIGCONT");
  }
  const thawedAt = performance.now();
  for (const app of apps)
    await until("the apps were back", async () => (await newCaller(app).send("/api/health")).status === 200, 50);
  note("Back after Postgres thawed", [{ ms: performance.now() - thawedAt }]);
}
