// What the local embedding model costs: two production servers side by side, one with it and one without.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { type Config, readConfig } from "@/lib/platform/config";
import { localEmbedder } from "@/lib/platform/embedding/local";
import { modelsFolderOf } from "@/lib/platform/embedding/local/model";
import { AppError } from "@/lib/platform/errors";
import { openLog } from "@/lib/platform/log";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { buildApp, buildCli } from "@/scripts/launcher/build.js";
import { ready } from "@/scripts/launcher/tasks.js";
import { freePort } from "@/test/free-port.js";
import { PROBED, usageOf } from "../load/drive";
import { printMachine } from "../machine";
import { median } from "../median";
import { service } from "../site/service";
import type { Served } from "../site/site";
import { endingOf, visitor } from "../site/visitor";
import { printTable } from "../table";

const MOST_RATIO = 1.4;
/** Long enough for the first periodic jobs to have run, and for V8 to hand back what it no longer needs. */
const IDLE_MS = 60_000;
const REPEATS = 15;

/** No sample tour has these words, so only a search by meaning finds one. */
const SEARCH = "tours for a devout believer";

const TEXTS = {
  "An English wish": "a trip for my grandma who can't walk far",
  "A Chinese wish": "腿脚不方便的奶奶也能去的短途旅行",
  "The longest text (128 tokens)": "Sail past the islands and have lunch on board. ".repeat(20),
};

/** The median time for each text, through the worker thread that a server uses. Downloads the model if need be. */
async function timeEmbedding(config: Config): Promise<void> {
  const embedder = localEmbedder(config, openLog(config));
  if (!embedder) throw new AppError("invalid_setting", "OFFLINE is set, and EMBEDDING_DIR does not hold the model.");
  await embedder.prepare();
  const rows: string[][] = [];
  for (const [name, text] of Object.entries(TEXTS)) {
    const times: number[] = [];
    while (times.length < REPEATS) {
      const started = performance.now();
      await embedder.embed([text], new AbortController().signal);
      times.push(performance.now() - started);
    }
    rows.push([name, median(times).toFixed(0)]);
  }
  await embedder.close();
  printTable(["Text", "To embed, ms"], rows);
}

/** A server as `npm start` runs it, on the embedded database. It sees none of the developer's settings. */
async function newServer(folder: string, EMBEDDER: "local" | "off", EMBEDDING_DIR: string): Promise<Served> {
  const PORT = String(await freePort());
  const server = service({
    name: `EMBEDDER=${EMBEDDER}`,
    command: [process.execPath, ...PROBED, join(packageRoot(), "dist", "cli.js"), "serve"],
    cwd: folder,
    env: { NODE_ENV: "production", OFFLINE: "1", DATA_DIR: join(folder, EMBEDDER), PORT, EMBEDDER, EMBEDDING_DIR },
    logFile: join(folder, `${EMBEDDER}.log`),
    ready: /is ready/,
    hasChannel: true,
  });
  return { ...server, url: `http://127.0.0.1:${PORT}` };
}

/** Waits until the server has loaded the model and embedded the sample data. */
async function untilHybrid(server: Served): Promise<void> {
  const { send } = visitor(server.url);
  while (!server.output().includes("is up to date") || !(await send("/api/health")).text.includes('"hybrid"')) {
    const hasFailed = !server.isRunning() || /gave no vector|was put off/.test(server.output());
    assert.ok(!hasFailed, `the model did not serve:\n${server.output()}`);
    await sleep(500);
  }
}

async function findsTours({ url }: Served): Promise<boolean> {
  const reply = await visitor(url).send("/api/chat", { id: randomUUID(), message: SEARCH });
  assert.ok(endingOf(reply)?.complete, `a turn went wrong: ${reply.status} ${reply.text.slice(-2000)}`);
  return reply.text.includes('"items":[{');
}

/**
 * Starts both servers, searches on each, and leaves them alone. Gives their resident memory in MB, with no forced GC.
 */
async function idleMemory(local: Served, off: Served): Promise<[number, number]> {
  await Promise.all([local.start(), off.start()]);
  await untilHybrid(local);
  assert.deepEqual([await findsTours(local), await findsTours(off)], [true, false], "the search was not by meaning");
  await sleep(IDLE_MS);
  const [withModel, without] = await Promise.all([usageOf(local), usageOf(off)]);
  await Promise.all([local.stop("SIGTERM"), off.stop("SIGTERM")]);
  return [withModel.rss, without.rss];
}

export async function run(args: string[]): Promise<void> {
  new Command("npm run bench -- embedder")
    .description("Measures an idle server's memory with and without the local model, and the time to embed a text.")
    .parse(args, { from: "user" });
  const config = readConfig();
  await ready(buildCli, buildApp);
  await timeEmbedding(config);

  const folder = await mkdtemp(join(tmpdir(), "smartvoyage-bench-"));
  const models = resolve(modelsFolderOf(config));
  const [local, off] = [await newServer(folder, "local", models), await newServer(folder, "off", models)];
  const rows: [string, number, number][] = [];
  try {
    for (const start of ["First start", "Next start"]) rows.push([start, ...(await idleMemory(local, off))]);
  } finally {
    await Promise.all([local.stop("SIGKILL"), off.stop("SIGKILL")]);
    await rm(folder, { recursive: true });
  }
  printTable(
    ["Idle after a search", "With the model, MB", "Without, MB", "Ratio"],
    rows.map(([start, a, b]) => [start, a.toFixed(0), b.toFixed(0), `${(a / b).toFixed(2)}×`]),
  );
  printMachine();
  if (rows.some(([, a, b]) => a / b > MOST_RATIO))
    throw new AppError("conflict", `Missed: the model makes a server more than ${MOST_RATIO} times as large.`);
}
