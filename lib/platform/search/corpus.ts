import type { SQL } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Database } from "@/db/client";

/** Rows that can be searched by meaning. */
export interface Corpus {
  name: "tour" | "hotel" | "sight" | "passage";
  table: PgTable;
  /** The rows that should have a vector. */
  scope?: SQL;
  /** A digest of a row's words: rows that read the same share it, and an edit changes it. */
  wording: SQL<string>;
  /** What to embed for each wording of these rows. The vector is the mean of its texts, one for each language. */
  read(db: Database, where: SQL): Promise<{ wording: string; texts: string[] }[]>;
}
