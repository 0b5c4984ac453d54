// The SQL behind a search. It only narrows the candidates and caps their number: limits.ts decides which offers
// qualify, and rank.ts their order.
import {
  and,
  arrayContains,
  arrayOverlaps,
  asc,
  type Column,
  desc,
  eq,
  getTableColumns,
  gt,
  gte,
  inArray,
  isNull,
  lt,
  lte,
  max,
  min,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { fares, products, stock, terms as termsTable } from "@/db/schema/inventory";
import { sales } from "@/db/schema/orders";
import { fixed } from "@/db/statement";
import { convert, type Rates, weighed } from "@/lib/platform/exchange";
import { countable, type Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { lookupTerms } from "@/lib/platform/search/keywords";
import { termCodes } from "@/lib/platform/search/term-codes";
import { termsOf } from "@/lib/platform/search/terms";
import { type Day, toMinutes } from "@/lib/platform/time";
import type { Criteria } from "../catalogue/criteria";
import { KINDS } from "../catalogue/kinds";
import { DAY_MINUTES } from "../catalogue/period";
import type { OfferQuery } from "../catalogue/query";
import { weekdaysBetween } from "../catalogue/schedule";
import type { Sort } from "../catalogue/sorts";
import { cityOf, type Location } from "../places";
import { ancestorsOf } from "../places/hierarchy";
import { TRAIN_NUMBERS } from "./limits";
import type { Listing } from "./listing";
import { onSale } from "./on-sale";

/** The most products that one search ranks, however large the inventory. */
export const MAX_CANDIDATES = 150;

const { areas: _areas, terms: _terms, withdrawn: _withdrawn, ...productColumns } = getTableColumns(products);

/** The arguments of `json_build_object` for these columns. One column of JSON costs far less to ask for than many. */
function fieldsOf(columns: Record<string, Column>): SQL {
  const pairs = Object.entries(columns).map(([name, column]) => sql`${sql.raw(`'${name}'`)}, ${column}`);
  return fixed(sql.join(pairs, sql`, `));
}

const {
  productId: _productId,
  onSale: _onSale,
  importedUnits: _importedUnits,
  poolId: _poolId,
  ...fareColumns
} = getTableColumns(fares);
const [PRODUCT_FIELDS, FARE_FIELDS] = [fieldsOf(productColumns), fieldsOf(fareColumns)];
const IS_ITS_FARE = fixed(sql`${fares.productId} = ${products.id} and ${fares.onSale}`);
const PLACES = sql`case when ${stock.isClosed} then 0 else coalesce(${stock.units}, ${fares.units}) end`;
const POOL = sql`coalesce(${fares.poolId}, ${fares.id})`;
const ITS_PLACES = fixed(
  sql`select json_object_agg(${stock.day}, ${PLACES}) from ${stock} where ${stock.fareId} = ${POOL}`,
);
const ITS_PRICES = fixed(
  sql`select json_object_agg(${stock.day}, ${stock.prices}) from ${stock} where ${stock.fareId} = ${POOL} and ${stock.prices} is not null`,
);
const PRICED_POOLS = sql`any(array(select distinct ${stock.fareId} from ${stock} where ${stock.prices} is not null))`;
/** Whether a fare has days with prices of their own. Each half of the `or` is one look-up in an index. */
const HAS_DAY_PRICES = fixed(sql`(${fares.id} = ${PRICED_POOLS} or ${fares.poolId} = ${PRICED_POOLS})`);
const ITS_SALES = fixed(
  sql`select ${sales.day} as day, sum(${sales.units}) as units from ${sales} where ${sales.fareId} = ${POOL}`,
);
/** The terms that the operator has set for a product, as a JSON list: its own first, then those of its kind. */
export const ITS_TERMS = fixed(
  sql`case when ${products.source} = 'operator' then (select json_agg(${termsTable.terms} order by ${termsTable.code} desc)
    from ${termsTable} where ${termsTable.kind} = ${products.kind} and ${termsTable.code} in (${products.code}, '')) end`,
);

interface Selection {
  where?: SQL;
  fareWhere?: SQL;
  order?: SQL[];
  /** The search is between two places. One query plan suits all such searches, so the statement is prepared. */
  isRoute?: boolean;
  /** Fares that are off sale count too. */
  takesAnyFare?: boolean;
  /** An order whose places count as free, since it is being changed. */
  exceptOrder?: string;
  limit?: number;
}

/** The products that match `where` and have a fare that matches `fareWhere`, with their stock between two days. */
export async function selectListings(
  { db }: BaseRuntime,
  { where, fareWhere, order = [], isRoute, takesAnyFare, exceptOrder, limit = MAX_CANDIDATES }: Selection,
  [first, last]: [Day, Day],
): Promise<Listing[]> {
  const itsDays = sql`between greatest(${first}::date, ${products.firstDay}) and least(${last}::date, ${products.lastDay})`;
  const places = sql`${ITS_PLACES} and ${stock.day} ${itsDays}`;
  const isOthers = exceptOrder ? sql`and ${sales.orderId} <> ${exceptOrder}` : undefined;
  const daily = sql`${ITS_SALES} and ${sales.day} ${itsDays} ${isOthers} group by 1`;
  const sold = sql`select json_object_agg(daily.day, daily.units) from (${daily}) daily`;
  const prices = sql`case when ${products.source} = 'operator' then (${ITS_PRICES} and ${stock.day} ${itsDays}) end`;
  const fare = sql`json_build_object(${FARE_FIELDS}, 'places', (${places}), 'sold', (${sold}), 'prices', ${prices})`;
  const isItsFare = and(takesAnyFare ? eq(fares.productId, products.id) : IS_ITS_FARE, fareWhere);
  const list = sql`select json_agg(${fare} order by ${fares.price}, ${fares.seat}) from ${fares} where ${isItsFare}`;
  const fields = sql`'product', json_build_object(${PRODUCT_FIELDS}), 'terms', ${ITS_TERMS}, 'fares', coalesce((${list}), '[]')`;
  // Not `exists`, which the planner may answer by reading every fare.
  const hasFare = fareWhere && sql`(select true from ${fares} where ${isItsFare} limit 1)`;
  const query = db
    .select({ listing: sql<Listing>`json_build_object(${fields})` })
    .from(products)
    .where(and(where, hasFare))
    .orderBy(...order, asc(products.id))
    .limit(limit);
  return (await (isRoute ? query.prepare("route") : query).execute()).map(({ listing }) => listing);
}

/** The conditions on a product, apart from keywords and its fares. */
function productWhere(runtime: BaseRuntime, criteria: Criteria): SQL | undefined {
  const { query, first, last } = criteria;
  return and(
    onSale(runtime, query.kind),
    lte(products.firstDay, last),
    gte(products.lastDay, first),
    sql`${products.weekdays} & ${weekdaysBetween(first, last)} <> 0`,
    ...PLACE_FILTERS[KINDS[query.kind].reach](criteria),
    ...productFilters(query),
  );
}

/**
 * The conditions on a product and its fares, apart from keywords. `exists` lets Postgres start from the few fares that
 * meet a price limit.
 */
export function filtersOf(runtime: BaseRuntime, criteria: Criteria): SQL | undefined {
  const fareWhere = and(...fareFilters(criteria.query));
  const itsFares = and(eq(fares.productId, products.id), eq(fares.onSale, true), fareWhere);
  return and(productWhere(runtime, criteria), fareWhere && sql`exists (select from ${fares} where ${itsFares})`);
}

export function selectCandidates(runtime: BaseRuntime, criteria: Criteria): Promise<Listing[]> {
  const { query, first, last, stay } = criteria;
  const where = and(productWhere(runtime, criteria), ...wordFilters(criteria));
  const fareWhere = and(...fareFilters(query));
  const order = roughOrder(criteria);
  const isRoute = Boolean(criteria.from && criteria.to);
  return selectListings(runtime, { where, fareWhere, order, isRoute }, [first, stay?.endDate ?? last]);
}

/** The first and last days to come on which anything of the kind is on sale at these places. */
export async function daysServed(
  runtime: BaseRuntime,
  criteria: Criteria,
): Promise<{ first: Day; last: Day } | undefined> {
  const { query, today } = criteria;
  const [{ first, last } = {}] = await runtime.db
    .select({ first: min(products.firstDay), last: max(products.lastDay) })
    .from(products)
    .where(
      and(
        onSale(runtime, query.kind),
        gte(products.lastDay, today),
        ...PLACE_FILTERS[KINDS[query.kind].reach](criteria),
      ),
    );
  return first && last ? { first, last } : undefined;
}

/** Whether the operator has taken off sale something that this search would have found. */
export async function isPaused({ db }: BaseRuntime, criteria: Criteria): Promise<boolean> {
  const { query, first, last } = criteria;
  const where = and(
    eq(products.kind, query.kind),
    eq(products.source, "operator"),
    eq(products.onSale, false),
    lte(products.firstDay, last),
    gte(products.lastDay, first),
    ...PLACE_FILTERS[KINDS[query.kind].reach](criteria),
    ...wordFilters(criteria),
  );
  return (await db.select({ id: products.id }).from(products).where(where).limit(1)).length > 0;
}

/** Far above MAX_CANDIDATES, since a dated timetable has a product for each day. */
const MAX_DATED_CANDIDATES = 20_000;

/** All that runs on any day of these searches between two places, whatever their limits, in one query. */
export function selectTimetables(runtime: BaseRuntime, searches: Criteria[], days: [Day, Day]): Promise<Listing[]> {
  const each = searches.map((search) => productWhere(runtime, { ...search, query: { kind: search.query.kind } }));
  return selectListings(runtime, { where: or(...each), isRoute: true, limit: MAX_DATED_CANDIDATES }, days);
}

/**
 * The candidates whose `wording` (the hash of a product's text) is one of these. Each wording's first date comes before
 * any second one, so that the cap drops dates rather than tours.
 */
export function selectByWording(runtime: BaseRuntime, criteria: Criteria, wordings: string[]): Promise<Listing[]> {
  const { query, first, last, stay } = criteria;
  const where = and(productWhere(runtime, criteria), inArray(products.wording, wordings));
  const inTurn = query.sort ? sql`${orderOf(criteria)}, ${products.firstDay}` : products.firstDay;
  const order = [sql`row_number() over (partition by ${products.wording} order by ${inTurn})`];
  return selectListings(runtime, { where, fareWhere: and(...fareFilters(query)), order }, [
    first,
    stay?.endDate ?? last,
  ]);
}

type Filters = (SQL | undefined)[];

const PLACE_FILTERS = {
  route: ({ query, from, to }: Criteria): Filters => {
    const isStop = (place?: Location): place is Location => !!place && place.kind === KINDS[query.kind].stop;
    return [
      from && eq(products.cityId, cityOf(from).id),
      to && eq(products.toCityId, cityOf(to).id),
      isStop(from) ? eq(products.stopId, from.id) : undefined,
      isStop(to) ? eq(products.toStopId, to.id) : undefined,
    ];
  },
  site: (criteria: Criteria): Filters => [
    isNull(products.toCityId),
    criteria.city && or(arrayContains(products.areas, [cityOf(criteria.city).id]), namesPlace(criteria)),
  ],
  scope: ({ city }: Criteria): Filters => {
    const around = city && [city, ...ancestorsOf(city)].map(({ id }) => id);
    return [around && or(sql`cardinality(${products.areas}) = 0`, arrayOverlaps(products.areas, around))];
  },
};

/**
 * Matches an operator's tour by a place named in its text, which may be the only record that it goes there. Sample
 * tours are left out: they list their places, and their texts name others too.
 */
function namesPlace({ query, city }: Criteria): SQL | undefined {
  if (query.kind !== "tour" || !city) return undefined;
  const names = Object.values(city.name)
    .map(termsOf)
    .filter(({ length }) => length > 0);
  return and(
    eq(products.source, "operator"),
    or(...names.map((terms) => arrayContains(products.terms, termCodes(terms)))),
  );
}

export function hasAnyTerm(terms: string[]): SQL {
  return arrayOverlaps(products.terms, termCodes(terms));
}

function wordFilters({ query, keywords, anyWords }: Criteria): Filters {
  const { reach, keywordsOptional } = KINDS[query.kind];
  const required = [
    termsOf(query.artist ?? ""),
    keywordsOptional || reach === "route" || anyWords ? [] : lookupTerms(keywords),
  ];
  return required.filter((terms) => terms.length > 0).map(hasAnyTerm);
}

function productFilters({
  kind,
  code,
  trainType,
  departAfter,
  departBefore,
  stars,
  minRating,
  days,
}: OfferQuery): Filters {
  const { startMinute, minutes } = products;
  const hasSetTime = !KINDS[kind].stay;
  const numbers = kind === "train" && TRAIN_NUMBERS.get(trainType ?? "");
  const isHotel = kind === "hotel";
  return [
    code ? eq(products.code, code.toUpperCase()) : undefined,
    numbers ? sql`${products.code} ~ ${numbers.source}` : undefined,
    hasSetTime && departAfter ? gte(startMinute, toMinutes(departAfter)) : undefined,
    hasSetTime && departBefore ? lte(startMinute, toMinutes(departBefore)) : undefined,
    isHotel && stars ? sql`(${products.details} ->> 'stars')::int >= ${stars}` : undefined,
    isHotel && minRating ? sql`${products.rating} >= ${minRating}::real` : undefined,
    kind === "tour" && days ? sql`(${startMinute} + ${minutes}) / ${DAY_MINUTES} + 1 = ${days}` : undefined,
  ];
}

function fareFilters({ kind, seat, minPrice, maxPrice, rates }: OfferQuery): Filters {
  const seatFilter = seat ? eq(fares.seat, seat) : undefined;
  // A limit on insurance is for the whole period, and its fare is for one day.
  if (kind === "insurance") return [seatFilter];
  const limits = and(minPrice && withinLimit(minPrice, gte, rates), maxPrice && withinLimit(maxPrice, lte, rates));
  // A fare whose price varies by day passes here, and limits.ts checks the day's price.
  const followsDemand = kind === "flight" ? eq(products.source, "sample") : undefined;
  return [seatFilter, limits && or(followsDemand, limits, HAS_DAY_PRICES)];
}

/**
 * A price limit in SQL, converted to each currency that has a rate. Fares in other currencies pass; they are selected
 * as the ranges between the known codes, since no index can answer "not equal".
 */
function withinLimit(limit: Money, compare: typeof lte, rates?: Rates): SQL | undefined {
  const currencies = [...new Set([limit.currency, ...Object.keys(rates?.perEuro ?? {})])].sort();
  const sums = currencies.flatMap((currency) => convert(limit, currency, rates) ?? []);
  const above = (sum?: Money): SQL | undefined => sum && gt(fares.currency, sum.currency);
  return or(
    ...sums.map(({ amount, currency }) => and(eq(fares.currency, currency), compare(fares.price, countable(amount)))),
    ...sums.map(({ currency }, at) => and(above(sums[at - 1]), lt(fares.currency, currency))),
    above(sums.at(-1)),
  );
}

/** A fare's price converted to a common currency, for sorting. A currency with no rate is left as it is. */
function weighedPrice(rates?: Rates): SQL | Column {
  if (!rates) return fares.price;
  const factors = Object.keys(rates.perEuro).map(
    (currency) => sql`when ${currency} then ${weighed({ amount: 1, currency }, rates).amount}::float8`,
  );
  return sql`${fares.price} * case ${fares.currency} ${sql.join(factors, sql` `)} else 1 end`;
}

/** Puts the likely best first, so that they are among the candidates. */
function roughOrder(criteria: Criteria): SQL[] {
  const hits = criteria.keywords
    .map((keyword) => lookupTerms([keyword]))
    .filter((terms) => terms.length > 0)
    .map((terms) => sql`(${hasAnyTerm(terms)})::int`);
  const byHits = hits.length > 0 ? [desc(sql.join(hits, sql` + `))] : [];
  return [...byHits, orderOf(criteria)];
}

/** The order that was asked for, or else the kind's own. */
export function orderOf({ query, first }: Criteria): SQL {
  const itsFares = and(eq(fares.productId, products.id), eq(fares.onSale, true), ...fareFilters(query));
  const soonest = sql`greatest(${products.firstDay}, ${first}::date)`;
  const orders: Record<Sort, SQL[]> = {
    cheapest: [sql`(select min(${weighedPrice(query.rates)}) from ${fares} where ${itsFares})`],
    earliest: [soonest, asc(products.startMinute)],
    latest: [desc(products.startMinute)],
    fastest: [asc(products.minutes)],
    best_rated: [sql`${products.rating} desc nulls last`, soonest],
  };
  return sql.join(orders[query.sort ?? KINDS[query.kind].order], sql`, `);
}
