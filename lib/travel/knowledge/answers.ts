// The answers that the operator writes for single questions.
import { randomUUID } from "node:crypto";
import { asc, desc, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { answers } from "@/db/schema/knowledge";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { squashed } from "@/lib/platform/text/normalise";
import { userText } from "@/lib/platform/text/user-text";
import { MAX_ANSWER, MAX_QUESTION, type Passage } from "./api";
import { gistOf } from "./question";
import { rerank } from "./rerank";

/** A limit is needed because every question reads all the answers. */
const MAX_ANSWERS = 500;
const TITLE = { zh: "商家的回答", en: "The shop's answer" };
/** The prefix of the `gapKey` of an answer that was written for an empty search rather than for a question. */
export const SEARCH_KEY = "search-";

export const NewAnswer = z.object({
  question: userText(MAX_QUESTION),
  answer: userText(MAX_ANSWER),
  gapKey: z
    .string()
    .regex(/^[\w-]{1,100}$/)
    .optional(),
});
export type NewAnswer = z.infer<typeof NewAnswer>;
export type Answer = typeof answers.$inferSelect;

const noSuchAnswer = (): AppError => new AppError("not_found", { zh: "没有这条回答", en: "There is no such answer" });

/** All the answers, the newest first. */
export function listAnswers(db: Database): Promise<Answer[]> {
  return db.select().from(answers).orderBy(desc(answers.savedAt), asc(answers.id));
}

export function addAnswer({ db, now }: BaseRuntime, actor: Actor, given: NewAnswer): Promise<{ id: string }> {
  return db.transaction(async (tx) => {
    if ((await tx.$count(answers)) >= MAX_ANSWERS) {
      throw new AppError("conflict", {
        zh: `最多保存 ${MAX_ANSWERS} 条回答，请删除一些，或整理成文档`,
        en: `There can be ${MAX_ANSWERS} answers at most. Remove some, or put them in a document`,
      });
    }
    const id = randomUUID();
    await tx.insert(answers).values({ ...given, id, savedAt: now() });
    await recordWrite(tx, now(), actor, { action: "answer.save", subject: id });
    return { id };
  });
}

export function editAnswer(
  { db, now }: BaseRuntime,
  actor: Actor,
  id: string,
  { question, answer }: NewAnswer,
): Promise<{ id: string }> {
  return db.transaction(async (tx) => {
    const [row] = await tx
      .update(answers)
      .set({ question, answer, savedAt: now() })
      .where(eq(answers.id, id))
      .returning();
    if (!row) throw noSuchAnswer();
    await recordWrite(tx, now(), actor, { action: "answer.save", subject: id });
    return { id };
  });
}

export function deleteAnswer({ db, now }: BaseRuntime, actor: Actor, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    const [row] = await tx.delete(answers).where(eq(answers.id, id)).returning();
    if (!row) throw noSuchAnswer();
    await recordWrite(tx, now(), actor, { action: "answer.delete", subject: id });
  });
}

/**
 * The operator's answer to this question, or to the same question in other words. An answer written for a search
 * matches only its exact words.
 */
export function answerTo(text: string, all: Answer[], locale: Locale): Passage | undefined {
  const general = all.filter(({ gapKey }) => !gapKey?.startsWith(SEARCH_KEY));
  const gist = gistOf(text);
  const found =
    all.find(({ question }) => squashed(question) === squashed(text)) ??
    general.find(({ question }) => gist !== "" && gistOf(question) === gist) ??
    closestTo(text, general);
  if (!found) return undefined;
  return { id: found.id, document: TITLE[locale], text: found.answer, quote: found.answer, origin: "answer" };
}

/**
 * The answer that fits best. Its own question must also fit the one asked, since an answer may mention much that it is
 * not about.
 */
function closestTo(text: string, all: Answer[]): Answer | undefined {
  const fits = (question: string, other: string): boolean =>
    rerank(question, [{ document: "", section: null, text: other }]).length > 0;
  const candidates = all.map((own) => ({ own, document: "", section: own.question, text: own.answer }));
  return rerank(text, candidates).find(({ own }) => fits(own.question, text) || fits(text, own.question))?.own;
}
