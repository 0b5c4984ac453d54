// Finds the tasks that a caller may see.
import { type ListTasksRequest, type ListTasksResponse, type Task, TaskState } from "@a2a-js/sdk";
import { RequestMalformedError, TaskNotFoundError } from "@a2a-js/sdk/errors";
import { and, desc, eq, gte, inArray, lt, notExists, or, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { a2aTasks } from "@/db/schema/a2a";
import { user } from "@/db/schema/auth";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { emptyTask, withEvent } from "../a2a-task";
import { eventsOf, failIfAbandoned, stateIsIn, type TaskRow } from "./events";
import type { Requester } from "./executor";

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 100;

export interface Snapshot {
  row: TaskRow;
  task: Task;
  /** The position of the task's last event, from which a stream goes on. */
  position: number;
}

function oldestKept(now: Date): Date {
  return new Date(now.getTime() - LIFETIME_MS);
}

export function isVisibleTo({ agent, actor }: Requester, now: Date): SQL | undefined {
  const isTheirs = actor ? eq(a2aTasks.userId, actor.userId) : eq(a2aTasks.keyless, true);
  return and(eq(a2aTasks.agent, agent), isTheirs, gte(a2aTasks.updatedAt, oldestKept(now)));
}

export async function findRow(db: Database, now: Date, requester: Requester, id: string): Promise<TaskRow> {
  const [row] = z.guid().safeParse(id).success
    ? await db
        .select()
        .from(a2aTasks)
        .where(and(eq(a2aTasks.id, id), isVisibleTo(requester, now)))
    : [];
  if (!row) throw new TaskNotFoundError("There is no such task. It may have expired, or be another caller's.");
  return row;
}

export async function snapshotOf(runtime: BaseRuntime, row: TaskRow): Promise<Snapshot> {
  await failIfAbandoned(runtime, row);
  const events = await eventsOf(runtime.db, [row.id]);
  const task = events.map(({ event }) => event).reduce(withEvent, emptyTask(row.id, row.contextId));
  return { row, task, position: events.at(-1)?.position ?? 0 };
}

export async function readTask(runtime: BaseRuntime, requester: Requester, id: string): Promise<Snapshot> {
  return snapshotOf(runtime, await findRow(runtime.db, runtime.now(), requester, id));
}

const PageToken = z.tuple([z.iso.datetime(), z.guid()]);

function isAfter(token: string): SQL | undefined {
  const { data } = PageToken.safeParse(Buffer.from(token, "base64url").toString().split(" "));
  if (!data) throw new RequestMalformedError("pageToken is not one that this server gave.");
  const at = new Date(data[0]);
  return or(lt(a2aTasks.updatedAt, at), and(eq(a2aTasks.updatedAt, at), lt(a2aTasks.id, data[1])));
}

/** Newest first. A caller with no key has nothing to list, since all such callers look alike. */
export async function listTasks(
  runtime: BaseRuntime,
  requester: Requester,
  query: ListTasksRequest,
): Promise<ListTasksResponse> {
  const { contextId, status, statusTimestampAfter: since, pageSize = DEFAULT_PAGE_SIZE, pageToken } = query;
  if (!(pageSize >= 1 && pageSize <= MAX_PAGE_SIZE)) {
    throw new RequestMalformedError(`pageSize must be from 1 to ${MAX_PAGE_SIZE}.`);
  }
  if (status === TaskState.UNRECOGNIZED) throw new RequestMalformedError("status is not a task state.");
  if (since && !z.iso.datetime({ offset: true }).safeParse(since).success) {
    throw new RequestMalformedError("statusTimestampAfter must be an instant in ISO 8601.");
  }
  const isOnPage = pageToken ? isAfter(pageToken) : undefined;
  if (!requester.actor || contextId.includes("\0")) return { tasks: [], nextPageToken: "", pageSize, totalSize: 0 };

  const matches = and(
    isVisibleTo(requester, runtime.now()),
    contextId ? eq(a2aTasks.contextId, contextId) : undefined,
    status ? stateIsIn([status]) : undefined,
    since ? gte(a2aTasks.updatedAt, new Date(since)) : undefined,
  );
  const rows = await runtime.db
    .select()
    .from(a2aTasks)
    .where(and(matches, isOnPage))
    .orderBy(desc(a2aTasks.updatedAt), desc(a2aTasks.id))
    .limit(pageSize + 1);
  const snapshots = await Promise.all(rows.slice(0, pageSize).map((row) => snapshotOf(runtime, row)));
  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  return {
    tasks: snapshots.map(({ task }) => (query.includeArtifacts ? task : { ...task, artifacts: [] })),
    nextPageToken: last ? Buffer.from(`${last.updatedAt.toISOString()} ${last.id}`).toString("base64url") : "",
    pageSize,
    totalSize: await runtime.db.$count(a2aTasks, matches),
  };
}

/** Deletes expired tasks, and with its last task the guest that was made for a keyless context. */
export async function sweepTasks({ db, now }: BaseRuntime): Promise<void> {
  const isExpired = lt(a2aTasks.updatedAt, oldestKept(now()));
  const theirLiveTasks = db
    .select({ id: a2aTasks.id })
    .from(a2aTasks)
    .where(and(eq(a2aTasks.userId, user.id), gte(a2aTasks.updatedAt, oldestKept(now()))));
  const guests = db
    .select({ id: a2aTasks.userId })
    .from(a2aTasks)
    .where(and(isExpired, eq(a2aTasks.keyless, true)));
  await db.delete(user).where(and(inArray(user.id, guests), notExists(theirLiveTasks)));
  await db.delete(a2aTasks).where(isExpired);
}
