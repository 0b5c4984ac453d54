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
    /** The data sources that the trip must credit, including the forecast's. */
    sources: text().array().notNull(),
    /** When the trip's prices were read. */
    asOf: instant().notNull(),
    /** Whoever has this token may read the trip. Null while the trip is not shared. */
    shareToken: text().unique(),
    savedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.id] })],
);
