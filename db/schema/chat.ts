import { bigint, boolean, index, integer, json, pgTable, real, text, uuid } from "drizzle-orm/pg-core";
import { owner } from "./auth";
import { instant, timestamps } from "./columns";

// `json`, not `jsonb`: it keeps the order of keys, which is the order of a step's chips.

export const threads = pgTable(
  "threads",
  {
    id: uuid().primaryKey(),
    userId: owner(),
    title: text().notNull(),
    /** The task memory: the searches that are still open, for follow-ups. */
    task: json(),
    /** The id of the last message that began a turn. */
    messageId: text(),
    /** The last message that was not a reply, such as a watch's alert, until the user has seen it. */
    newsId: text(),
    /** Staff have taken the thread over, so the assistant keeps quiet. Kept here because a turn reads only this row. */
    withStaff: boolean().notNull().default(false),
    // The turn that has not ended, if there is one: see lib/conversation/chat/lease.ts.
    lease: uuid(),
    leaseUntil: instant(),
    turn: json(),
    progress: json(),
    stop: boolean().notNull().default(false),
    ...timestamps(),
  },
  (table) => [index().on(table.userId, table.updatedAt)],
);

const thread = () =>
  uuid()
    .notNull()
    .references(() => threads.id, { onDelete: "cascade" });

export const messages = pgTable(
  "messages",
  {
    position: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    threadId: thread(),
    id: text().notNull(),
    role: text({ enum: ["user", "assistant"] }).notNull(),
    /** The text parts alone, for search and for models. */
    text: text().notNull(),
    parts: json().notNull(),
    metadata: json(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.threadId, table.position)],
);

export const traces = pgTable(
  "traces",
  {
    id: text().primaryKey(),
    threadId: thread(),
    startedAt: instant().notNull(),
    spans: json().notNull(),
    // What the dashboard counts, so that it never reads the spans.
    question: text().notNull().default(""),
    route: text(),
    milliseconds: real().notNull().default(0),
    tokens: integer().notNull().default(0),
    /** Why a task or a model call failed, if one did. */
    failure: text(),
    foundNothing: boolean().notNull().default(false),
    /**
     * For a turn that went unanswered: the reason, a key that groups it with the same question or search, and the
     * reply.
     */
    gap: text(),
    gapKey: text(),
    reply: text(),
    // Null when that cache was not asked.
    exactHit: boolean(),
    semanticHit: boolean(),
  },
  (table) => [index().on(table.threadId), index().on(table.startedAt)],
);
