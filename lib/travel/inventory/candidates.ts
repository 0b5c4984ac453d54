import type { BaseRuntime } from "@/lib/platform/runtime";
import { meaningOf } from "@/lib/platform/search/meaning";
import { closenessOf, nearestWordings } from "@/lib/platform/search/nearest";
import type { Criteria } from "../catalogue/criteria";
import { KINDS } from "../catalogue/kinds";
import { PRODUCT_CORPORA } from "./corpora";
import type { Listing } from "./listing";
import { filtersOf, selectByWording, selectCandidates } from "./select";
import { shortlist } from "./shortlist";

/** How many texts to fetch by meaning: enough that five are left after exclusions and sold-out dates. */
const NEAREST = 20;

export interface Candidates {
  listings: Listing[];
  /** How close in meaning each product's text is to the wish, by its `wording` hash. Empty with no embedding model. */
  closeness: Map<string | null, number>;
}

/** The products that have the wish's words, and those that are nearest to it in meaning. */
export async function findCandidates(runtime: BaseRuntime, criteria: Criteria): Promise<Candidates> {
  const { db } = runtime;
  const { query, keywords, wish } = criteria;
  const corpus = PRODUCT_CORPORA[query.kind];
  if (!corpus || keywords.length === 0)
    return { listings: await selectCandidates(runtime, criteria), closeness: new Map() };

  const { keywordsOptional } = KINDS[query.kind];
  const filters = filtersOf(runtime, criteria);
  const embedding = meaningOf(runtime, wish);
  const [meaning, nearest, shortlisted, inOrder] = await Promise.all([
    embedding,
    embedding.then((known) => (known ? nearestWordings(db, corpus, known, filters, NEAREST) : [])),
    keywordsOptional ? [] : shortlist(db, criteria, filters),
    keywordsOptional || (query.kind === "tour" && criteria.city) ? selectCandidates(runtime, criteria) : [],
  ]);
  const wordings = [...nearest, ...shortlisted];
  const all = [...wordings, ...inOrder.flatMap(({ product }) => product.wording ?? [])];
  const [worded, closeness = new Map()] = await Promise.all([
    wordings.length > 0 ? selectByWording(runtime, criteria, wordings) : [],
    meaning && closenessOf(db, corpus, meaning, all),
  ]);
  return { listings: [...new Map([...inOrder, ...worded].map((one) => [one.product.id, one])).values()], closeness };
}
