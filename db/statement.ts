// For the few queries that every turn makes. Building one costs this process more than running it does.
import { type Column, getTableColumns, type SQL, sql, type Table } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import { type Database, OPTIONS } from "./client";

/** Builds a query once for each database and shape. Postgres then prepares it once for each connection. */
export function statement<Shape extends (number | boolean)[], Query>(
  build: (db: Database, ...shape: Shape) => { prepare(name: string): Query },
): (db: Database, ...shape: Shape) => Query {
  const built = new WeakMap<Database, Map<string, Query>>();
  return (db, ...shape) => {
    const queries = built.get(db) ?? new Map<string, Query>();
    // The driver names a statement after its text, so any name will do.
    const query = queries.get(String(shape)) ?? build(db, ...shape).prepare("statement");
    built.set(db, queries.set(String(shape), query));
    return query;
  };
}

/** Writes out, once, a part of a query that has no values. */
export function fixed(part: SQL): SQL {
  return sql.raw(new PgDialect(OPTIONS).sqlToQuery(part).sql);
}

/** A place for a value of this column. Unlike drizzle's own, it also takes undefined, and encodes in a comparison. */
export function slot(name: string, column: Column): SQL {
  const mapToDriverValue = (value: unknown): unknown =>
    value === undefined || value === null ? null : column.mapToDriverValue(value);
  return sql`${sql.param(sql.placeholder(name), { mapToDriverValue })}`;
}

/** Places for these columns of one row, which `filling` fills under the same name. */
export function slots<Into extends Table, Key extends keyof Into["_"]["columns"] & string>(
  name: string,
  table: Into,
  keys: Key[],
): Record<Key, SQL> {
  const columns = getTableColumns(table);
  const entries = keys.map((key) => [key, slot(`${name}.${key}`, columns[key] as Column)]);
  return Object.fromEntries(entries);
}

export function filling(name: string, row: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(row).map(([key, value]) => [`${name}.${key}`, value]));
}
