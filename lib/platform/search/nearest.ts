import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { toSql } from "pgvector";
import { halfvecType } from "pgvector/utils";
import type { Database } from "@/db/client";
import { rowsOf } from "@/db/rows";
import { meanings } from "@/db/schema/search";
import { comparable, similarity } from "../embedding/vectors";
import { LONG } from "../transactions";
import { byIndex } from "./by-index";
import type { Corpus } from "./corpus";
import { type Meaning, toCloseness } from "./meaning";

/** An index scan that stops early has still found the nearest vectors. With this many, no exact scan follows. */
const ENOUGH = 8;
/** pgvector indexes no wider vectors; they are always compared one by one. */
const WIDEST_INDEX = 4000;

/** A condition for one corpus's vectors. The name is a literal, so that Postgres can match a partial index. */
const isOf = ({ name }: Corpus): SQL => sql`${meanings.corpus} = ${sql.raw(`'${name}'`)}`;

/** A condition like `in (…)`. The list is sent as one value, since a parameter each would cost more than the search. */
export function isAmong(wording: SQL | typeof meanings.wording, wordings: string[]): SQL {
  return sql`${wording} = any(string_to_array(${wordings.join()}, ','))`;
}

/** Creates the HNSW index for vectors of this width. Call it before storing any, so that the index grows with them. */
export async function ensureIndex(db: Database, { name }: Corpus, width: number): Promise<void> {
  const index = `meanings_${name}_${width}_index`;
  const [existing] = await rowsOf(db, sql`select 1 where to_regclass(${index}::text) is not null`);
  if (existing || width > WIDEST_INDEX) return;
  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('smartvoyage vector indexes'))`);
    await tx.execute(
      sql.raw(`create index if not exists ${index} on meanings
        using hnsw ((embedding::${halfvecType(width)}) halfvec_cosine_ops)
        where corpus = '${name}' and vector_dims(embedding) = ${width}`),
    );
  }, LONG);
}

/** How near each of these wordings is, nearest first. One that has no vector yet is left out. */
export async function closenessOf(
  db: Database,
  corpus: Corpus,
  meaning: Meaning,
  wordings: string[],
): Promise<Map<string, number>> {
  const rows = await compare(db, corpus, meaning, isAmong(meanings.wording, wordings), wordings.length);
  return new Map(rows.map(({ wording, cosine }) => [wording, toCloseness(meaning, cosine ?? 0)]));
}

function compare(
  db: Database,
  corpus: Corpus,
  meaning: Meaning,
  where: SQL,
  limit: number,
): Promise<{ wording: string; cosine: number | null }[]> {
  const cosine = similarity(meanings, meaning).as("cosine");
  return db
    .select({ wording: meanings.wording, cosine })
    .from(meanings)
    .where(and(isOf(corpus), comparable(meanings, meaning), where))
    .orderBy(desc(cosine))
    .limit(limit);
}

/** The nearest wordings among the rows that meet `where`. Even a filter that few rows pass loses none of them. */
export function nearestWordings(
  db: Database,
  corpus: Corpus,
  meaning: Meaning,
  where: SQL | undefined,
  limit: number,
): Promise<string[]> {
  const allowed = sql`select ${corpus.wording} from ${corpus.table} where ${where ?? sql`true`}`;
  return byIndex(db, async (tx) => {
    const found = meaning.embedding.length <= WIDEST_INDEX ? await scanIndex(tx, corpus, meaning, where, limit) : [];
    if (found.length >= Math.min(ENOUGH, limit)) return found;
    // Too few near vectors passed the filter, so the rows that do pass it are compared one by one.
    const among = sql`${meanings.wording} = any(array(${allowed}))`;
    return (await compare(tx, corpus, meaning, among, limit)).map(({ wording }) => wording);
  });
}

/** Searches the HNSW index. The scan skips rows that fail the filter, but only so many, so it may give too few. */
async function scanIndex(
  db: Database,
  corpus: Corpus,
  meaning: Meaning,
  where: SQL | undefined,
  limit: number,
): Promise<string[]> {
  const halfvec = sql.raw(halfvecType(meaning.embedding.length));
  // Not `exists`, which the planner may turn into a join that does not use the index.
  const isAllowed = sql`(select true from ${corpus.table} where ${and(eq(corpus.wording, meanings.wording), where)} limit 1)`;
  const rows = await db
    .select({ wording: meanings.wording })
    .from(meanings)
    .where(and(isOf(corpus), comparable(meanings, meaning), isAllowed))
    .orderBy(sql`${meanings.embedding}::${halfvec} <=> ${toSql(meaning.embedding)}::text::${halfvec}`)
    .limit(limit);
  return rows.map(({ wording }) => wording);
}
