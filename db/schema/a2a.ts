import { bigint, boolean, index, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { owner } from "./auth";
import { instant } from "./columns";

export const a2aTasks = pgTable(
  "a2a_tasks",
  {
    id: uuid().primaryKey(),
    /** The endpoint that it was sent to. */
    agent: text().notNull(),
    userId: owner(),
    /** Its user is then a guest made for its context, and whoever has its id may use it. */
    keyless: boolean().notNull(),
    contextId: text().notNull(),
    /** Shared by the tasks of one context, so that a follow-up is understood. */
    threadId: uuid().notNull(),
    /** As on the wire: `TASK_STATE_WORKING`. */
    state: text().notNull(),
    updatedAt: instant().notNull(),
    /** When the process that works on it was last heard from. */
    aliveAt: instant().notNull(),
  },
  (table) => [index().on(table.userId, table.updatedAt), index().on(table.contextId), index().on(table.updatedAt)],
);

/** All that happened to a task, in order. A task is the sum of its events, and a stream is their tail. */
export const a2aEvents = pgTable(
  "a2a_events",
  {
    position: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    taskId: uuid()
      .notNull()
      .references(() => a2aTasks.id, { onDelete: "cascade" }),
    /** On a caller's message: what a repeat of it would have too. */
    messageKey: text().unique(),
    event: json().notNull(),
  },
  (table) => [index().on(table.taskId, table.position)],
);
