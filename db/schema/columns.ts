import { bigint, customType, text, timestamp } from "drizzle-orm/pg-core";
import { fromSql, toSql } from "pgvector";

export const instant = () => timestamp({ withTimezone: true });

/** Money, in minor units. */
export const amount = () => bigint({ mode: "number" });

export const timestamps = () => ({
  createdAt: instant().notNull().defaultNow(),
  updatedAt: instant().notNull().defaultNow(),
});

/** Drizzle's own `vector` has a fixed width, which only the model's reply tells. */
const anyVector = customType<{ data: number[]; driverData: string }>({
  dataType: () => "vector",
  toDriver: toSql,
  fromDriver: fromSql,
});

/** A vector of any width, and the model that made it. `lib/platform/embedding/vectors.ts` compares them. */
export const embeddingColumns = () => ({ embeddingModel: text(), embedding: anyVector() });
