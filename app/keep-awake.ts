// Vercel freezes a function once it has replied or its caller has left, unless it is given something to wait for.
import { setTimeout as sleep } from "node:timers/promises";
import { after } from "next/server";
import { SERVERLESS } from "@/db/client";
import { embedForAWhile } from "@/lib/indexing";
import type { Runtime } from "@/lib/runtime";
import { workEnded } from "@/lib/runtime";

/** Idle connections close on a timer. Frozen, they would stay open on the server, and be dead on waking. */
const connectionsClosed = (): Promise<void> => sleep(SERVERLESS.idle_timeout * 1000 + 200);

export function keepAwake(runtime: Runtime, handling?: Promise<unknown>): void {
  if (!runtime.config.VERCEL) return;
  after(async () => {
    await Promise.allSettled([handling]);
    await workEnded(runtime);
    await connectionsClosed();
  });
}

/** With no process that stays up to embed what the operator has written, the request that wrote it does. */
export function embedAfterReply(runtime: Runtime): void {
  if (!runtime.config.VERCEL) return;
  after(() => embedForAWhile(runtime).then(connectionsClosed));
}
