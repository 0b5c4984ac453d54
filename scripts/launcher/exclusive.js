import { mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HEARTBEAT_MS = 2000;
/** A process id is used again after a restart, so a claim also lapses when its heartbeat stops. */
const LAPSE_MS = 60_000;

function isLive(folder, pid) {
  try {
    process.kill(Number(pid), 0);
    return Date.now() - statSync(join(folder, pid)).mtimeMs < LAPSE_MS;
  } catch {
    return false;
  }
}

/** Writes this process's claim before it looks for others, so that of two processes at least one sees the other. */
function claim(folder) {
  const own = String(process.pid);
  writeFileSync(join(folder, own), "");
  const alone = !readdirSync(folder).some((pid) => pid !== own && isLive(folder, pid));
  if (!alone) rmSync(join(folder, own));
  return alone;
}

/** Does the work while no other process does so with the same folder. A crash ends the claim. */
export async function exclusively(folder, work) {
  mkdirSync(folder, { recursive: true });
  for (let tries = 1; !claim(folder); tries++) {
    if (tries === 10) console.error("Waiting for another install or build to finish…");
    await sleep(50 + Math.random() * 200);
  }
  const file = join(folder, String(process.pid));
  const heartbeat = setInterval(() => utimesSync(file, new Date(), new Date()), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(file, { force: true });
  }
}
