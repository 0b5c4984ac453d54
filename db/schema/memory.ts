import { bigint, boolean, index, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { owner } from "./auth";
import { threads } from "./chat";
import { embeddingColumns, instant } from "./columns";

/** One row a user, so that a turn reads it together with its thread. */
export const profiles = pgTable("profiles", {
  userId: owner().primaryKey(),
  preferences: json().notNull(),
  /** When off, nothing is learnt, applied or added to the history. */
  remembers: boolean().notNull().default(true),
});

/** Past requests. They are deleted with their thread. */
export const history = pgTable(
  "history",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    threadId: uuid()
      .notNull()
      .references(() => threads.id, { onDelete: "cascade" }),
    /** The user's message. */
    text: text().notNull(),
    skill: text().notNull(),
    args: json().notNull(),
    /** What was looked up, in words and with no price. */
    summary: text().notNull(),
    createdAt: instant().notNull(),
    ...embeddingColumns(),
  },
  (table) => [index().on(table.threadId)],
);

/** The semantic cache. A signature leaves few rows, so they are compared exactly, with no vector index. */
export const cachedPlans = pgTable(
  "cached_plans",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    userId: owner(),
    /** A digest of all that must be equal for a hit. */
    signature: text().notNull(),
    entry: json().notNull(),
    expiresAt: instant().notNull(),
    ...embeddingColumns(),
  },
  (table) => [index().on(table.userId, table.signature), index().on(table.expiresAt)],
);
