import type { Runtime } from "../runtime";
import { meaningOf } from "../search/meaning";
import { closenessOf, nearestWordings } from "../search/nearest";
import { PRODUCT_CORPORA } from "./corpora";
import type { Criteria } from "./criteria";
import type { Listing } from "./listing";
import { filtersOf, selectByWording, selectCandidates } from "./select";

/** Enough that five are left after exclusions and sold-out dates. */
const NEAREST = 30;

export interface Candidates {
  listings: Listing[];
  /** How near each wording is to the wish. It is empty when search is by keyword. */
  closeness: Map<string | null, number>;
}

/** The products that have the wish's words, and those that are nearest to it in meaning. */
export async function findCandidates(runtime: Runtime, criteria: Criteria): Promise<Candidates> {
  const corpus = PRODUCT_CORPORA[criteria.query.kind];
  async function byMeaning() {
    const meaning = corpus && (await meaningOf(runtime, criteria.wish));
    if (!meaning) return undefined;
    const wordings = await nearestWordings(runtime.db, corpus, meaning, filtersOf(runtime, criteria), NEAREST);
    return { meaning, listings: await selectByWording(runtime, criteria, wordings) };
  }

  const [byWords, near] = await Promise.all([selectCandidates(runtime, criteria), byMeaning()]);
  if (!corpus || !near) return { listings: byWords, closeness: new Map() };
  const listings = [...new Map([...byWords, ...near.listings].map((one) => [one.product.id, one])).values()];
  const wordings = listings.flatMap(({ product }) => product.wording ?? []);
  return { listings, closeness: await closenessOf(runtime.db, corpus, near.meaning, wordings) };
}
