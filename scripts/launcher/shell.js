import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = join(fileURLToPath(import.meta.url), "..", "..", "..");

/** Keeps standard input and output for the command that the user asked for. */
export const ASIDE = ["ignore", 2, 2];

const SIGNALS = ["SIGINT", "SIGTERM"];

export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** Runs a program in the project's folder, passes signals on to it, and throws unless it succeeds. */
export async function run(program, args, { name = program, ...options } = {}) {
  const child = spawn(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  const forward = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, "exit");
    if (code !== 0) throw new Error(`${name} failed (${signal ?? `exit code ${code}`}).`);
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}

/** Runs a package's command through Node, since the shims in node_modules/.bin need a shell on Windows. */
export function runTool(packageName, command, args, options) {
  const folder = join(ROOT, "node_modules", packageName);
  const { bin } = readJson(join(folder, "package.json"));
  return run(process.execPath, [join(folder, bin[command]), ...args], { name: `${command} ${args[0]}`, ...options });
}

/** Says what is being done and how long it took. */
export async function announce(doing, work) {
  const started = Date.now();
  console.error(`${doing}…`);
  await work();
  console.error(`${doing}: done in ${Math.round((Date.now() - started) / 1000)} s.`);
}
