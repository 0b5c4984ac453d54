// Takes a caller's message into a new task or a paused one, exactly once.
import { randomUUID } from "node:crypto";
import { type Message, Role, TaskState, taskStateFromJSON, taskStateToJSON } from "@a2a-js/sdk";
import { ContentTypeNotSupportedError, RequestMalformedError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { a2aEvents, a2aTasks } from "@/db/schema/a2a";
import { user } from "@/db/schema/auth";
import { digestOf } from "@/lib/platform/cache/digest";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { PAUSED, UNFINISHED } from "../a2a-task";
import { announce, append, stateIsIn, statusEvent, type TaskRow } from "./events";
import type { Requester } from "./executor";
import { DATA, TEXT } from "./parts";
import { findRow, isVisibleTo } from "./store";

const ID = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

export function checkMessage(message: Message | undefined): Message {
  if (!message) throw new RequestMalformedError("message is required.");
  const { messageId, contextId, role, parts } = message;
  if (!ID.test(messageId)) throw new RequestMalformedError("message.messageId must be 1 to 200 characters.");
  if (contextId && !ID.test(contextId))
    throw new RequestMalformedError("message.contextId must be 1 to 200 characters.");
  if (role !== Role.ROLE_USER) throw new RequestMalformedError("message.role must be the user's.");
  if (parts.length === 0 || parts.some(({ content }) => !content)) {
    throw new RequestMalformedError("message.parts must hold text or data.");
  }
  const isReadable = parts.every(
    ({ content, mediaType }) =>
      (content?.$case === "text" || content?.$case === "data") && /^($|text\/|application\/json)/i.test(mediaType),
  );
  if (!isReadable) throw new ContentTypeNotSupportedError(`Only ${TEXT} text and ${DATA} data are read.`);
  return message;
}

/** What marks a message as a repeat. Callers with no key may pick the same id, so all of their message must match. */
function keyOf({ agent, actor, address }: Requester, message: Message): string {
  return digestOf(actor ? [agent, actor.userId, message.messageId] : [agent, address, message]);
}

export async function accept(
  { db, now }: BaseRuntime,
  requester: Requester,
  message: Message,
): Promise<{ row: TaskRow; isRepeat: boolean }> {
  const key = keyOf(requester, message);
  const at = now();
  const accepted = await db.transaction(async (tx) => {
    // Two copies of a message take turns, so the second finds the first.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`);
    const [first] = await tx
      .select({ row: a2aTasks })
      .from(a2aEvents)
      .innerJoin(a2aTasks, eq(a2aTasks.id, a2aEvents.taskId))
      .where(eq(a2aEvents.messageKey, key));
    if (first) return { row: first.row, isRepeat: true };

    const { taskId, contextId } = message;
    const row = taskId ? await findRow(tx, at, requester, taskId) : await createRow(tx, at, requester, contextId);
    if (contextId && contextId !== row.contextId)
      throw new RequestMalformedError("message.contextId is not the task's.");
    const events = [
      { payload: { $case: "message" as const, value: { ...message, taskId: row.id, contextId: row.contextId } } },
      statusEvent(row, at, TaskState.TASK_STATE_WORKING),
    ];
    if (!(await append(tx, at, row.id, events, taskId ? stateIsIn(PAUSED) : undefined, key))) {
      throw new UnsupportedOperationError("This task is not waiting for input. Send the message as a new task.");
    }
    return { row: { ...row, aliveAt: at }, isRepeat: false };
  });
  announce(accepted.row.id);
  return accepted;
}

async function createRow(tx: Database, at: Date, requester: Requester, contextId: string): Promise<TaskRow> {
  const { agent, actor } = requester;
  // With no key, a context is only as private as its id is hard to guess.
  const hasPast = actor ? contextId !== "" : z.guid().safeParse(contextId).success;
  const [latest] = hasPast
    ? await tx
        .select()
        .from(a2aTasks)
        .where(and(eq(a2aTasks.contextId, contextId), isVisibleTo(requester, at)))
        .orderBy(desc(a2aTasks.updatedAt))
        .limit(1)
    : [];
  // A thread holds one open request, so an unfinished task keeps its own.
  const isFollowUp = latest && !UNFINISHED.includes(taskStateFromJSON(latest.state));
  const row = {
    id: randomUUID(),
    agent,
    userId: actor?.userId ?? latest?.userId ?? (await createGuest(tx, at)),
    keyless: !actor,
    contextId: contextId || randomUUID(),
    threadId: isFollowUp ? latest.threadId : randomUUID(),
    state: taskStateToJSON(TaskState.TASK_STATE_SUBMITTED),
    updatedAt: at,
    aliveAt: at,
  };
  await tx.insert(a2aTasks).values(row);
  return row;
}

/** Each keyless context has a user of its own, so that nothing remembered of one caller reaches another. */
async function createGuest(tx: Database, at: Date): Promise<string> {
  const id = randomUUID();
  await tx
    .insert(user)
    .values({ id, name: "A2A caller", email: `${id}@guest.invalid`, isAnonymous: true, createdAt: at, updatedAt: at });
  return id;
}
