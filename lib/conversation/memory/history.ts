import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { threads } from "@/db/schema/chat";
import { history } from "@/db/schema/memory";
import { comparable, type Embedded, similarity, tryEmbed } from "@/lib/platform/embedding/vectors";
import { AppError, isAppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { termsOf } from "@/lib/platform/search/terms";
import { cityOf, findPlace, placeById } from "@/lib/travel/places";
import { Place } from "@/lib/travel/places/place";
import { unknownPlace } from "@/lib/travel/places/unknown";

export const PastRequest = z.object({
  id: z.int(),
  text: z.string().describe("The user's message"),
  skill: z.string(),
  args: z.record(z.string(), z.unknown()),
  summary: z.string(),
  at: z.string().describe("ISO 8601"),
});
export type PastRequest = z.infer<typeof PastRequest>;
export type NewRequest = Omit<PastRequest, "id" | "at">;

export interface HistoryQuery {
  skill?: string;
  city?: string;
  /** Words to match requests by, literally and, where there is an embedder, by meaning. */
  words?: string;
  limit?: number;
}

const RECENT = 20;
/** How many of the newest requests a search looks through. */
export const MAX_SEARCHED = 500;
const LEAST_SIMILARITY = 0.45;

function ownedBy(db: Database, userId: string): SQL {
  return inArray(history.threadId, db.select({ id: threads.id }).from(threads).where(eq(threads.userId, userId)));
}

/**
 * A user's past requests: the newest first, or the closest in meaning when words are given. A repeated request is
 * listed once.
 */
export async function searchHistory(
  runtime: BaseRuntime,
  userId: string,
  query: HistoryQuery = {},
): Promise<PastRequest[]> {
  const { db } = runtime;
  const { skill, city, words, limit = RECENT } = query;
  const place = city === undefined ? undefined : findPlace(city);
  if (city !== undefined && !place) throw unknownPlace(city, "city");
  const where = and(ownedBy(db, userId), skill ? eq(history.skill, skill) : undefined);
  const wish = await tryEmbed(runtime, words ?? "");
  if (wish) await embedRequests(runtime, where, wish);

  const { id, text, args, summary, createdAt } = history;
  const rows = await db
    .select({
      id,
      text,
      skill: history.skill,
      args,
      summary,
      createdAt,
      near: wish ? similarity(history, wish) : sql<null>`null`,
    })
    .from(history)
    .where(where)
    .orderBy(desc(history.id))
    .limit(MAX_SEARCHED);
  const asked = termsOf(words ?? "");
  const scored = rows
    .filter((row, index) => rows.findIndex((other) => other.summary === row.summary) === index)
    .filter((row) => !place || citiesIn(row.args).includes(cityOf(place).id))
    .map(({ near, createdAt: at, ...row }) => {
      const known = termsOf(`${row.text} ${row.summary}`);
      const score = asked.every((term) => known.includes(term)) ? 1 : (near ?? 0);
      return { score, request: { ...row, at: at.toISOString() } as PastRequest };
    });
  return scored
    .filter(({ score }) => score >= LEAST_SIMILARITY)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ request }) => request);
}

function citiesIn(args: unknown): string[] {
  return Object.values(args as object).flatMap((value) => {
    const known = placeById(Place.safeParse(value).data?.id ?? "");
    return known ? cityOf(known).id : [];
  });
}

/** Requests are embedded only when someone searches them, so that a turn never waits for it. */
async function embedRequests(
  { db, embedder, log }: BaseRuntime,
  where: SQL | undefined,
  like: Embedded,
): Promise<void> {
  const rows = await db
    .select({ id: history.id, text: history.text })
    .from(history)
    .where(and(where, sql`(${comparable(history, like)}) is not true`))
    .orderBy(desc(history.id))
    .limit(MAX_SEARCHED / 5);
  if (!embedder || rows.length === 0) return;
  try {
    const vectors = await embedder.embed(
      rows.map(({ text }) => text),
      AbortSignal.timeout(10_000),
    );
    for (const [index, { id }] of rows.entries()) {
      await db
        .update(history)
        .set({ ...like, embedding: vectors[index] })
        .where(eq(history.id, id));
    }
  } catch (error) {
    if (!isAppError(error)) throw error;
    log.warn({ model: embedder.model }, error.message);
  }
}

export async function forgetHistory({ db }: BaseRuntime, userId: string): Promise<void> {
  await db.delete(history).where(ownedBy(db, userId));
}

/** Deletes a past request with its repeats, since they are shown as one. */
export async function forgetRequest({ db }: BaseRuntime, userId: string, id: number): Promise<void> {
  const isTheirs = ownedBy(db, userId);
  const [one] = await db
    .select({ summary: history.summary })
    .from(history)
    .where(and(isTheirs, eq(history.id, id)));
  if (!one) throw new AppError("not_found", { zh: "没有这条查询记录。", en: "There is no such look-up." });
  await db.delete(history).where(and(isTheirs, eq(history.summary, one.summary)));
}
