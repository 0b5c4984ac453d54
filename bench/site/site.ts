// An installation on loopback, with a Postgres and a Redis of its own. It sees none of the developer's settings.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmod, chown, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AppError } from "@/lib/platform/errors";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { buildApp, buildCli } from "@/scripts/launcher/build.js";
import { ready } from "@/scripts/launcher/tasks.js";
import { freePort } from "@/test/free-port.js";
import { type Recipe, type Service, service } from "./service";

/** Postgres will not run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

type Settings = Record<string, string>;

export interface Served extends Service {
  url: string;
}

export interface Site {
  folder: string;
  postgres: Served;
  redis: Served;
  /** Starts a process, which is stopped when the site is. */
  add(recipe: Omit<Recipe, "logFile">, endsOn?: NodeJS.Signals): Promise<Service>;
  addApp(name: string, settings?: Settings, nodeOptions?: string[]): Promise<Served>;
  addWorker(name: string, settings?: Settings): Promise<Service>;
}

/** If `use` fails, the folder is left, with every process's log. */
export async function withSite(use: (site: Site) => Promise<void>): Promise<void> {
  await ready(buildCli, buildApp);
  const folder = await mkdtemp(join(tmpdir(), "smartvoyage-bench-"));
  await chmod(folder, 0o755);
  const started: [Service, NodeJS.Signals][] = [];
  const over = new AbortController();
  function stopAll(): Promise<unknown> {
    over.abort();
    return Promise.all(started.map(([one, signal]) => one.stop(signal)));
  }
  // The signals are sent at once, so this also works as the process ends.
  process.once("exit", stopAll);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

  const add: Site["add"] = async (recipe, endsOn = "SIGKILL") => {
    over.signal.throwIfAborted();
    const one = service({ cwd: folder, ...recipe, logFile: join(folder, `${recipe.name}.log`) });
    started.push([one, endsOn]);
    await one.start();
    return one;
  };

  try {
    const [postgres, redis] = await Promise.all([startPostgres(folder, add), startRedis(add)]);
    await use({ folder, postgres, redis, add, ...launchers(folder, add, postgres.url, redis.url) });
  } catch (error) {
    console.error(`The logs are in ${folder}`);
    throw error;
  } finally {
    await stopAll();
    await rm(join(folder, "postgres"), { recursive: true, force: true });
  }
  await rm(folder, { recursive: true });
}

async function startPostgres(folder: string, add: Site["add"]): Promise<Served> {
  const data = join(folder, "postgres");
  await mkdir(data);
  if (NOBODY) await chown(data, NOBODY.uid, NOBODY.gid);
  try {
    const options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
    execFileSync("initdb", ["-D", data, ...options], { cwd: folder, stdio: "pipe", ...NOBODY });
  } catch (cause) {
    throw new AppError("unavailable", `initdb must be on the PATH, and work; see docs/scaling.md. ${cause}`);
  }
  const port = String(await freePort());
  const command: Recipe["command"] = ["postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""];
  const server = await add({ name: "postgres", command, ready: /ready to accept connections/, ...NOBODY }, "SIGQUIT");
  return { ...server, url: `postgres://postgres@127.0.0.1:${port}/postgres` };
}

/** It keeps nothing, so a restart loses every job. */
async function startRedis(add: Site["add"]): Promise<Served> {
  const port = String(await freePort());
  const command: Recipe["command"] = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""];
  const server = await add({ name: "redis", command, ready: /Ready to accept connections/ });
  return { ...server, url: `redis://127.0.0.1:${port}` };
}

function launchers(
  folder: string,
  add: Site["add"],
  DATABASE_URL: string,
  REDIS_URL: string,
): Pick<Site, "addApp" | "addWorker"> {
  const cli = join(packageRoot(), "dist", "cli.js");
  const common = {
    NODE_ENV: "production",
    OFFLINE: "1",
    EMBEDDER: "off",
    DATA_DIR: join(folder, "data"),
    APP_SECRET: randomBytes(32).toString("hex"),
    // High, but on, since counting is part of a turn's work.
    RATE_LIMIT_PER_MINUTE: "1000000",
    DATABASE_URL,
    REDIS_URL,
  } as const;
  return {
    async addApp(name, settings, nodeOptions = []) {
      const PORT = String(await freePort());
      const command: Recipe["command"] = [process.execPath, ...nodeOptions, cli, "serve"];
      const app = await add({
        name,
        command,
        env: { ...common, PORT, ...settings },
        ready: /is ready/,
        hasChannel: true,
      });
      return { ...app, url: `http://127.0.0.1:${PORT}` };
    },
    addWorker: (name, settings) =>
      add({ name, command: [process.execPath, cli, "worker"], env: { ...common, ...settings }, ready: /is working/ }),
  };
}
