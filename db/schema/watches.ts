import { boolean, date, index, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { owner } from "./auth";
import { threads } from "./chat";
import { instant } from "./columns";

/**
 * A search that is run again until it finds what a traveller waits for. It is deleted when stopped, or after its last
 * day.
 */
export const watches = pgTable(
  "watches",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: owner(),
    /** The thread that gets the alert. If that thread is deleted, the alert begins a new one. */
    threadId: uuid().references(() => threads.id, { onDelete: "set null" }),
    kind: text({ enum: ["train", "flight", "hotel", "concert", "tour"] }).notNull(),
    until: text({ enum: ["price", "seat", "sale"] }).notNull(),
    /** A digest of what is watched, whatever the limit. A user has one watch of each. */
    subjectKey: text().notNull(),
    /** A digest of the search, so that watches with the same search share one run of it. */
    searchKey: text().notNull(),
    wish: json().notNull(),
    lastDay: date().notNull(),
    /** A digest of the IP address, for the limit on watches from one address. Kept only while the watch is waiting. */
    addressDigest: text(),
    createdAt: instant().notNull(),
    checkedAt: instant().notNull(),
    toldAt: instant(),
    isSample: boolean().notNull(),
  },
  (table) => [index().on(table.userId), index().on(table.threadId), index().on(table.searchKey)],
);
