// Runs an executor and records what it says. The work goes on whether or not its caller stays.
import { Artifact, type StreamResponse, TaskState } from "@a2a-js/sdk";
import { and, eq } from "drizzle-orm";
import { a2aTasks } from "@/db/schema/a2a";
import { ERROR_STATUS, isAppError, outageOf } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { RUNNING, UNFINISHED } from "../a2a-task";
import { agentMessage, announce, append, POLL_MS, stateIsIn, statusEvent, type TaskRow } from "./events";
import type { Executor, Update, Work } from "./executor";
import { textPart } from "./parts";

/** The work under way in this process, by task. */
const underWay = new Map<string, AbortController>();

function eventsFor(row: TaskRow, at: Date, update: Update): StreamResponse[] {
  if (update.kind === "status") {
    return [statusEvent(row, at, update.state, update.parts && agentMessage(row, update.parts))];
  }
  if (update.kind === "reply") {
    const value = agentMessage(row, update.parts);
    return [{ payload: { $case: "message", value } }, statusEvent(row, at, TaskState.TASK_STATE_COMPLETED, value)];
  }
  const { id: artifactId, name, parts, append = false, hasMore } = update;
  const artifact = { ...Artifact.fromJSON({ artifactId, name }), parts };
  const value = {
    taskId: row.id,
    contextId: row.contextId,
    artifact,
    append,
    lastChunk: !hasMore,
    metadata: undefined,
  };
  return [{ payload: { $case: "artifactUpdate", value } }];
}

async function record({ db, now }: BaseRuntime, row: TaskRow, update: Update, from = RUNNING): Promise<boolean> {
  const at = now();
  const isRecorded = await append(db, at, row.id, eventsFor(row, at, update), stateIsIn(from));
  announce(row.id);
  return isRecorded;
}

/** Records a heartbeat, and says whether the task is still running: another process may have canceled it. */
async function beat({ db, now }: BaseRuntime, id: string): Promise<boolean> {
  const rows = await db
    .update(a2aTasks)
    .set({ aliveAt: now() })
    .where(and(eq(a2aTasks.id, id), stateIsIn(RUNNING)))
    .returning({ id: a2aTasks.id });
  return rows.length > 0;
}

/** Runs the executor to its end. It never rejects: a failure becomes the task's final status. */
export async function perform(executor: Executor, row: TaskRow, work: Omit<Work, "signal">): Promise<void> {
  const { runtime } = work;
  const report = (err: unknown): void => runtime.log.error({ err, task: row.id }, "an A2A task failed");
  const controller = new AbortController();
  underWay.set(row.id, controller);
  const pulse = setInterval(
    () => beat(runtime, row.id).then((isWanted) => isWanted || controller.abort(), report),
    POLL_MS,
  );
  try {
    for await (const update of executor({ ...work, signal: controller.signal })) {
      if (!(await record(runtime, row, update))) controller.abort();
    }
  } catch (error) {
    if (!controller.signal.aborted) await record(runtime, row, failureOf(error, report)).catch(report);
  } finally {
    clearInterval(pulse);
    if (underWay.get(row.id) === controller) underWay.delete(row.id);
  }
}

function failureOf(error: unknown, report: (error: unknown) => void): Update {
  const known = isAppError(error) ? error : undefined;
  if (!known) report(error);
  const isCallersFault = known && ERROR_STATUS[known.code] < 500;
  return {
    kind: "status",
    state: isCallersFault ? TaskState.TASK_STATE_REJECTED : TaskState.TASK_STATE_FAILED,
    parts: [textPart((known ?? outageOf(error))?.message ?? "Something went wrong on our side.")],
  };
}

/** Cancels a task, unless it has ended. */
export async function cancel(runtime: BaseRuntime, row: TaskRow): Promise<void> {
  await record(runtime, row, { kind: "status", state: TaskState.TASK_STATE_CANCELED }, UNFINISHED);
  underWay.get(row.id)?.abort();
}
