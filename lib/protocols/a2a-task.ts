// A task as the sum of its events, for the tasks that we serve and those that we ask of others.
import { type Message, type StreamResponse, type Task, TaskState } from "@a2a-js/sdk";

export const RUNNING = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];
export const PAUSED = [TaskState.TASK_STATE_INPUT_REQUIRED, TaskState.TASK_STATE_AUTH_REQUIRED];
export const UNFINISHED = [...RUNNING, ...PAUSED];

export function isIn(states: TaskState[], { status }: Pick<Task, "status">): boolean {
  return status !== undefined && states.includes(status.state);
}

export function emptyTask(id: string, contextId: string): Task {
  return { id, contextId, status: undefined, artifacts: [], history: [], metadata: undefined };
}

export function withEvent(task: Task, { payload }: StreamResponse): Task {
  switch (payload?.$case) {
    case "task":
      return payload.value;
    case "message":
      return withMessage(task, payload.value);
    case "statusUpdate": {
      const { status, taskId: id, contextId } = payload.value;
      return withMessage({ ...task, id, contextId, status }, status?.message);
    }
    case "artifactUpdate": {
      const { artifact, append } = payload.value;
      if (!artifact) return task;
      const known = task.artifacts.find(({ artifactId }) => artifactId === artifact.artifactId);
      if (!known) return { ...task, artifacts: [...task.artifacts, artifact] };
      const whole = append ? { ...known, parts: [...known.parts, ...artifact.parts] } : artifact;
      return { ...task, artifacts: task.artifacts.map((one) => (one === known ? whole : one)) };
    }
    default:
      return task;
  }
}

function withMessage(task: Task, message?: Message): Task {
  if (!message || task.history.at(-1)?.messageId === message.messageId) return task;
  return { ...task, history: [...task.history, message] };
}
