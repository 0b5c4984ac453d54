import { and, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { products } from "@/db/schema/inventory";
import { byIndex } from "@/lib/platform/search/by-index";
import { lookupTerms } from "@/lib/platform/search/keywords";
import type { Criteria } from "../catalogue/criteria";
import { hasAnyTerm, orderOf } from "./select";

/** The rows that one look-up reads, however many match. */
const ROWS = 200;
/** The rows read when a sort was asked for: enough for several tours that are each listed on many dates. */
const SORTED_ROWS = 1000;
const WORDINGS = 30;

/**
 * The wordings that have the most keywords, among the products that meet `where`. Each keyword is looked up by
 * itself, so that a common one cannot crowd out a rare one.
 */
export async function shortlist(db: Database, criteria: Criteria, where: SQL | undefined): Promise<string[]> {
  const each = criteria.keywords.map((keyword) => lookupTerms([keyword])).filter((terms) => terms.length > 0);
  if (each.length === 0) return [];
  return byIndex(db, async (tx) => {
    const withAll = await bestOf(tx, criteria, [and(where, ...each.map(hasAnyTerm))]);
    if (withAll.length === WORDINGS || each.length === 1) return withAll;
    const withSome = await bestOf(
      tx,
      criteria,
      each.map((terms) => and(where, hasAnyTerm(terms))),
    );
    return [...new Set([...withAll, ...withSome])].slice(0, WORDINGS);
  });
}

/** Merges the look-ups' wordings: those that most look-ups find come first, then the best of each look-up in turn. */
async function bestOf(db: Database, criteria: Criteria, lookups: (SQL | undefined)[]): Promise<string[]> {
  const found = lookups.map(
    (where) => sql`select wording, min(place) as place from (${placed(criteria, where)}) placed group by wording`,
  );
  const rows = await db
    .select({ wording: sql<string>`wording` })
    .from(sql`(${sql.join(found, sql` union all `)}) found`)
    .groupBy(sql`wording`)
    .orderBy(sql`count(*) desc, min(place), wording`)
    .limit(WORDINGS);
  return rows.map(({ wording }) => wording);
}

/**
 * Numbers the matches of one look-up. A sort such as "the cheapest" must consider every match; otherwise the first rows
 * that the index gives will do.
 */
function placed(criteria: Criteria, where: SQL | undefined): SQL {
  if (criteria.query.sort)
    return sql`select wording, row_number() over (order by ${orderOf(criteria)}) as place
      from ${products} where ${where} order by ${orderOf(criteria)} limit ${SORTED_ROWS}`;
  // If Postgres saw the limit, it would scan the table in the hope of early matches. `materialized` hides the limit
  // from its planner, and the scan still stops there.
  return sql`with matches as materialized (select wording, rating from ${products} where ${where})
    select wording, row_number() over (order by rating desc nulls last, wording) as place
    from (select * from matches limit ${ROWS}) first_matches`;
}
