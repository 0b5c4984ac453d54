// A task's events in the database, which is all that the processes of one deployment share.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { Message, type Part, Role, StreamResponse, TaskState, taskStateToJSON } from "@a2a-js/sdk";
import { and, asc, eq, gt, inArray, lt, type SQL } from "drizzle-orm";
import type { Database } from "@/db/client";
import { a2aEvents, a2aTasks } from "@/db/schema/a2a";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { RUNNING } from "../a2a-task";
import { textPart } from "./parts";

export type TaskRow = typeof a2aTasks.$inferSelect;

/** How often a process polls for the events that other processes wrote. Its own wake it at once. */
export const POLL_MS = 1000;
const ABANDONED_MS = 30_000;

const written = new EventEmitter().setMaxListeners(0);

export function stateIsIn(states: TaskState[]): SQL {
  return inArray(a2aTasks.state, states.map(taskStateToJSON));
}

export function agentMessage({ id: taskId, contextId }: TaskRow, parts: Part[]): Message {
  return { ...Message.fromJSON({ messageId: randomUUID(), taskId, contextId }), role: Role.ROLE_AGENT, parts };
}

export function statusEvent(
  { id: taskId, contextId }: TaskRow,
  at: Date,
  state: TaskState,
  message?: Message,
): StreamResponse {
  const status = { state, message, timestamp: at.toISOString() };
  return { payload: { $case: "statusUpdate", value: { taskId, contextId, status, metadata: undefined } } };
}

/** Adds events to a task, if it meets the condition. Its row is locked meanwhile, so positions rise in commit order. */
export async function append(
  db: Database,
  at: Date,
  id: string,
  events: StreamResponse[],
  condition: SQL | undefined,
  messageKey?: string,
): Promise<boolean> {
  const last = events.at(-1)?.payload;
  const status = last?.$case === "statusUpdate" ? last.value.status : undefined;
  return db.transaction(async (tx) => {
    const changed = await tx
      .update(a2aTasks)
      .set({ aliveAt: at, ...(status && { state: taskStateToJSON(status.state), updatedAt: at }) })
      .where(and(eq(a2aTasks.id, id), condition))
      .returning({ id: a2aTasks.id });
    if (changed.length === 0) return false;
    const rows = events.map((event, index) => ({
      taskId: id,
      event: StreamResponse.toJSON(event),
      messageKey: index === 0 ? messageKey : undefined,
    }));
    await tx.insert(a2aEvents).values(rows);
    return true;
  });
}

/** Wakes this process's followers of a task. Call it after the commit. */
export function announce(id: string): void {
  written.emit(id);
}

export async function eventsOf(
  db: Database,
  ids: string[],
  after = 0,
): Promise<{ taskId: string; position: number; event: StreamResponse }[]> {
  const rows = await db
    .select()
    .from(a2aEvents)
    .where(and(inArray(a2aEvents.taskId, ids), gt(a2aEvents.position, after)))
    .orderBy(asc(a2aEvents.position));
  return rows.map(({ taskId, position, event }) => ({ taskId, position, event: StreamResponse.fromJSON(event) }));
}

/** Fails a task whose process has died, so that nobody waits for it for ever. */
export async function failIfAbandoned({ db, now }: BaseRuntime, row: TaskRow): Promise<void> {
  const limit = new Date(now().getTime() - ABANDONED_MS);
  if (row.aliveAt >= limit || !RUNNING.map(taskStateToJSON).includes(row.state)) return;
  const why = agentMessage(row, [textPart("The server stopped while it worked on this. Send it again as a new task.")]);
  const failed = statusEvent(row, now(), TaskState.TASK_STATE_FAILED, why);
  await append(db, now(), row.id, [failed], and(stateIsIn(RUNNING), lt(a2aTasks.aliveAt, limit)));
}

/** A task's events after a position, as they come, until the signal fires or the task is deleted. */
export async function* follow(
  runtime: BaseRuntime,
  id: string,
  after: number,
  signal: AbortSignal,
): AsyncGenerator<StreamResponse> {
  let cursor = after;
  while (!signal.aborted) {
    // The wait begins before the read, so that nothing written between the two is missed.
    const wait = new AbortController();
    const timer = setTimeout(() => wait.abort(), POLL_MS);
    const woken = once(written, id, { signal: wait.signal }).catch(() => undefined);
    try {
      for (const { position, event } of await eventsOf(runtime.db, [id], cursor)) {
        cursor = position;
        yield event;
      }
      if (await woken) continue;
    } finally {
      clearTimeout(timer);
      wait.abort();
    }
    const [row] = await runtime.db.select().from(a2aTasks).where(eq(a2aTasks.id, id));
    if (!row) return;
    await failIfAbandoned(runtime, row);
  }
}
