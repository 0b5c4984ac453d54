import type { Message, Part, Task, TaskState } from "@a2a-js/sdk";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Actor } from "@/lib/identity/audit/record";
import type { ProtocolRuntime } from "../runtime";

/** One message to act on. */
export interface Work {
  runtime: ProtocolRuntime;
  message: Message;
  /** The task so far, with `message` last in its history. */
  task: Task;
  actor: Actor;
  threadId: string;
  /** Fires when the task is canceled. */
  signal: AbortSignal;
}

export type Update =
  | { kind: "artifact"; id: string; name: string; parts: Part[]; append?: boolean; hasMore?: boolean }
  | { kind: "status"; state: TaskState; parts?: Part[] }
  /** An answer that took no work. It completes the task, and a blocking caller gets it as a plain message. */
  | { kind: "reply"; parts: Part[] };

/** An agent's work on one message. It ends with a reply, a final status or a request for input. The caller sees any `AppError`. */
export type Executor = (work: Work) => AsyncIterable<Update>;

export interface ServedAgent {
  name: string;
  description: string;
  skills: Skill[];
  executor: Executor;
}

/** Who is asking which endpoint. */
export interface Requester {
  /** A specialist's id, or empty for the whole assistant. */
  agent: string;
  /** Absent when the caller sent no key. */
  actor?: Actor;
  address?: string;
}
