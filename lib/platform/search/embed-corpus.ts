import { and, eq, isNotNull, notExists, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { meanings } from "@/db/schema/search";
import type { Embedder } from "../embedding/embedder";
import type { Corpus } from "./corpus";
import { scaleOf, unit } from "./meaning";
import { ensureIndex, isAmong } from "./nearest";

/** How many wordings (see `Corpus`) are listed by one query, and how many are embedded and saved together. */
const ROUND = 2000;
const BATCH = 20;

/**
 * Embeds the rows that have no vector of this model and width, and yields the size of each batch. All progress is in
 * the database, so it may be stopped at any time, and several processes may run it at once.
 */
export async function* embedCorpus(
  db: Database,
  embedder: Embedder,
  corpus: Corpus,
  signal: AbortSignal,
): AsyncGenerator<number> {
  const isItsRow = and(corpus.scope, eq(corpus.wording, meanings.wording));
  const itsRows = db.select({ one: sql`1` }).from(corpus.table).where(isItsRow);
  await db.delete(meanings).where(and(eq(meanings.corpus, corpus.name), notExists(itsRows)));

  for (;;) {
    const { width } = await scaleOf(embedder, signal);
    const pending = await pendingWordings(db, corpus, embedder.model, width);
    await ensureIndex(db, corpus, width);
    for (let start = 0; start < pending.length; start += BATCH) {
      signal.throwIfAborted();
      yield await embedBatch(db, embedder, corpus, pending.slice(start, start + BATCH), signal);
    }
    if (pending.length < ROUND) return;
  }
}

async function pendingWordings(db: Database, corpus: Corpus, model: string, width: number): Promise<string[]> {
  const isItsVector = and(
    eq(meanings.corpus, corpus.name),
    eq(meanings.wording, corpus.wording),
    eq(meanings.embeddingModel, model),
    sql`vector_dims(${meanings.embedding}) = ${width}`,
  );
  const itsVector = db.select({ one: sql`1` }).from(meanings).where(isItsVector);
  const rows = await db
    .selectDistinct({ wording: corpus.wording })
    .from(corpus.table)
    .where(and(corpus.scope, isNotNull(corpus.wording), notExists(itsVector)))
    .orderBy(corpus.wording)
    .limit(ROUND);
  return rows.map(({ wording }) => wording);
}

async function embedBatch(
  db: Database,
  embedder: Embedder,
  corpus: Corpus,
  wordings: string[],
  signal: AbortSignal,
): Promise<number> {
  const entries = await corpus.read(db, sql`${and(corpus.scope, isAmong(corpus.wording, wordings))}`);
  const texts = [...new Set(entries.flatMap((entry) => entry.texts))];
  const vectors = (await embedder.embed(texts, signal)).map(unit);
  const [first] = vectors;
  if (!first) return 0;
  await scaleOf(embedder, signal, first.length);

  const rows = entries.map((entry) => {
    const own = entry.texts.map((text) => vectors[texts.indexOf(text)] ?? []);
    const embedding = unit(first.map((_, at) => own.reduce((sum, vector) => sum + (vector[at] ?? 0), 0)));
    return { corpus: corpus.name, wording: entry.wording, embeddingModel: embedder.model, embedding };
  });
  await db
    .insert(meanings)
    .values(rows)
    .onConflictDoUpdate({
      target: [meanings.corpus, meanings.wording],
      set: { embeddingModel: embedder.model, embedding: sql`excluded.embedding` },
    });
  return rows.length;
}
