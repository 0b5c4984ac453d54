// Whose products a search may show: the sample's or the operator's, never both of one kind.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import { shop } from "@/db/schema/shop";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { OfferKind } from "../catalogue/offer";
import { providersOf } from "../providers";

/** The source that sells a kind: the sample, until the operator hides it, or has products or a provider of that kind. */
export function sourceOf({ config }: BaseRuntime, kind: OfferKind | typeof products.kind): SQL<string> {
  if (!config.SAMPLE_DATA) return sql`'operator'`;
  const served = providersOf(config).map((provider) => provider.kind);
  const whenServed = served.length > 0 ? sql`case when ${kind}::text in ${served} then 'operator' end, ` : sql``;
  const whenHidden = sql`select 'operator' from ${shop} own_shop where not own_shop.show_sample`;
  // "operator" sorts before "sample", so this is one step in an index.
  return sql`coalesce(${whenServed}(${whenHidden}), (select min(own.source) from ${products} own where own.kind = ${kind}), 'sample')`;
}

export async function sourceFor(runtime: BaseRuntime, kind: OfferKind): Promise<string[]> {
  const rows = await runtime.db.select({ source: sourceOf(runtime, kind) }).from(sql`(select 1) one`);
  return rows.map((row) => row.source);
}

export async function operatorSells({ db }: BaseRuntime, kind: OfferKind): Promise<boolean> {
  const isOwn = and(eq(products.kind, kind), eq(products.source, "operator"), eq(products.onSale, true));
  return (await db.select({ id: products.id }).from(products).where(isOwn).limit(1)).length > 0;
}

export function onSale(runtime: BaseRuntime, kind: OfferKind | typeof products.kind): SQL | undefined {
  return and(eq(products.kind, kind), eq(products.source, sourceOf(runtime, kind)), eq(products.onSale, true));
}
