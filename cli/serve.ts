import { Console } from "node:console";
import { once } from "node:events";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { giveUpTurns } from "@/lib/conversation/chat/running-turns";
import { keepEmbedding } from "@/lib/indexing";
import { startPeriodicJobs } from "@/lib/periodic";
import { type Config, readConfig } from "@/lib/platform/config";
import { AppError, hasCode, messageOf } from "@/lib/platform/errors";
import { peerHeader } from "@/lib/platform/peer-header";
import { localAddress, publicUrl } from "@/lib/platform/public-url";
import { dataDirOf } from "@/lib/platform/startup/data-dir";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { openRuntime, type Runtime, shareRuntime } from "@/lib/runtime";
import { respondToCommands } from "./jobs";
import { offerSetup } from "./offer-setup";
import { stopSignal } from "./stop-signal";

/** How long requests under way may take to finish once the server is told to stop. */
const DRAIN_MS = 8000;

const JSON_TYPE = { "content-type": "application/json" };
const UNREADABLE_PATH = { error: { code: "invalid_request", message: "The path is not valid percent-encoded UTF-8." } };

interface Options {
  dev?: boolean;
  /** The only paths to serve, each with the app's route that answers it. */
  only?: Record<string, string>;
}

export async function serveCommand({ dev = false, only }: Options): Promise<void> {
  const config = readConfig();
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  // On a large machine V8 lets garbage grow to three times what is live before it collects any.
  setFlagsFromString("--heap-growing-percent=70");
  // Next prints its notes with console.log, and standard output is for the address alone.
  globalThis.console = new Console(process.stderr);

  // The port is taken first, so that a busy one fails at once. Early requests wait for the app.
  const server = createServer(async (request, response) => {
    request.headers[peerHeader()] = request.socket.remoteAddress ?? "";
    if (only) request.url = only[request.url?.split("?")[0] ?? ""];
    if (!request.url) return response.writeHead(404).end();
    if (!hasReadablePath(request.url)) return response.writeHead(400, JSON_TYPE).end(JSON.stringify(UNREADABLE_PATH));
    return (await starting).handle(request, response);
  });
  // Longer than a proxy keeps an idle connection, so that the proxy never sends a request on one that we are closing.
  server.keepAliveTimeout = 65_000;
  const drain = drainable(server);
  const starting = listen(server, config).then(() => start(server, config, dev));
  const { runtime } = await starting;
  const stopping = stopSignal();

  if (!dev) await warmUp(config);
  if (!only) await offerSetup(runtime);
  process.stdout.write(`SmartVoyage is ready at ${publicUrl(config)}\n`);

  const background = new AbortController();
  void keepEmbedding(runtime, background.signal);
  const stopJobs = startPeriodicJobs(runtime);

  await stopping;
  background.abort();
  await Promise.all([drain(runtime), stopJobs()]);
  await runtime.close();
  // Next leaves timers and workers behind.
  process.exit(0);
}

/** Checked before Next, which answers 500 to a path that it cannot decode, such as half of a surrogate pair. */
function hasReadablePath(url: string): boolean {
  try {
    decodeURIComponent(url.split("?")[0] ?? "");
    return true;
  } catch {
    return false;
  }
}

async function listen(server: Server, { HOST, PORT }: Config): Promise<void> {
  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (cause) {
    const refuse = (words: string): AppError => new AppError("invalid_setting", words, { cause });
    if (hasCode(cause, "EADDRINUSE")) throw refuse(`PORT: ${PORT} is in use. Stop what uses it, or set another PORT.`);
    if (hasCode(cause, "EACCES")) throw refuse(`PORT: this user may not listen on ${PORT}.`);
    throw refuse(`HOST: cannot listen on ${HOST} (${messageOf(cause)})`);
  }
}

/** Next runs in this process, so that its routes find the runtime that is opened here. */
async function start(
  httpServer: Server,
  config: Config,
  dev: boolean,
): Promise<{ runtime: Runtime; handle: RequestListener }> {
  console.error(config.DATABASE_URL ? "Connecting to Postgres…" : `Opening the database in ${dataDirOf(config)}…`);
  const runtime = await openRuntime(config, respondToCommands);
  shareRuntime(runtime);

  // Next's plugins look for their files in the working folder.
  const dir = packageRoot();
  process.chdir(dir);
  const { default: next } = await import("next");
  const app = next({ dev, dir, httpServer, hostname: config.HOST, port: config.PORT });
  await app.prepare();
  return { runtime, handle: app.getRequestHandler() };
}

/** Loads the code of the page and the chat, so that the first visitor does not wait for it. */
async function warmUp(config: Config): Promise<void> {
  const load = async (path: string): Promise<string> => (await fetch(localAddress(config) + path)).text();
  await Promise.allSettled(["/", "/api/chat"].map(load));
}

/** Gives a way to stop the server that lets the responses and turns under way finish first. */
function drainable(server: Server): (runtime: Runtime) => Promise<void> {
  const underWay = new Set<ServerResponse>();
  server.on("request", (_request, response) => {
    underWay.add(response);
    response.once("close", () => underWay.delete(response));
  });
  return async (runtime) => {
    server.close();
    const deadline = Date.now() + DRAIN_MS;
    while (underWay.size + runtime.turns.running.size + runtime.background.size > 0 && Date.now() < deadline)
      await sleep(50);
    await giveUpTurns(runtime);
    server.closeAllConnections();
  };
}
