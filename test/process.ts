import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { buildCli } from "@/scripts/launcher/build.js";
import { ready } from "@/scripts/launcher/tasks.js";
import { BRIEF_PROCESS } from "./node-flags.js";
import { tempFolder } from "./temp-folder";

const root = packageRoot();
const tsx = pathToFileURL(join(root, "node_modules/tsx/dist/loader.mjs")).href;

/** Runs a file as a process of its own, in an empty folder and with none of the developer's settings. */
export function startProcess(file: string, args: string[], settings = {}, cwd = tempFolder()) {
  const { PATH, SYSTEMROOT } = process.env;
  const env = { PATH, SYSTEMROOT, TSX_TSCONFIG_PATH: join(root, "tsconfig.json"), OFFLINE: "1", ...settings };
  const loader = file.endsWith(".ts") ? ["--import", tsx] : [];
  const child = spawn(process.execPath, [BRIEF_PROCESS, ...loader, join(root, file), ...args], { cwd, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  const kill = () => {
    child.kill("SIGKILL");
    return ended;
  };
  onTestFinished(async () => void (await kill()));
  return { child, output, ended, kill };
}

/** Runs `smartvoyage` to its end, from the bundle that users get. */
export async function runCommand(args: string[], settings = {}, cwd = tempFolder()) {
  await ready(buildCli);
  return startProcess("dist/cli.js", args, settings, cwd).ended;
}

/** Listens on a free port until the test ends, or until `free` is called. */
export async function takePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const free = () => new Promise<void>((resolve) => server.close(() => resolve()));
  onTestFinished(free);
  return { port: String((server.address() as { port: number }).port), free };
}
