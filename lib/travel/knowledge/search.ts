import { and, arrayContains, asc, desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { documents, passages } from "@/db/schema/knowledge";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Keyword, keywordsOf } from "@/lib/platform/search/keywords";
import { meaningOf } from "@/lib/platform/search/meaning";
import { closenessOf, nearestWordings } from "@/lib/platform/search/nearest";
import type { Found } from "../result";
import type { Passage } from "./api";
import { citationOf } from "./cite";
import { rerank, type Weighted } from "./rerank";
import { PASSAGES, shelfOf } from "./store";
import { QUESTIONS } from "./vocabulary";

/** From each of the two ways of retrieval. */
const CANDIDATES = 20;
const MAX_PASSAGES = 3;
const MAX_KEYWORDS = 16;

const WORDS = {
  zh: {
    silent: "现有文档没有回答这个问题，请向商家或承运方确认。",
    cited: (places: string[]) => `出处：${places.join("；")}。`,
    sample: "这是示例文档，不是真实规则。",
  },
  en: {
    silent: "The documents that I have do not answer this. Please ask the agency or the carrier.",
    cited: (places: string[]) => `Source: ${places.join("; ")}.`,
    sample: " These are sample documents, not real terms.",
  },
};

function has({ forms }: Keyword): SQL {
  return (
    or(...forms.filter((form) => form.length > 0).map((form) => arrayContains(passages.terms, form))) ?? sql`false`
  );
}

/** A word that few passages have says most. One that none has counts as much, against every passage. */
async function weigh(db: Database, keywords: Keyword[], onShelf: SQL): Promise<Weighted[]> {
  const holders = keywords.map((keyword) => sql`count(*) filter (where ${has(keyword)})`);
  const [row] = await db
    .select({ counts: sql<number[]>`json_build_array(${sql.join([sql`count(*)`, ...holders], sql`, `)})` })
    .from(passages)
    .where(onShelf);
  const [all = 0, ...counts] = row?.counts ?? [];
  return keywords.map((keyword, at) => ({ keyword, weight: Math.log(2 + all / (1 + (counts[at] ?? 0))) }));
}

function select(db: Database, where?: SQL, order: SQL[] = []) {
  const { id, section, page, text, wording } = passages;
  return db
    .select({ id, document: documents.title, section, page, text, wording })
    .from(passages)
    .innerJoin(documents, eq(documents.id, passages.documentId))
    .where(where)
    .orderBy(...order, asc(documents.id), asc(passages.position))
    .limit(CANDIDATES * 2);
}

/** The passages that answer a question, found by keywords and by meaning and then re-ranked. `trim` cuts what may not be quoted. */
export async function searchKnowledge(
  runtime: BaseRuntime,
  text: string,
  locale: Locale,
  trim = (passage: string): string => passage,
): Promise<Found<Passage>> {
  const { db } = runtime;
  const [shelf, meaning] = await Promise.all([shelfOf(runtime, locale), meaningOf(runtime, text)]);
  const onShelf = inArray(passages.documentId, db.select({ id: documents.id }).from(documents).where(shelf.where));
  const question = await weigh(db, keywordsOf(text, QUESTIONS).slice(0, MAX_KEYWORDS), onShelf);

  const worth = sql.join(
    [sql`0.0`, ...question.map(({ keyword, weight }) => sql`(${has(keyword)})::int * ${weight}::real`)],
    sql` + `,
  );
  const hasAny = or(...question.map(({ keyword }) => has(keyword)));
  const nearest = meaning ? await nearestWordings(db, PASSAGES, meaning, onShelf, CANDIDATES) : [];
  const retrieved = await Promise.all([
    hasAny ? select(db, and(onShelf, hasAny), [desc(worth)]) : [],
    nearest.length > 0 ? select(db, and(onShelf, inArray(passages.wording, nearest))) : [],
  ]);
  const rows = new Map(retrieved.flat().map((row) => [row.wording, row]));
  const closeness = meaning && (await closenessOf(db, PASSAGES, meaning, [...rows.keys()]));

  const candidates = [...rows.values()]
    .map((row) => ({ ...row, text: trim(row.text), closeness: closeness?.get(row.wording) }))
    .filter((row) => row.text);
  const items = rerank(question, candidates)
    .slice(0, MAX_PASSAGES)
    .map(({ id, document, section, page, text, quote }) => ({
      id,
      document,
      section: section ?? undefined,
      page: page ?? undefined,
      text,
      quote,
    }));
  const words = WORDS[locale];
  const cited = words.cited([...new Set(items.map((item) => citationOf(item, locale)))]);
  const notice = items.length === 0 ? words.silent : cited + (shelf.source === "sample" ? words.sample : "");
  return { sources: [shelf.source], asOf: runtime.now().toISOString(), items, notice };
}
