import { pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { embeddingColumns } from "./columns";

/**
 * The vector of each distinct wording, so that a tour listed on many dates is embedded once and an edit can never be
 * found by its old meaning. An HNSW index needs a width, so `lib/platform/search/nearest.ts` makes them once that is
 * known.
 */
export const meanings = pgTable(
  "meanings",
  { corpus: text().notNull(), wording: text().notNull(), ...embeddingColumns() },
  (table) => [primaryKey({ columns: [table.corpus, table.wording] })],
);
