import { bigint, boolean, index, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { owner } from "./auth";
import { instant } from "./columns";

export const a2aTasks = pgTable(
  "a2a_tasks",
  {
    id: uuid().primaryKey(),
    /** The agent whose endpoint the task was sent to. */
    agent: text().notNull(),
    userId: owner(),
    /**
     * Sent without an API key. The user is then a guest made for the context, and anyone with the task's id may use it.
     */
    keyless: boolean().notNull(),
    contextId: text().notNull(),
    /** Shared by the tasks of one context, so that a follow-up is understood. */
    threadId: uuid().notNull(),
    /** As on the wire: `TASK_STATE_WORKING`. */
    state: text().notNull(),
    updatedAt: instant().notNull(),
    /** When the process that works on the task was last heard from. */
    aliveAt: instant().notNull(),
  },
  (table) => [index().on(table.userId, table.updatedAt), index().on(table.contextId), index().on(table.updatedAt)],
);

/** All that happened to a task, in order. A task is rebuilt from its events, and a stream sends the newest. */
export const a2aEvents = pgTable(
  "a2a_events",
  {
    position: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    taskId: uuid()
      .notNull()
      .references(() => a2aTasks.id, { onDelete: "cascade" }),
    /** Set on a caller's message, to recognise the same message if it is sent again. */
    messageKey: text().unique(),
    event: json().notNull(),
  },
  (table) => [index().on(table.taskId, table.position)],
);
