import { boolean, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { owner } from "./auth";
import { instant } from "./columns";

export const apiKeys = pgTable(
  "api_keys",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: owner(),
    name: text().notNull(),
    /** SHA-256 of the key, which is itself never stored. */
    hash: text().notNull().unique(),
    /** The key's first characters, by which its owner recognises it. */
    prefix: text().notNull(),
    mayHold: boolean().notNull(),
    createdAt: instant().notNull(),
    lastUsedAt: instant(),
  },
  (table) => [index().on(table.userId)],
);
