import { and, type Column, eq, type SQL, sql } from "drizzle-orm";
import { toSql } from "pgvector";
import type { Logger } from "pino";
import { isAppError } from "../errors";
import type { Embedder } from "./embedder";

/** A vector with the model that made it: the values of `embeddingColumns`. */
export interface Embedded {
  embeddingModel: string;
  embedding: number[];
}

/** A table with `embeddingColumns`. */
export type Embeddable = Record<keyof Embedded, Column>;

type HasEmbedder = { embedder?: Embedder; log: Logger };

/** What `work` gives, or nothing when there is no embedder, or it is not ready, slow or failing. */
export async function tryEmbedding<Result>(
  { embedder, log }: HasEmbedder,
  work: (embedder: Embedder, signal: AbortSignal) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  if (!embedder?.ready()) return undefined;
  const deadline = AbortSignal.timeout(embedder.patienceMs);
  try {
    return await work(embedder, signal ? AbortSignal.any([signal, deadline]) : deadline);
  } catch (error) {
    if (!isAppError(error)) throw error;
    if (!signal?.aborted) log.warn({ model: embedder.model }, error.message);
    return undefined;
  }
}

/** The vector of one text, if it can be had. */
export async function tryEmbed(
  runtime: HasEmbedder,
  text: string,
  signal?: AbortSignal,
): Promise<Embedded | undefined> {
  if (!text.trim()) return undefined;
  const embedOne = async (embedder: Embedder, deadline: AbortSignal): Promise<Embedded | undefined> => {
    const [embedding] = await embedder.embed([text], deadline);
    return embedding && { embeddingModel: embedder.model, embedding };
  };
  return tryEmbedding(runtime, embedOne, signal);
}

export function cosine(a: number[], b: number[]): number {
  const dot = (x: number[], y: number[]): number => x.reduce((sum, value, index) => sum + value * (y[index] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** A condition for the rows whose vectors can be compared with the given one: same model, same width. */
export function comparable(table: Embeddable, { embeddingModel, embedding }: Embedded): SQL {
  // The width is a literal, so that the planner sees which partial index holds such rows.
  const hasWidth = sql`vector_dims(${table.embedding}) = ${sql.raw(String(embedding.length))}`;
  return sql`${and(eq(table.embeddingModel, embeddingModel), hasWidth)}`;
}

/**
 * SQL for a row's cosine with a vector. It is null where not `comparable`, so vectors of any width can share a table.
 */
export function similarity(table: Embeddable, to: Embedded): SQL<number | null> {
  const distance = sql`${table.embedding} <=> ${toSql(to.embedding)}::text::vector`;
  return sql`(case when ${comparable(table, to)} then 1 - (${distance}) end)`.mapWith(Number);
}
