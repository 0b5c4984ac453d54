// Prepared statements, for the few queries that every turn makes. Building a query costs more CPU than running it.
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

/** Renders a part of a query that has no parameters to text, once, so that it is not built again on each use. */
export function fixed(part: SQL): SQL {
  return sql.raw(new PgDialect(OPTIONS).sqlToQuery(part).sql);
}

/** A placeholder for a column's value. Unlike drizzle's own, it takes undefined, and is encoded in comparisons too. */
export function slot(name: string, column: Column): SQL {
  const mapToDriverValue = (value: unknown): unknown =>
    value === undefined || value === null ? null : column.mapToDriverValue(value);
  return sql`${sql.param(sql.placeholder(name), { mapToDriverValue })}`;
}

/** Placeholders for these columns of one row. `filling`, with the same `name`, gives their values. */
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
