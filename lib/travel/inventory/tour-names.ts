// Finds tours' names in a message. A name may hold numbers, places and words that would otherwise be read as a wish.
import { and, inArray } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { squashed } from "@/lib/platform/text/normalise";
import { type Criteria, toCriteria } from "../catalogue/criteria";
import { filtersOf } from "./select";
import { shortlist } from "./shortlist";

export interface TourName {
  title: Text;
  /** The tour is the shop's own, so a few of its words in a message are more likely its name than a wish. */
  isOwn: boolean;
}

/** Only this many characters are searched, since each word costs a look-up. */
const MAX_TEXT = 160;

/** The names of the tours on sale that share most words with a text. */
export async function tourNamesIn(runtime: BaseRuntime, text: string): Promise<TourName[]> {
  const criteria = toCriteria({ kind: "tour", query: text.slice(0, MAX_TEXT) }, runtime.now());
  const filters = filtersOf(runtime, criteria);
  const wordings = await shortlist(runtime.db, criteria, filters);
  if (wordings.length === 0) return [];
  const rows = await runtime.db
    .selectDistinctOn([products.wording], { title: products.title, source: products.source })
    .from(products)
    .where(and(filters, inArray(products.wording, wordings)));
  return rows.map(({ title, source }) => ({ title, isOwn: source === "operator" }));
}

export function isNamedBy({ query = "" }: Criteria["query"], { title }: { title: Text }): boolean {
  return Object.values(title).some((name) => squashed(name) === squashed(query));
}
