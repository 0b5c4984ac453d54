import { and, asc, eq, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { documents, passages } from "@/db/schema/knowledge";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { Locale, Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Corpus } from "@/lib/platform/search/corpus";
import { termsOf } from "@/lib/platform/search/terms";
import { readShop } from "@/lib/travel/shop";
import { idOf } from "../catalogue/product";
import { upsert } from "../inventory/save";
import type { DeskDocument } from "./api";
import { type ReadDocument, readDocument } from "./read-file";

type Source = DeskDocument["source"];

const wording = sql<string>`${passages.wording}`;
const embedded = (section: string | null | undefined, text: string): string => (section ? `${section}: ${text}` : text);

export const PASSAGES: Corpus = {
  name: "passage",
  table: passages,
  wording,
  async read(db, where) {
    const { section, text } = passages;
    const rows = await db.selectDistinctOn([wording], { wording, section, text }).from(passages).where(where);
    return rows.map((row) => ({ wording: row.wording, texts: [embedded(row.section, row.text)] }));
  },
};

/** Stores a document and its passages, replacing any of the same file name. */
async function write(
  tx: Database,
  source: Source,
  read: ReadDocument,
  savedAt: Date,
  locale?: Locale,
): Promise<string> {
  const { fileName, title } = read;
  const id = idOf(source, "document", fileName);
  // This locks the row, so two uploads of one name take turns.
  await tx
    .insert(documents)
    .values({ id, source, locale, fileName, title, savedAt })
    .onConflictDoUpdate({ target: documents.id, set: { title, savedAt } });
  await tx.delete(passages).where(eq(passages.documentId, id));
  const rows = read.passages.map((passage, position) => {
    const words = embedded(passage.section, passage.text);
    const terms = [...new Set(termsOf(`${title} ${words}`))];
    return { ...passage, id: `${id}-${position}`, documentId: id, position, terms, wording: idOf(words) };
  });
  await upsert(tx, passages, rows);
  return id;
}

export async function saveSampleDocuments(
  tx: Database,
  samples: ({ name: string } & Text)[],
  now: Date,
): Promise<void> {
  await tx.delete(documents).where(eq(documents.source, "sample"));
  for (const sample of samples)
    for (const locale of ["zh", "en"] as const)
      await write(
        tx,
        "sample",
        await readDocument(`${sample.name}.${locale}.md`, Buffer.from(sample[locale])),
        now,
        locale,
      );
}

export async function saveDocument(
  runtime: BaseRuntime,
  actor: Actor,
  fileName: string,
  bytes: Uint8Array,
): Promise<{ id: string }> {
  const read = await readDocument(fileName, bytes);
  return runtime.db.transaction(async (tx) => {
    const id = await write(tx, "operator", read, runtime.now());
    await recordWrite(tx, runtime.now(), actor, { action: "document.save", subject: id, details: { fileName } });
    return { id };
  });
}

export async function deleteDocument(runtime: BaseRuntime, actor: Actor, id: string): Promise<void> {
  await runtime.db.transaction(async (tx) => {
    const isIt = and(eq(documents.id, id), eq(documents.source, "operator"));
    const [details] = await tx.delete(documents).where(isIt).returning({ fileName: documents.fileName });
    if (!details) throw new AppError("not_found", { zh: "没有这份文档", en: "There is no such document" });
    await recordWrite(tx, runtime.now(), actor, { action: "document.delete", subject: id, details });
  });
}

/** Which documents answer questions: the sample's, until the operator hides it or uploads one. */
export async function documentsInUse(
  { db, config }: BaseRuntime,
  locale: Locale,
): Promise<{ source: Source; where?: SQL }> {
  const [own, { showSample }] = await Promise.all([
    db.$count(documents, eq(documents.source, "operator")),
    readShop(db),
  ]);
  const source = config.SAMPLE_DATA && showSample && own === 0 ? "sample" : "operator";
  return {
    source,
    where: and(eq(documents.source, source), or(isNull(documents.locale), eq(documents.locale, locale))),
  };
}

export async function listDocuments(runtime: BaseRuntime, locale: Locale): Promise<DeskDocument[]> {
  const { id, source, title, fileName, savedAt } = documents;
  const rows = await runtime.db
    .select({
      id,
      source,
      title,
      fileName,
      savedAt,
      passages: runtime.db.$count(passages, eq(passages.documentId, id)),
    })
    .from(documents)
    .where((await documentsInUse(runtime, locale)).where)
    .orderBy(asc(fileName));
  return rows.map((row) => ({ ...row, savedAt: row.savedAt.toISOString() }));
}
