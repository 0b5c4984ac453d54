import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { rowsOf } from "@/db/rows";
import type { Batch } from "./file";

const { identifier } = sql;

/**
 * Drops a table's foreign keys so that rows may load in any order. Gives a function that restores them, checking every
 * row.
 */
async function dropForeignKeys(tx: Database, table: string): Promise<() => Promise<void>> {
  const keys = await rowsOf<{ name: string; definition: string }>(
    tx,
    sql`select conname::text as name, pg_get_constraintdef(oid) as definition from pg_constraint
        where contype = 'f' and conrelid = quote_ident(${table})::regclass`,
  );
  for (const { name } of keys)
    await tx.execute(sql`alter table ${identifier(table)} drop constraint ${identifier(name)}`);
  return async () => {
    for (const { name, definition } of keys) {
      await tx.execute(sql`alter table ${identifier(table)} add constraint ${identifier(name)} ${sql.raw(definition)}`);
    }
  };
}

/** A table's writable columns, each with the sequence that numbers it, if one does. */
function columnsOf(tx: Database, table: string): Promise<{ name: string; sequence: string | null }[]> {
  return rowsOf(
    tx,
    sql`select attname::text as name, pg_get_serial_sequence(attrelid::regclass::text, attname) as sequence
        from pg_attribute
        where attrelid = quote_ident(${table})::regclass and attnum > 0 and not attisdropped and attgenerated = ''`,
  );
}

async function insert(tx: Database, { table, rows }: Batch): Promise<void> {
  const names = (await columnsOf(tx, table)).map(({ name }) => identifier(name));
  const columns = sql.join(names, sql`, `);
  await tx.execute(sql`
    insert into ${identifier(table)} (${columns}) overriding system value select ${columns} from unnest(array(
      select line::${identifier(table)} from json_array_elements_text(${JSON.stringify(rows)}::text::json) line))`);
}

async function advanceSequences(tx: Database, table: string): Promise<void> {
  for (const { name, sequence } of await columnsOf(tx, table)) {
    if (sequence) await tx.execute(sql`select setval(${sequence}, max(${identifier(name)})) from ${identifier(table)}`);
  }
}

/** Replaces the rows of these tables, and gives the number loaded. */
export async function loadTables(tx: Database, tables: string[], batches: AsyncIterable<Batch>): Promise<number> {
  const restorers = [];
  for (const table of tables) restorers.push(await dropForeignKeys(tx, table));
  for (const table of tables) await tx.execute(sql`truncate ${identifier(table)}`);
  let count = 0;
  for await (const batch of batches) {
    await insert(tx, batch);
    count += batch.rows.length;
  }
  for (const restoreKeys of restorers) await restoreKeys();
  for (const table of tables) {
    await advanceSequences(tx, table);
    await tx.execute(sql`analyze ${identifier(table)}`);
  }
  return count;
}
