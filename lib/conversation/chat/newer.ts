// Long polling for a thread's next message, which any server may add. It polls the database and holds no connection
// in between, so it works behind a pooler too. All the requests that wait in one process share one query a tick.
import { setTimeout as sleep } from "node:timers/promises";
import { inArray, sql } from "drizzle-orm";
import { messages, threads } from "@/db/schema/chat";
import type { BaseRuntime } from "@/lib/platform/runtime";

const TICK_MS = 400;

type LastIds = Map<string, string | null>;

const ticks = new WeakMap<BaseRuntime, { threadIds: Set<string>; read: Promise<LastIds> }>();

async function readLastIds({ db }: BaseRuntime, threadIds: string[]): Promise<LastIds> {
  const last = sql<string | null>`(
    select own.id from ${messages} own where own.thread_id = ${threads}.id order by own.position desc limit 1)`;
  const rows = await db.select({ id: threads.id, last }).from(threads).where(inArray(threads.id, threadIds));
  return new Map(rows.map(({ id, last }) => [id, last]));
}

function atNextTick(runtime: BaseRuntime, threadId: string): Promise<LastIds> {
  let tick = ticks.get(runtime);
  if (!tick) {
    const threadIds = new Set<string>();
    const read = sleep(TICK_MS).then(() => {
      ticks.delete(runtime);
      return readLastIds(runtime, [...threadIds]);
    });
    tick = { threadIds, read };
    ticks.set(runtime, tick);
  }
  tick.threadIds.add(threadId);
  return tick.read;
}

/** The id of the thread's last stored message: as soon as it is not `known`, or else when the signal ends the wait. */
export async function lastMessageId(
  runtime: BaseRuntime,
  threadId: string,
  known: string | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  const id = threadId.toLowerCase();
  let last = (await readLastIds(runtime, [id])).get(id);
  while (last === known && known !== undefined && !signal.aborted) last = (await atNextTick(runtime, id)).get(id);
  return last ?? undefined;
}
