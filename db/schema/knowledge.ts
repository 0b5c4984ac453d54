import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** What the knowledge agent answers from. Only a file's text is kept, as passages. */
export const documents = pgTable("documents", {
  id: text().primaryKey(),
  source: text({ enum: ["sample", "operator"] }).notNull(),
  /** Set for the sample, which has each document in both languages. The operator's documents serve either language. */
  locale: text({ enum: ["zh", "en"] }),
  fileName: text().notNull(),
  title: text().notNull(),
  savedAt: instant().notNull(),
});

/** What the operator has written for a question that went unanswered. */
export const answers = pgTable("answers", {
  id: text().primaryKey(),
  question: text().notNull(),
  answer: text().notNull(),
  /** The `gapKey` of the turns that the answer was written for. */
  gapKey: text(),
  savedAt: instant().notNull(),
});

export const passages = pgTable(
  "passages",
  {
    id: text().primaryKey(),
    documentId: text()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    /** The headings that the passage stands under. */
    section: text(),
    page: integer(),
    text: text().notNull(),
    /** The keyword index: the terms of the passage's words. */
    terms: text().array().notNull(),
    /** A digest of the passage's words, which is the key of its vector in `meanings`. */
    wording: text().notNull(),
  },
  (table) => [
    index().on(table.documentId, table.position),
    index().on(table.wording),
    index().using("gin", table.terms),
  ],
);
