import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import postgres from "postgres";
import { freePort } from "@/test/free-port.js";
import { median } from "../median";
import type { Served, Site } from "../site/site";
import type { Visitor } from "../site/visitor";
import { printTable } from "../table";
import { CONNECTIONS, drive, lookUp, PROBED, usageOf, visitorsOf } from "./drive";

/** A turn runs much more code than the bare route, and the compiler takes thousands to settle. */
const WARM_UPS = 4000;
const ROUNDS = 8;

/** Whole turns against a bare route. The two take turns, so that whatever else the machine does falls on both. */
export async function measureRate(site: Site): Promise<string[]> {
  const [bare, app] = await Promise.all([startBare(site), site.addApp("app", {}, PROBED)]);
  const sides = [side("Bare route", bare, 800, askBare), side("Look-up turn", app, 200, lookUp)] as const;
  for (const { warmUp } of sides) await warmUp();
  for (let round = 0; round < ROUNDS; round++) for (const { play } of sides) await play();
  await Promise.all([bare.stop("SIGKILL"), app.stop("SIGKILL")]);

  printTable(
    [`${CONNECTIONS} connections`, "A second", "p50 ms", "p95 ms", "p99 ms", "Node's CPU, ms each"],
    sides.map(({ row }) => row()),
  );
  const ratios = sides[1].rates.map((rate, round) => rate / (sides[0].rates[round] ?? Number.NaN));
  const [ratio, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
  console.log(`Turns to bare requests: ${ratio.toFixed(2)}× (rounds from ${least.toFixed(2)} to ${most.toFixed(2)})\n`);
  return ratio < 0.25 ? ["turns are under 0.25× of the bare route's rate"] : [];
}

function side(name: string, server: Served, count: number, ask: (one: Visitor) => Promise<void>) {
  const visitors = visitorsOf(server.url);
  const [rates, times]: [number[], number[]] = [[], []];
  let cpuMs = 0;

  async function play(): Promise<void> {
    const [before, started] = [await usageOf(server), performance.now()];
    const own = await drive(visitors, count, ask);
    rates.push((1000 * count) / (performance.now() - started));
    times.push(...own);
    cpuMs += (await usageOf(server)).cpuMs - before.cpuMs;
  }

  function row(): string[] {
    const sorted = times.toSorted((a, b) => a - b);
    const percentiles = [0.5, 0.95, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]?.toFixed(0) ?? "");
    return [name, median(rates).toFixed(0), ...percentiles, (cpuMs / times.length).toFixed(2)];
  }

  return { rates, warmUp: () => drive(visitors, WARM_UPS, ask), play, row };
}

async function askBare({ send }: Visitor): Promise<void> {
  assert.match((await send("/api/bare", { message: "hello" })).text, /hello/);
}

async function startBare(site: Site): Promise<Served> {
  const sql = postgres(site.postgres.url);
  await sql`create table bare (id serial primary key, message text)`.finally(() => sql.end());
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const cwd = fileURLToPath(new URL("bare", import.meta.url));
  const { PATH } = process.env;
  const env = { PATH, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1", DATABASE_URL: site.postgres.url } as const;
  execFileSync(process.execPath, [next, "build"], { cwd, env, stdio: "pipe" });
  const port = String(await freePort());
  const args = [...PROBED, next, "start", "--hostname", "127.0.0.1", "--port", port];
  const command: [string, ...string[]] = [process.execPath, ...args];
  const server = await site.add({ name: "bare", command, cwd, env, ready: /Ready/, hasChannel: true });
  return { ...server, url: `http://127.0.0.1:${port}` };
}
