// What the operator sells, with each tour's departures and each hotel's seasons counted as one product.
import { and, asc, eq, exists, gte, min, sql } from "drizzle-orm";
import { fares, products } from "@/db/schema/inventory";
import type { Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import type { OfferKind } from "../catalogue/offer";

export interface OwnProduct {
  kind: OfferKind;
  code: string;
  title: Text;
  cityId: string | null;
  toCityId: string | null;
}

/** The condition for a product of the operator's that is neither paused nor retired, and not yet past its last day. */
export function isInRange({ db, now }: BaseRuntime): ReturnType<typeof and> {
  const itsFares = and(eq(fares.productId, products.id), eq(fares.onSale, true));
  return and(
    eq(products.source, "operator"),
    eq(products.onSale, true),
    gte(products.lastDay, dayIn(now(), DEFAULT_ZONE)),
    exists(db.select({ id: fares.id }).from(fares).where(itsFares)),
  );
}

/** The kinds that the operator sells, tours and hotels first. */
export async function kindsSold(runtime: BaseRuntime): Promise<OfferKind[]> {
  const rows = await runtime.db.selectDistinct({ kind: products.kind }).from(products).where(isInRange(runtime));
  const order: OfferKind[] = ["tour", "hotel", "car", "concert", "train", "flight", "insurance"];
  return order.filter((kind) => rows.some((row) => row.kind === kind));
}

/** A page of the operator's products of one kind, the earliest to start first. */
export function productsSold(runtime: BaseRuntime, kind: OfferKind, limit: number, offset = 0): Promise<OwnProduct[]> {
  const earliest = sql`order by ${products.firstDay}, ${products.id}`;
  return runtime.db
    .select({
      kind: products.kind,
      code: products.code,
      title: sql<Text>`(json_agg(${products.title} ${earliest})) -> 0`,
      cityId: sql<string | null>`(array_agg(${products.cityId} ${earliest}))[1]`,
      toCityId: sql<string | null>`(array_agg(${products.toCityId} ${earliest}))[1]`,
    })
    .from(products)
    .where(and(eq(products.kind, kind), isInRange(runtime)))
    .groupBy(products.kind, products.code)
    .orderBy(min(products.firstDay), asc(products.code))
    .limit(limit)
    .offset(offset);
}
