import type { SQL } from "drizzle-orm";
import type { Database } from "./client";

/** The rows of raw SQL, from either driver. Only text and booleans come back alike from both. */
export async function rowsOf<Row>(db: Database, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}
