import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "@playwright/test";
import { Settings } from "@/lib/platform/config";
import { freePort } from "../test/free-port.js";
import { BRIEF_PROCESS } from "../test/node-flags.js";
import { SETUP_TOKEN } from "./operator";

/** How long a server may take to start: enough to build the app, if its sources have changed. */
export const START_MS = 300_000;

const newFolder = () => mkdtempSync(join(tmpdir(), "smartvoyage-"));

/** A first start takes three times as long as a later one, so its database is kept with the results of this run. */
async function firstDatabase(SAMPLE_DATA = "") {
  const kept = join(test.info().project.outputDir, `.database${SAMPLE_DATA}-${test.info().parallelIndex}`);
  if (existsSync(kept)) return kept;
  const folder = newFolder();
  await (await serve(folder, { SAMPLE_DATA })).end();
  cpSync(join(folder, "database"), `${kept}.new`, { recursive: true });
  renameSync(`${kept}.new`, kept);
  rmSync(folder, { recursive: true });
  return kept;
}

/** Runs what `npm start` runs, on a data folder that is as good as new, and with none of the developer's settings. */
export async function startServer(settings: Record<string, string>) {
  const folder = newFolder();
  cpSync(await firstDatabase(settings.SAMPLE_DATA), join(folder, "database"), { recursive: true });
  const { end, ...server } = await serve(folder, settings);
  return { ...server, stop: () => end().then(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })) };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** A fixture that gives a file's tests a server of their own, so that what they change cannot reach other files. */
export function ownServer(settings: Record<string, string>) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  const fixture = async ({}, use: (server: Server) => Promise<void>) => {
    const server = await startServer(settings);
    await use(server);
    await server.stop();
  };
  return [fixture, { scope: "worker", timeout: START_MS }];
}

async function serve(DATA_DIR: string, settings: Record<string, string>) {
  const PORT = process.env.E2E_PORT ?? String(await freePort());
  // An empty value counts as not set, and keeps out the one in `.env`.
  const unset = Object.fromEntries(Object.keys(Settings.shape).map((name) => [name, ""]));
  const own = { PORT, DATA_DIR, SETUP_TOKEN, OFFLINE: "1", NEXT_TELEMETRY_DISABLED: "1", LOG_LEVEL: "error" };
  const child = spawn(process.execPath, [BRIEF_PROCESS, "scripts/run.js", "cli", "serve"], {
    env: { ...process.env, ...unset, ...own, ...settings },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let notes = "";
  child.stderr.on("data", (text) => {
    notes += text;
    process.stderr.write(text);
  });
  const exited = once(child, "exit");
  const url = `http://127.0.0.1:${PORT}`;
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (line) => String(line).includes(url) && resolve(url));
    exited.then(([status]) => reject(new Error(`The server ended with status ${status} before it was ready`)));
  });
  return {
    url,
    /** What the server has written to standard error. */
    notes: () => notes,
    async end() {
      child.kill();
      await exited;
    },
  };
}
