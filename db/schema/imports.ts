import { jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";

/** The columns that the operator last chose for a file with these headers. */
export const importMappings = pgTable(
  "import_mappings",
  {
    kind: text().notNull(),
    /** A digest of the file's headers, in their order. */
    headers: text().notNull(),
    /** By a column's letter: its field, or null to leave it out. */
    mapping: jsonb().$type<Record<string, string | null>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.headers] })],
);

/** A name or a code under which files now give a product that was first stored under another. */
export const importAliases = pgTable(
  "import_aliases",
  {
    kind: text().notNull(),
    alias: text().notNull(),
    /** The key that the stored product's ids are made from, and its code. */
    key: text().notNull(),
    code: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.alias] })],
);
