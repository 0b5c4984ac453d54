import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Settings } from "@/lib/platform/config";
import { SETUP_TOKEN } from "./operator";

/** Long enough to build the app, if its sources have changed. */
export const START_MS = 300_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}

/** Runs what `npm start` runs, on an empty data folder and with none of the developer's settings. */
export async function startServer(settings: Record<string, string>) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "smartvoyage-"));
  const PORT = process.env.E2E_PORT ?? (await freePort());
  // An empty value counts as not set, and keeps out the one in `.env`.
  const unset = Object.fromEntries(Object.keys(Settings.shape).map((name) => [name, ""]));
  const own = { PORT, DATA_DIR, SETUP_TOKEN, OFFLINE: "1", NEXT_TELEMETRY_DISABLED: "1", LOG_LEVEL: "error" };
  const child = spawn(process.execPath, ["scripts/run.js", "cli", "serve"], {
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
    /** What it has written to standard error. */
    notes: () => notes,
    async stop() {
      child.kill();
      await exited;
      rmSync(DATA_DIR, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
