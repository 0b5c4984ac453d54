import { bigint, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { threads } from "./chat";
import { instant } from "./columns";

/** A thread that its owner has passed on to the shop's staff. Withdrawing it deletes this row. */
export const enquiries = pgTable("enquiries", {
  id: uuid().primaryKey().defaultRandom(),
  threadId: uuid()
    .notNull()
    .unique()
    .references(() => threads.id, { onDelete: "cascade" }),
  /** What is wanted, in the customer's own words; empty if they only asked for a person. */
  wanted: text().notNull(),
  contact: json().$type<{ phone?: string; email?: string; wechat?: string }>().notNull(),
  /** The customer's language, for the notes and mail that they get. */
  locale: text({ enum: ["zh", "en"] }).notNull(),
  timeZone: text().notNull(),
  /** Since when the customer has waited for staff, if they do. */
  waitingSince: instant(),
  /** When staff last wrote. */
  repliedAt: instant(),
  /** The position of the first of staff's messages that no page has shown and no mail has carried. */
  unseenFrom: bigint({ mode: "number" }),
  /** Once the enquiry is closed, the position of the last message that staff may read. */
  closedAfter: bigint({ mode: "number" }),
  createdAt: instant().notNull(),
  updatedAt: instant().notNull(),
});
