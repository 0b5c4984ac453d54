// A pool is the places of one seat of one service, shared by all its schedules. A new fare joins its seat's pool, so
// that a day keeps its sales when it passes to another schedule.
import { and, asc, desc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import type { Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type FareRow, type ProductRow, poolOf } from "@/lib/travel/catalogue/product";
import { inBatches } from "./batches";
import { type Days, isDated, shareADay } from "./days";
import { DAYS_COLUMNS } from "./match";

/** A fare as it was before the import. */
export interface Earlier extends Days, Pick<FareRow, "units" | "importedUnits"> {
  poolId: string;
}

/** Puts a new fare in its pool, and gives the fares that had some of its days. Call it service by service. */
export type JoinPool = (product: ProductRow, fare: FareRow) => Earlier[];

type Ends = Partial<Record<"from" | "to", { name: { zh: string } }>>;

/**
 * Identifies a product's service by its columns, since the key is not stored. The migration that made the pools agrees.
 */
export function serviceOf(product: Pick<ProductRow, "kind" | "code" | "startMinute" | "details">): string {
  const { kind, code, startMinute, details } = product;
  const { from, to } = details as Ends;
  return [code, from?.name.zh, to?.name.zh, kind === "concert" && startMinute].join("\n");
}

export const IS_NOT_MERGED = sql`${products.withdrawn} is distinct from 'merged'`;

/** The SQL counterpart of `serviceOf`, to group by. */
export const SERVICE = sql<string>`concat_ws(chr(10), ${products.code}, ${products.details} #>> '{from,name,zh}',
  ${products.details} #>> '{to,name,zh}', case when ${products.kind} = 'concert' then ${products.startMinute} end)`;

/**
 * The sale state of a group by `SERVICE`. A service whose dates were all removed is not paused: a new date goes on
 * sale.
 */
export const STATE = sql<
  "on_sale" | "paused" | "retired"
>`case when bool_or(${products.withdrawn} = 'retired') then 'retired'
  when bool_or(${products.onSale}) or bool_and(${products.withdrawn} is not null) then 'on_sale' else 'paused' end`;

/** Reads the pools of the services with these codes, before the import changes their schedules. */
export async function readPools(
  tx: Database,
  kind: OfferKind,
  codes: string[],
  today: Day,
  isInFile: (fareId: string) => boolean,
): Promise<JoinPool> {
  const pools = new Map<string, { id: string; earlier: Earlier[] }>();
  for await (const batch of inBatches(codes)) {
    for (const { product, fare, days, isOwn } of await storedFares(tx, kind, batch)) {
      const key = `${serviceOf(product)}\n${fare.seat}`;
      const pool = pools.get(key) ?? { id: poolOf(fare), earlier: [] };
      pools.set(key, pool);
      const mayPassDays = isOwn && days.lastDay >= today && !(isDated(days) && isInFile(fare.id));
      const { units, importedUnits } = fare;
      if (mayPassDays) pool.earlier.push({ ...days, units, importedUnits, poolId: pool.id });
    }
  }

  // Only the present service's new pools are remembered, since a large file has very many.
  let present = { code: "", firsts: new Map<string, string>() };
  return (product, fare) => {
    if (present.code !== product.code) present = { code: product.code, firsts: new Map() };
    const key = `${serviceOf(product)}\n${fare.seat}`;
    const pool = pools.get(key);
    fare.poolId = pool?.id ?? present.firsts.get(key) ?? null;
    if (!fare.poolId) present.firsts.set(key, fare.id);
    return pool?.earlier.filter((old) => shareADay(old, product)) ?? [];
  };
}

/**
 * The stored fares with these codes, those on sale first. Merged ones come last, and may be all that is left of a pool.
 */
function storedFares(tx: Database, kind: OfferKind, codes: string[]) {
  const { code, startMinute } = products;
  const { id, poolId, seat, units, importedUnits } = fares;
  const details = sql`jsonb_build_object('from', ${products.details} -> 'from', 'to', ${products.details} -> 'to')`;
  return tx
    .select({
      product: { kind: products.kind, code, startMinute, details: details.mapWith(products.details) },
      fare: { id, poolId, seat, units, importedUnits },
      days: DAYS_COLUMNS,
      isOwn: sql<boolean>`${IS_NOT_MERGED}`,
    })
    .from(products)
    .innerJoin(fares, eq(fares.productId, products.id))
    .where(and(inArray(code, codes), eq(products.kind, kind), eq(products.source, "operator")))
    .orderBy(desc(products.onSale), desc(sql`(${IS_NOT_MERGED})`), asc(id));
}
