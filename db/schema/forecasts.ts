import { jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Each provider's latest forecast for the places that people ask about. Places are the gazetteer's ids. */
export const forecasts = pgTable(
  "forecasts",
  {
    placeId: text().notNull(),
    source: text().notNull(),
    days: jsonb().notNull(),
    asOf: instant().notNull(),
    askedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.placeId, table.source] })],
);
