import { and, eq, sql } from "drizzle-orm";
import { sights } from "@/db/schema/sights";
import type { Runtime } from "../runtime";
import type { Corpus } from "../search/corpus";
import { bestFits, joinScores } from "../search/join";
import { readWish } from "../search/keywords";
import { meaningOf } from "../search/meaning";
import { closenessOf } from "../search/nearest";
import { mentions, scoreAll } from "../search/score";
import type { Sight } from "./sights";

const wording = sql<string>`md5(${sights.name}::text)`;

export const SIGHTS: Corpus = {
  name: "sight",
  table: sights,
  scope: eq(sights.onSale, true),
  wording,
  async read(db, where) {
    const rows = await db.selectDistinctOn([wording], { wording, name: sights.name }).from(sights).where(where);
    return rows.map(({ wording, name }) => ({ wording, texts: [name.zh, name.en] }));
  },
};

/** A city's sights that fit a wish such as "old temples, no museums", best first, each with its score. */
export async function findSights(
  runtime: Runtime,
  cityId: string,
  wish: string,
): Promise<{ sight: Sight; score: number }[]> {
  const { wanted, avoided, plain } = readWish(wish);
  const [inCity, meaning] = await Promise.all([
    runtime.db
      .select({ sight: sights, wording })
      .from(sights)
      .where(and(SIGHTS.scope, eq(sights.cityId, cityId))),
    meaningOf(runtime, plain),
  ]);
  const rows = inCity.filter(({ sight }) => !avoided.some((word) => mentions(Object.values(sight.name), word)));
  if (!plain) return rows.map(({ sight }) => ({ sight, score: 0 }));

  const documents = rows.map(({ sight }) => ({
    title: Object.values(sight.name),
    tags: [],
    body: Object.values(sight.address ?? {}),
  }));
  const wordings = rows.map((row) => row.wording);
  const closeness = meaning && (await closenessOf(runtime.db, SIGHTS, meaning, wordings));
  const matches = joinScores(
    wanted,
    scoreAll(wanted, documents),
    wordings.map((one) => closeness?.get(one)),
  );
  return bestFits(rows.map(({ sight }, at) => ({ sight, score: 0, matched: [], ...matches[at] })))
    .map(({ sight, score }) => ({ sight, score }))
    .sort((a, b) => b.score - a.score);
}
