import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { AppError } from "@/lib/platform/errors";

const START_MS = 120_000;

/** A process that can be stopped and started again. Its output is added to one file. */
export interface Service {
  name: string;
  child(): ChildProcess;
  isRunning(): boolean;
  /** Starts it, and waits until it is ready. */
  start(): Promise<void>;
  stop(signal: NodeJS.Signals): Promise<void>;
  output(): string;
}

export interface Recipe extends Pick<SpawnOptions, "cwd" | "env" | "uid" | "gid"> {
  name: string;
  command: [program: string, ...args: string[]];
  logFile: string;
  /** What it prints once it is ready. */
  ready: RegExp;
  /** Opens a channel for messages, which only Node can take. */
  hasChannel?: boolean;
}

export function service({
  name,
  command: [program, ...args],
  logFile,
  ready,
  hasChannel,
  ...options
}: Recipe): Service {
  let child: ChildProcess;
  const isRunning = (): boolean => child?.pid !== undefined && child.exitCode === null && child.signalCode === null;
  const output = (): string => readFileSync(logFile, "utf8");

  async function start(): Promise<void> {
    const log = openSync(logFile, "a");
    const before = output().length;
    child = spawn(program, args, { ...options, stdio: ["ignore", log, log, ...(hasChannel ? ["ipc" as const] : [])] });
    closeSync(log);
    await once(child, "spawn").catch((cause: unknown) => {
      throw new AppError("unavailable", `${program} must be on the PATH; see docs/scaling.md.`, { cause });
    });
    const deadline = performance.now() + START_MS;
    while (!ready.test(output().slice(before))) {
      if (!isRunning() || performance.now() > deadline)
        throw new AppError("unavailable", `${name} did not start:\n${output().slice(before)}`);
      await sleep(100);
    }
  }

  async function stop(signal: NodeJS.Signals): Promise<void> {
    if (isRunning()) await Promise.all([once(child, "exit"), child.kill(signal)]);
  }

  return { name, child: () => child, isRunning, start, stop, output };
}
