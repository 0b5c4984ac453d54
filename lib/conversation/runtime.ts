import type { TravelRuntime } from "@/lib/travel/runtime";
import type { ChatRuntime } from "./chat/running-turns";
import type { Models } from "./model/models";
import type { Queues } from "./queue/open";
import type { RunningTask } from "./queue/running";

/** The part of the runtime that answers messages. */
export interface ConversationRuntime extends TravelRuntime, ChatRuntime {
  /** Absent when no model is configured. */
  models?: Models;
  /** Absent unless tasks go to workers. */
  queues?: Queues;
  /** The tasks that this process is waiting for. */
  running: Set<RunningTask>;
}
