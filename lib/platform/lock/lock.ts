import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AppError, hasCode, isAppError, messageOf } from "../errors";
import { addressesOf, connectTo, listenAt, pipeOf, socketsFolder, USES_PIPES } from "./socket";

/** A folder is locked while a process listens on a socket in it, so a crash releases the lock. */
export interface Lock {
  /** Sets the handler for other processes' connections to the lock's socket. Without one, they are closed at once. */
  onVisit(receive: (visitor: Socket) => void): void;
  release(): Promise<void>;
}

export async function lockFolder(folder: string): Promise<Lock> {
  try {
    return await (USES_PIPES ? lockByPipe(folder) : lockBySocket(folder));
  } catch (cause) {
    if (isAppError(cause)) throw cause;
    throw new AppError("invalid_setting", `DATA_DIR: cannot lock ${folder} (${messageOf(cause)})`, { cause });
  }
}

function inUse(folder: string): AppError {
  return new AppError("in_use", `${folder} is in use by another SmartVoyage. Stop that one, or set another DATA_DIR.`);
}

/** Windows gives a pipe's name to one process, and frees it when that process ends. */
function lockByPipe(folder: string): Promise<Lock> {
  return listen(pipeOf(folder)).catch((error: unknown) => {
    throw hasCode(error, "EADDRINUSE") ? inUse(folder) : error;
  });
}

/**
 * A socket's file outlives a crash, and two processes that both replaced it would both hold the lock. So each listens
 * under a new name and then looks for others: of any two, at least one sees the other and steps back.
 */
async function lockBySocket(folder: string): Promise<Lock> {
  await mkdir(socketsFolder(folder), { recursive: true, mode: 0o700 });
  while (!(await anyListens(await addressesOf(folder)))) {
    const own = join(socketsFolder(folder), randomBytes(6).toString("hex"));
    const lock = await listen(own);
    const others = (await addressesOf(folder)).filter((address) => address !== own);
    // An earlier holder, clearing stale sockets, may have deleted ours just before it began to listen.
    if (!(await anyListens(others)) && existsSync(own)) {
      await Promise.all(others.map((address) => rm(address, { force: true })));
      return lock;
    }
    await lock.release();
    await sleep(Math.random() * 100);
  }
  throw inUse(folder);
}

async function anyListens(addresses: string[]): Promise<boolean> {
  const sockets = await Promise.all(addresses.map(connectTo));
  for (const socket of sockets) socket?.destroy();
  return sockets.some(Boolean);
}

async function listen(address: string): Promise<Lock> {
  let receive = (visitor: Socket): void => void visitor.destroy();
  const server = createServer((visitor) => receive(visitor.on("error", () => {}))).unref();
  await listenAt(server, address);
  return {
    onVisit(receiver) {
      receive = receiver;
    },
    async release() {
      server.close();
      if (!USES_PIPES) await rm(address, { force: true });
    },
  };
}
