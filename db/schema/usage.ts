import { bigint, date, pgTable } from "drizzle-orm/pg-core";

/** Model tokens spent on each UTC day, by all users and replicas together. */
export const tokenUsage = pgTable("token_usage", {
  day: date().primaryKey(),
  tokens: bigint({ mode: "number" }).notNull(),
});
