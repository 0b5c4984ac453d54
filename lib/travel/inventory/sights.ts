import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { shop } from "@/db/schema/shop";
import { sights } from "@/db/schema/sights";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Corpus } from "@/lib/platform/search/corpus";
import { bestFits, joinScores } from "@/lib/platform/search/join";
import { readWish } from "@/lib/platform/search/keywords";
import { meaningOf } from "@/lib/platform/search/meaning";
import { closenessOf } from "@/lib/platform/search/nearest";
import { mentions, scoreAll } from "@/lib/platform/search/score";
import { idOf } from "../catalogue/product";
import { upsert } from "./save";

export type Sight = typeof sights.$inferSelect;

/** A sight's id, which is derived from its key so that importing it again updates it. */
export function sightId(source: Sight["source"], key: string): string {
  return idOf(source, "sight", key);
}

/** Adds sights, or updates them in place; what is paused stays paused. Their ids must differ. */
export function saveSights(db: Database, rows: Sight[]): Promise<void> {
  return upsert(db, sights, rows, ["onSale"]);
}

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

/**
 * Whose sights are shown: the sample's, until the operator hides it or adds sights ("operator" sorts before "sample").
 */
function sourceOf({ config }: BaseRuntime): SQL<string> {
  if (!config.SAMPLE_DATA) return sql`'operator'`;
  const whenHidden = sql`select 'operator' from ${shop} own_shop where not own_shop.show_sample`;
  return sql`coalesce((${whenHidden}), (select min(own.source) from ${sights} own))`;
}

export const sightsOnSale = (runtime: BaseRuntime): SQL | undefined =>
  and(SIGHTS.scope, eq(sights.source, sourceOf(runtime)));

const tagsOf = ({ tags }: Sight): string[] => (tags ?? []).flatMap(({ zh, en }) => [zh, en]);

/** A city's sights that fit a wish such as "old temples, no museums", best first, each with its score. */
export async function findSights(
  runtime: BaseRuntime,
  cityId: string,
  wish: string,
): Promise<{ sight: Sight; score: number }[]> {
  const { wanted, avoided, plain } = readWish(wish);
  const [inCity, meaning] = await Promise.all([
    runtime.db
      .select({ sight: sights, wording })
      .from(sights)
      .where(and(sightsOnSale(runtime), eq(sights.cityId, cityId)))
      .orderBy(sights.id),
    meaningOf(runtime, plain),
  ]);
  const rows = inCity.filter(
    ({ sight }) => !avoided.some((word) => mentions([...Object.values(sight.name), ...tagsOf(sight)], word)),
  );
  if (!plain) return rows.map(({ sight }) => ({ sight, score: 0 }));

  const documents = rows.map(({ sight }) => ({
    title: Object.values(sight.name),
    tags: tagsOf(sight),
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
