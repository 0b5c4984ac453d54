import { getTableColumns, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import { type Draft, type Product, toRows } from "../catalogue/product";

const BATCH = 2000;

/**
 * Adds products, or updates them in place, and leaves stock alone. No two drafts may share a key, and no two fares of a
 * product a seat.
 */
export async function saveProducts(db: Database, source: Product["source"], drafts: Draft[]): Promise<void> {
  for (let start = 0; start < drafts.length; start += BATCH) {
    const rows = drafts.slice(start, start + BATCH).map((draft) => toRows(source, draft));
    const productRows = rows.map((row) => row.product);
    const fareRows = rows.flatMap((row) => row.fares);
    await upsert(db, products, productRows);
    await upsert(db, fares, fareRows);
  }
}

/**
 * Inserts or updates rows by id; an existing row keeps its `kept` columns. The rows are sent as one JSON value, which
 * is several times faster than a parameter for each cell.
 */
export async function upsert(
  db: Database,
  table: PgTable & { id: PgColumn },
  rows: object[],
  kept: string[] = [],
): Promise<void> {
  const columns = Object.entries(getTableColumns(table));
  const shape = columns.map(([key, column]) => `"${key}" ${column.getSQLType()}`).join(", ");
  const updates = columns
    // Setting the id, even to itself, would lock out the sales that refer to the row.
    .filter(([key]) => key !== "id" && !kept.includes(key))
    .map(([key]) => [key, sql`excluded.${sql.identifier(toSnakeCase(key))}`]);
  await db
    .insert(table)
    .select(sql`select * from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as given(${sql.raw(shape)})`)
    .onConflictDoUpdate({ target: table.id, set: Object.fromEntries(updates) });
}
