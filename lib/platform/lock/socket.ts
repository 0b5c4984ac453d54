import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { mkdtemp, readdir, rm, symlink } from "node:fs/promises";
import { createConnection, type Server, type Socket } from "node:net";
import { basename, dirname, join } from "node:path";
import { hasCode } from "../errors";

export const USES_PIPES = process.platform === "win32";

/** macOS allows a socket's path 104 bytes, and a longer path is cut short without an error. */
const MAX_PATH_BYTES = 100;

export function socketsFolder(folder: string): string {
  return join(/* turbopackIgnore: true */ folder, "lock");
}

export function pipeOf(folder: string): string {
  const name = createHash("sha256").update(realpathSync.native(folder).toLowerCase()).digest("hex");
  return `\\\\.\\pipe\\smartvoyage-${name}`;
}

/** Every address at which the folder's holder may be listening. */
export async function addressesOf(folder: string): Promise<string[]> {
  if (!existsSync(folder)) return [];
  if (USES_PIPES) return [pipeOf(folder)];
  const sockets = socketsFolder(folder);
  return existsSync(sockets) ? (await readdir(sockets)).map((name) => join(sockets, name)) : [];
}

/** Reaches a socket with a long path through a short-lived link, so that the socket itself stays in its folder. */
async function byShortPath<T>(address: string, use: (path: string) => Promise<T>): Promise<T> {
  if (USES_PIPES || Buffer.byteLength(address) <= MAX_PATH_BYTES) return use(address);
  const shortcut = await mkdtemp("/tmp/smartvoyage-");
  try {
    await symlink(dirname(address), join(/* turbopackIgnore: true */ shortcut, "to"));
    return await use(join(/* turbopackIgnore: true */ shortcut, "to", basename(address)));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}

export async function listenAt(server: Server, address: string): Promise<void> {
  await byShortPath(address, (path) => once(server.listen(path), "listening"));
}

/** Connects to a lock's socket, or gives undefined if no process listens there. */
export function connectTo(address: string): Promise<Socket | undefined> {
  return byShortPath(address, async (path) => {
    // A broken connection also closes, which is all that its readers need to know.
    const socket = createConnection(path).on("error", () => {});
    try {
      await once(socket, "connect");
      return socket;
    } catch (error) {
      if (hasCode(error, "ECONNREFUSED", "ECONNRESET", "ENOENT")) return undefined;
      throw error;
    }
  });
}
