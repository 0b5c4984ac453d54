import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";

/** The most vectors that a scan of the HNSW index may visit. */
const LONGEST_WALK = 600;

const SETTINGS = {
  enable_seqscan: "off",
  enable_sort: "off",
  enable_hashjoin: "off",
  enable_mergejoin: "off",
  max_parallel_workers_per_gather: "0",
  jit: "off",
  "hnsw.iterative_scan": "relaxed_order",
  "hnsw.max_scan_tuples": LONGEST_WALK,
};
const SET_ALL = sql.raw(
  `select ${Object.entries(SETTINGS).map(([name, value]) => `set_config('${name}', '${value}', true)`)}`,
);

/**
 * Forces Postgres to use indexes, for queries that want only their first rows. Its planner cannot estimate how words,
 * vectors and filters combine, and would otherwise read or hash a whole table before giving one row.
 */
export function byIndex<Result>(db: Database, lookUp: (tx: Database) => Promise<Result>): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute(SET_ALL);
    return lookUp(tx);
  });
}
