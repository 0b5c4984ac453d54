import { json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { owner } from "./auth";
import { instant } from "./columns";

/** A trip that a traveller has kept. It is a copy, so it outlives the chat that planned it. */
export const itineraries = pgTable(
  "itineraries",
  {
    userId: owner(),
    /** The trip's own id, which two travellers with the same trip share. */
    id: text().notNull(),
    trip: json().notNull(),
    /** Whom it must credit, for the forecast too. */
    sources: text().array().notNull(),
    /** When its prices were read. */
    asOf: instant().notNull(),
    /** Whoever has it may read the trip. Null while it is not shared. */
    shareToken: text().unique(),
    savedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.id] })],
);
