import { bigint, boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Mail that no server has taken yet. A row is deleted as soon as one has. */
export const outbox = pgTable(
  "outbox",
  {
    id: uuid().primaryKey().defaultRandom(),
    position: bigint({ mode: "number" }).notNull().generatedAlwaysAsIdentity(),
    /** The user whom the mail is about. A foreign key would lock the user after their order, which could deadlock. */
    userId: text(),
    to: text().notNull(),
    subject: text().notNull(),
    text: text().notNull(),
    /** Private mail is never listed for the operator. */
    isPrivate: boolean().notNull(),
    createdAt: instant().notNull(),
    tries: integer().notNull().default(0),
    nextTryAt: instant().notNull(),
    /** Until this time, one process has claimed the mail to send it. */
    leaseUntil: instant(),
    givesUpAt: instant().notNull(),
    /** Why the last try failed. */
    failure: text({ enum: ["unreachable", "signIn", "sender", "busy", "refused"] }),
  },
  (table) => [index().on(table.to, table.position), index().on(table.userId)],
);
