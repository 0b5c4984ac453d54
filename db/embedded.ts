// Wraps PGlite so that it recovers when the Postgres inside it crashes, as it does on a full disk. Otherwise the next
// statement would loop for ever, and hang the whole process.
import { randomBytes } from "node:crypto";
import { closeSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { type Extension, PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";

/** The free space that recovery needs: a new 16 MB segment of the write-ahead log, and room to replay the old ones. */
const ROOM_BYTES = 32 * 1024 * 1024;
const TRY_EVERY_MS = 2000;

interface Emscripten {
  FS: { streams: (object | null)[] };
  _pq_buffer_remaining_data(): number;
}

class Crash extends Error {
  readonly code = "CONNECTION_CRASHED";
  override message = "The embedded database has stopped, and will be opened again";
}

interface Engine {
  pglite: PGlite;
  hasCrashed(): boolean;
}

async function start(options: PGliteOptions): Promise<Engine> {
  let hasCrashed = false;
  let lastWords = "";
  const crash = (): Error =>
    Object.assign(new Crash(), {
      cause: Object.assign(new Error(lastWords), /space|quota/.test(lastWords) && { code: "ENOSPC" }),
    });

  function onAbort(): void {
    hasCrashed = true;
    const module = pglite.Module as unknown as Emscripten;
    // PGlite's loop swallows what its body throws, so it is the loop's condition that must end it.
    const refuse = (): never => {
      throw crash();
    };
    Object.assign(module, { _pq_buffer_remaining_data: refuse });
    Object.assign(pglite, { execProtocolRawSync: refuse });
  }
  const watcher: Extension = {
    name: "watcher",
    setup: async (_, given) => ({ emscriptenOpts: { ...given, onAbort } }),
  };
  const onStderr = (line: string): boolean => {
    if (line.includes("PANIC")) lastWords = line;
    return true;
  };
  const pglite: PGlite = new PGlite({ ...options, onStderr, extensions: { watcher, vector } });
  await pglite.waitReady.catch((error: unknown) => {
    if (!hasCrashed) throw error;
    abandon(pglite);
    throw crash();
  });
  return { pglite, hasCrashed: () => hasCrashed };
}

/** Closes a crashed PGlite's files without shutting it down, which would write to the disk. */
function abandon(pglite: PGlite): void {
  const { FS } = pglite.Module as unknown as Emscripten;
  for (const stream of FS.streams.splice(0)) if (stream && "nfd" in stream) closeSync(stream.nfd as number);
}

/** Checks for free space by writing a file, since a quota does not show otherwise. Random bytes defeat compression. */
async function checkRoom(folder: string): Promise<void> {
  const file = `${folder}.room`;
  await writeFile(file, randomBytes(ROOM_BYTES)).finally(() => rm(file, { force: true }));
}

/** The part of PGlite that drizzle uses. After a crash, a statement first opens the folder again, if there is room. */
export async function openEngine(
  dataDir?: string,
  loadDataDir?: Blob,
): Promise<Pick<PGlite, "query" | "transaction" | "close" | "dumpDataDir">> {
  let engine = await start({ dataDir, loadDataDir });
  let reopening: Promise<void> | undefined;

  async function reopen(): Promise<void> {
    abandon(engine.pglite);
    if (!dataDir) throw new Crash();
    await checkRoom(dataDir);
    engine = await start({ dataDir });
  }

  async function live(): Promise<PGlite> {
    if (!engine.hasCrashed()) return engine.pglite;
    const forget = (): void => {
      reopening = undefined;
    };
    reopening ??= reopen().then(forget, (cause: unknown) => {
      setTimeout(forget, TRY_EVERY_MS).unref();
      throw Object.assign(new Crash(), { cause });
    });
    await reopening;
    return engine.pglite;
  }

  return {
    query: async (...given) => (await live()).query(...given),
    transaction: async (work) => (await live()).transaction(work),
    dumpDataDir: async (compression) => (await live()).dumpDataDir(compression),
    async close() {
      await reopening?.catch(() => {});
      return engine.hasCrashed() ? abandon(engine.pglite) : engine.pglite.close();
    },
  };
}
