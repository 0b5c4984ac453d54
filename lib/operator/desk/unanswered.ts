// The turns that were refused or found nothing, with the same question or search counted once.
import { and, count, desc, eq, isNotNull, max, notInArray, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { traces } from "@/db/schema/chat";
import { answerTo, listAnswers, SEARCH_KEY } from "@/lib/travel/knowledge/answers";
import type { GapReason } from "@/lib/travel/knowledge/api";

const MAX_GROUPS = 100;
const MAX_WORDINGS = 4;

export interface Unanswered {
  key: string;
  count: number;
  /** The reason, reply, trace and time are those of the latest turn that asked it. */
  reason: GapReason;
  reply: string;
  traceId: string;
  at: string;
  /** The ways in which it was asked, the latest first. */
  questions: string[];
}

/**
 * The unanswered questions, the most asked first. Those that the operator has since written an answer to are left out.
 */
export async function listUnanswered(db: Database, isRecent: SQL): Promise<Unanswered[]> {
  const answers = await listAnswers(db);
  const answered = answers.flatMap(({ gapKey }) => gapKey ?? []);
  const newest = sql`order by ${traces.startedAt} desc, ${traces.id}`;
  const rows = await db
    .select({
      key: sql<string>`${traces.gapKey}`,
      count: count(),
      reason: sql<GapReason>`(array_agg(${traces.gap} ${newest}))[1]`,
      reply: sql<string>`(array_agg(${traces.reply} ${newest}))[1]`,
      traceId: sql<string>`(array_agg(${traces.id} ${newest}))[1]`,
      at: max(traces.startedAt),
      questions: sql<string[]>`to_json((array_agg(${traces.question} ${newest}))[1:50])`,
    })
    .from(traces)
    .where(and(isRecent, isNotNull(traces.gapKey), notInArray(traces.gapKey, answered)))
    .groupBy(traces.gapKey)
    .orderBy(desc(count()), desc(max(traces.startedAt)), traces.gapKey)
    .limit(MAX_GROUPS);
  return rows
    .filter(({ key, questions: [latest = ""] }) => key.startsWith(SEARCH_KEY) || !answerTo(latest, answers, "en"))
    .map((row) => ({
      ...row,
      at: row.at?.toISOString() ?? "",
      questions: [...new Set(row.questions)].slice(0, MAX_WORDINGS),
    }));
}

/** Takes a group off the list, until someone asks it again. */
export async function dismissUnanswered(db: Database, key: string): Promise<void> {
  await db.update(traces).set({ gapKey: null }).where(eq(traces.gapKey, key));
}
