// Work that outlasts its request. A server waits for it before it stops, and a function before it is frozen.
import { turnsEnded } from "@/lib/conversation/chat/running-turns";
import type { Runtime } from "./runtime";

export function inBackground({ background, log }: Runtime, work: Promise<unknown>): void {
  const watched: Promise<unknown> = work
    .catch((err: unknown) => log.error({ err }, "work in the background failed"))
    .finally(() => background.delete(watched));
  background.add(watched);
}

/** Waits for the turns and the other work under way, and then for what they began, such as mail. */
export async function workEnded(runtime: Runtime): Promise<void> {
  await Promise.all([turnsEnded(runtime), ...runtime.background]);
  await Promise.all(runtime.background);
}
