// Vercel freezes a function once it has replied or its caller has left, unless it is given something to wait for.
import { setTimeout as sleep } from "node:timers/promises";
import { after } from "next/server";
import { SERVERLESS } from "@/db/client";
import { embedForAWhile } from "@/lib/indexing";
import type { Runtime } from "@/lib/runtime";
import { workEnded } from "@/lib/runtime";

/**
 * Waits for idle database connections to close. In a frozen function they would stay open on the server, and be dead on
 * waking.
 */
const connectionsClosed = (): Promise<void> => sleep(SERVERLESS.idle_timeout * 1000 + 200);

export function keepAwake(runtime: Runtime, handling?: Promise<unknown>): void {
  if (!runtime.config.VERCEL) return;
  after(async () => {
    await Promise.allSettled([handling]);
    await workEnded(runtime);
    await connectionsClosed();
  });
}

/**
 * On Vercel no background process embeds what the operator has written, so the request that wrote it does, after its
 * reply.
 */
export function embedAfterReply(runtime: Runtime): void {
  if (!runtime.config.VERCEL) return;
  after(() => embedForAWhile(runtime).then(connectionsClosed));
}
