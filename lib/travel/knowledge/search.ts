import { and, arrayOverlaps, asc, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { documents, passages } from "@/db/schema/knowledge";
import type { Locale, Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { meaningOf } from "@/lib/platform/search/meaning";
import { closenessOf, nearestWordings } from "@/lib/platform/search/nearest";
import { termsOf } from "@/lib/platform/search/terms";
import type { Found } from "../result";
import { answerTo, listAnswers } from "./answers";
import { isReply, type Passage } from "./api";
import { citationOf } from "./cite";
import { detailsOf } from "./details";
import { type Asked, readQuestion } from "./question";
import { rerank } from "./rerank";
import { documentsInUse, PASSAGES } from "./store";
import { ANSWERED_BY, SUBJECTS } from "./subjects";

/** How many passages are fetched by their words. Most shops have fewer than this, so all of theirs are read. */
const BY_WORDS = 300;
const BY_MEANING = 20;
const MAX_PASSAGES = 3;
const MAX_ASKED = 16;

const WORDS = {
  silent: {
    zh: "现有文档没有回答这个问题，请向商家或承运方确认。",
    en: "The documents that I have do not answer this. Please ask the agency or the carrier.",
  },
  cited: (places: string[]): Text => ({ zh: `出处：${places.join("；")}。`, en: `Source: ${places.join("; ")}.` }),
  sample: { zh: "这是示例文档，不是真实规则。", en: " These are sample documents, not real terms." },
};

/** Puts first the passages that have most of what is asked, in any of its words. */
function byWords(question: Asked[]): SQL[] {
  const hits = question
    .filter(({ rank }) => rank !== "aspect")
    .slice(0, MAX_ASKED)
    .flatMap(({ subject, said, rank }) => {
      const subjects = subject ? [subject, ...(ANSWERED_BY[subject] ?? [])] : [];
      const words = SUBJECTS.flatMap(({ id, words }) => (subjects.includes(id) ? words : []));
      const terms = [...new Set([said, ...words].map(termsOf).flatMap((own) => own.at(-1) ?? []))];
      const weight = sql.raw(rank === "field" ? "1" : "2");
      return terms.length > 0 ? sql`(${arrayOverlaps(passages.terms, terms)})::int * ${weight}` : [];
    });
  return hits.length > 0 ? [desc(sql.join(hits, sql` + `))] : [];
}

function select(db: Database, where?: SQL, order: SQL[] = []) {
  const { id, section, page, text, wording } = passages;
  return db
    .select({ id, document: documents.title, section, page, text, wording })
    .from(passages)
    .innerJoin(documents, eq(documents.id, passages.documentId))
    .where(where)
    .orderBy(...order, asc(documents.id), asc(passages.position))
    .limit(BY_WORDS);
}

async function retrieve(runtime: BaseRuntime, text: string, question: Asked[], inUse?: SQL) {
  const { db } = runtime;
  const isInUse = inArray(passages.documentId, db.select({ id: documents.id }).from(documents).where(inUse));
  const meaning = await meaningOf(runtime, text);
  const nearest = meaning ? await nearestWordings(db, PASSAGES, meaning, isInUse, BY_MEANING) : [];
  const retrieved = await Promise.all([
    select(db, isInUse, byWords(question)),
    nearest.length > 0 ? select(db, and(isInUse, inArray(passages.wording, nearest))) : [],
  ]);
  const rows = new Map(retrieved.flat().map((row) => [row.wording, row]));
  const closeness = meaning && (await closenessOf(db, PASSAGES, meaning, nearest));
  return [...rows.values()].map(({ wording, ...row }) => ({ ...row, closeness: closeness?.get(wording) }));
}

/**
 * What answers a question among the shop's own answers, its details and its documents. `trim` cuts from a document what
 * may not be quoted.
 */
export async function searchKnowledge(
  runtime: BaseRuntime,
  text: string,
  locale: Locale,
  trim = (passage: string): string => passage,
): Promise<Found<Passage>> {
  const question = readQuestion(text);
  const [inUse, details, answers] = await Promise.all([
    documentsInUse(runtime, locale),
    detailsOf(runtime, locale),
    listAnswers(runtime.db),
  ]);
  const written = answerTo(text, answers, locale);
  const rows = written ? [] : await retrieve(runtime, text, question, inUse.where);
  // A question about someone else, such as the hotel's address or the guide's phone, must not get the shop's details.
  const isOfOthers = question.some(({ rank, subject, isAside }) => rank === "field" && subject !== "pay" && !isAside);
  const candidates = [
    ...(isOfOthers ? [] : details),
    ...rows.map((row) => ({ ...row, text: trim(row.text) })).filter((row) => row.text),
  ];
  const ranked = rerank(text, candidates).map(
    (found): Passage => ({
      id: found.id,
      document: found.document,
      ...("page" in found
        ? { section: found.section ?? undefined, page: found.page ?? undefined }
        : { origin: "details" }),
      text: found.text,
      quote: found.quote,
    }),
  );
  const asOf = runtime.now().toISOString();
  const best = written ?? ranked[0];
  if (best && isReply(best)) return { sources: ["operator"], asOf, items: [best] };
  const items = ranked.filter(({ origin }) => !origin).slice(0, MAX_PASSAGES);
  const cited = WORDS.cited([...new Set(items.map((item) => citationOf(item, locale)))])[locale];
  const notice =
    items.length === 0 ? WORDS.silent[locale] : cited + (inUse.source === "sample" ? WORDS.sample[locale] : "");
  return { sources: [inUse.source], asOf, items, notice };
}
