// The SDK's own handler keeps a task's events in one process's memory. This one reads them from the database, so any
// replica can stream, resume or cancel any task.
import { type AgentCard, Role, type SendMessageRequest, type StreamResponse, type Task, TaskState } from "@a2a-js/sdk";
import {
  PushNotificationNotSupportedError,
  RequestMalformedError,
  TaskNotCancelableError,
  UnsupportedOperationError,
} from "@a2a-js/sdk/errors";
import type { A2ARequestHandler } from "@a2a-js/sdk/server";
import { inBackground } from "@/lib/platform/runtime";
import { isIn, RUNNING, UNFINISHED, withEvent } from "../a2a-task";
import type { ProtocolRuntime } from "../runtime";
import { accept, checkMessage } from "./accept";
import { follow } from "./events";
import type { Executor, Requester } from "./executor";
import { findRow, listTasks, readTask, type Snapshot, snapshotOf } from "./store";
import { cancel, perform } from "./work";

/** One request to one agent. */
export interface Exchange {
  runtime: ProtocolRuntime;
  card: AgentCard;
  executor: Executor;
  requester: Requester;
  /** Fires when the caller leaves. */
  signal: AbortSignal;
}

function withHistory(task: Task, length?: number): Task {
  if (length === undefined) return task;
  if (!(length >= 0)) throw new RequestMalformedError("historyLength must not be negative.");
  return { ...task, history: length === 0 ? [] : task.history.slice(-length) };
}

async function noPush(): Promise<never> {
  throw new PushNotificationNotSupportedError();
}

export function handlerFor({ runtime, card, executor, requester, signal }: Exchange): A2ARequestHandler {
  async function start({ message: given, configuration }: SendMessageRequest): Promise<Snapshot> {
    const message = checkMessage(given);
    if (configuration?.taskPushNotificationConfig) await noPush();
    if ((configuration?.historyLength ?? 0) < 0) throw new RequestMalformedError("historyLength must not be negative.");

    const { row, isRepeat } = await accept(runtime, requester, message);
    const snapshot = await snapshotOf(runtime, row);
    const guest = { userId: row.userId, channel: "tool", address: requester.address, mayHold: false } as const;
    const actor = requester.actor ?? guest;
    const work = { runtime, message, task: snapshot.task, actor, threadId: row.threadId };
    if (!isRepeat) inBackground(runtime, perform(executor, row, work));
    return snapshot;
  }

  /** The events after a snapshot, for as long as the task is in one of these states. */
  async function* tail({ task, position }: Snapshot, states: TaskState[]): AsyncGenerator<StreamResponse> {
    if (!isIn(states, task)) return;
    for await (const event of follow(runtime, task.id, position, signal)) {
      yield event;
      if (event.payload?.$case === "statusUpdate" && !isIn(states, event.payload.value)) return;
    }
  }

  async function* stream(
    snapshot: Snapshot,
    states: TaskState[],
    length?: number,
  ): AsyncGenerator<StreamResponse, void> {
    yield { payload: { $case: "task", value: withHistory(snapshot.task, length) } };
    for await (const event of tail(snapshot, states)) if (event.payload?.$case !== "message") yield event;
  }

  return {
    getAgentCard: async () => card,

    async sendMessage(request) {
      const snapshot = await start(request);
      let { task } = snapshot;
      for await (const event of tail(snapshot, request.configuration?.returnImmediately ? [] : RUNNING)) {
        const { payload } = event;
        if (payload?.$case === "message" && payload.value.role === Role.ROLE_AGENT) return payload.value;
        task = withEvent(task, event);
      }
      return withHistory(task, request.configuration?.historyLength);
    },

    async *sendMessageStream(request) {
      yield* stream(await start(request), RUNNING, request.configuration?.historyLength);
    },

    async *resubscribe({ id }) {
      const snapshot = await readTask(runtime, requester, id);
      if (!isIn(UNFINISHED, snapshot.task)) throw new UnsupportedOperationError("This task has ended. Get it instead.");
      yield* stream(snapshot, UNFINISHED);
    },

    getTask: async ({ id, historyLength }) => withHistory((await readTask(runtime, requester, id)).task, historyLength),

    async listTasks(query) {
      const page = await listTasks(runtime, requester, query);
      return { ...page, tasks: page.tasks.map((task) => withHistory(task, query.historyLength)) };
    },

    async cancelTask({ id }) {
      await cancel(runtime, await findRow(runtime.db, runtime.now(), requester, id));
      const { task } = await readTask(runtime, requester, id);
      if (!isIn([TaskState.TASK_STATE_CANCELED], task))
        throw new TaskNotCancelableError("This task has already ended.");
      return task;
    },

    async getAuthenticatedExtendedAgentCard() {
      throw new UnsupportedOperationError("This agent has no extended card.");
    },
    createTaskPushNotificationConfig: noPush,
    getTaskPushNotificationConfig: noPush,
    listTaskPushNotificationConfigs: noPush,
    deleteTaskPushNotificationConfig: noPush,
  };
}
