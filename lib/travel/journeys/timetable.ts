// The stored departures between the cities of a network. All are read in outline (times and lowest fare), and only the
// chosen ones in full, with their stock.
import { inArray, type SQL, sql } from "drizzle-orm";
import { fares, products, stock } from "@/db/schema/inventory";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Day, instantAt, minutes } from "@/lib/platform/time";
import { KINDS } from "../catalogue/kinds";
import { arrivalOf, DAY_MINUTES } from "../catalogue/period";
import type { Product } from "../catalogue/product";
import { quote } from "../catalogue/quote";
import { runningDays, weekdaysBetween } from "../catalogue/schedule";
import { pricedOn } from "../inventory/demand";
import { brokenLimits, TRAIN_NUMBERS } from "../inventory/limits";
import { toOffers } from "../inventory/listing";
import { selectListings } from "../inventory/select";
import type { Location } from "../places";
import { rideOf, stopAt } from "./allowances";
import { type Ask, legLimits } from "./ask";
import { minuteOf, type Service, type Way } from "./best";
import type { Leg, Mode } from "./journey";
import { sellersOf } from "./network";

/** The most departures that one search reads. Beyond it, the cities with the longest detours are left out. */
const MAX_DEPARTURES = 500;
/** The last leg may leave this many days after the first. */
const MAX_DAYS_LATER = 3;

type Schedule = Pick<Product, "firstDay" | "lastDay" | "weekdays" | "everyWeeks">;
type Times = Pick<Product, "startMinute" | "minutes" | "endMinute" | "zone" | "endZone">;

/** A product with its cheapest fare, whatever has been sold. */
interface Outline extends Schedule, Times, Pick<Product, "id" | "source" | "ages"> {
  pair: number;
  kind: Mode;
  fromName: string;
  fromCode: string | null;
  toName: string;
  toCode: string | null;
  price: number;
  currency: string;
  childPrice: number | null;
  infantPrice: number | null;
}

/** The fare that a party would take on one train or flight: the cheapest that suits, and a seat before standing. */
export function toService(offers: Leg[], { query }: Ask): Service | undefined {
  const party = { count: query.count ?? 1, children: query.children };
  const isStanding = ({ seat }: Leg): number => Number(seat === "standing");
  const [best] = offers
    .filter((offer) => brokenLimits(offer, legLimits(query, offer.kind)).length === 0)
    .map((offer) => ({ offer, cost: quote(offer, party).total.amount }))
    .sort((a, b) => isStanding(a.offer) - isStanding(b.offer) || a.cost - b.cost);
  if (!best) return undefined;
  const { start, end, price, source } = best.offer;
  const [departs, arrives] = [minuteOf(new Date(start)), minuteOf(new Date(end))];
  return {
    ...rideOf(best.offer),
    ...best,
    departs,
    arrives,
    price: price.amount,
    currency: price.currency,
    isSample: source === "sample",
  };
}

function filtersOf({ query, modes }: Ask): { product: SQL; fare: SQL } {
  const { trainType, exclude = [], count = 1 } = query;
  const [wanted, ...unwanted] = [trainType, ...exclude].map((type) => TRAIN_NUMBERS.get(type ?? "")?.source);
  const numbers = [
    ...(wanted ? [sql`p.code ~ ${wanted}`] : []),
    ...unwanted.flatMap((pattern) => (pattern ? sql`p.code !~ ${pattern}` : [])),
  ];
  const seats = modes.flatMap((mode) => {
    const { seat } = legLimits(query, mode);
    return seat ? sql`and (p.kind <> ${mode} or f.seat = ${seat})` : [];
  });
  const hasMoreSomeDay = sql`exists (select from ${stock} where fare_id = coalesce(f.pool_id, f.id) and units >= ${count})`;
  return {
    product: numbers.length > 0 ? sql`and (p.kind <> 'train' or ${sql.join(numbers, sql` and `)})` : sql``,
    fare: sql`${sql.join(seats, sql` `)} ${exclude.length > 0 ? sql`and f.seat not in ${exclude}` : undefined}
      and (f.units >= ${count} or ${hasMoreSomeDay})`,
  };
}

async function readOutlines(runtime: BaseRuntime, ask: Ask, pairs: Location[][], last: Day): Promise<Outline[]> {
  const { product, fare } = filtersOf(ask);
  const ids = JSON.stringify(pairs.map((pair) => pair.map(({ id }) => id)));
  // `offset 0` stops Postgres from flattening the subqueries, so it makes one index look-up for each pair, in order.
  const outlines = sql`(with ${sellersOf(runtime, ask.modes)}
    select pair.at - 1 as pair, one.* from json_array_elements(${ids}::text::json) with ordinality pair(ends, at), lateral (
      select p.* from seller, lateral (
        select p.id, p.kind, p.source, p.ages, p.first_day as "firstDay", p.last_day as "lastDay", p.weekdays,
          p.every_weeks as "everyWeeks", p.start_minute as "startMinute", p.minutes, p.end_minute as "endMinute",
          p.zone, p.end_zone as "endZone",
          p.details #>> ${`{from,name,${ask.locale}}`}::text::text[] as "fromName", p.details #>> '{from,code}' as "fromCode",
          p.details #>> ${`{to,name,${ask.locale}}`}::text::text[] as "toName", p.details #>> '{to,code}' as "toCode", fare.*
        from ${products} p, lateral (
          select f.price, f.currency, f.child_price as "childPrice", f.infant_price as "infantPrice" from ${fares} f
          where f.product_id = p.id and f.on_sale ${fare} order by f.currency, f.price limit 1) fare
        where p.kind = seller.kind and p.source = seller.source and p.on_sale
          and p.city_id = pair.ends ->> 0 and p.to_city_id = pair.ends ->> 1
          and p.first_day <= ${last} and p.last_day >= ${ask.day} and p.weekdays & ${weekdaysBetween(ask.day, last)} <> 0
          ${product} offset 0) p offset 0) one
    limit ${sql.raw(String(MAX_DEPARTURES))}) outline`;
  const rows = await runtime.db
    .select({ all: sql<Outline[] | null>`json_agg(outline)` })
    .from(outlines)
    .prepare("outlines")
    .execute();
  return rows[0]?.all ?? [];
}

function costOf(outline: Outline, { query: { count = 1, children } }: Ask): number {
  if (!children?.length) return outline.price * count;
  const { kind, ages, currency } = outline;
  const [price, childPrice, infantPrice] = [outline.price, outline.childPrice, outline.infantPrice].map((amount) =>
    amount === null ? undefined : { amount, currency },
  );
  const fare = { kind, price, childPrice, infantPrice, ages: ages ?? KINDS[kind].ages } as Leg;
  return quote(fare, { count, children }).total.amount;
}

/**
 * Returns a function that lists an outline's services up to a last day. It caches days and time zones, which are slow
 * to work out and which most outlines share.
 */
function serviceMaker(ask: Ask): (outline: Outline, pair: Location[], last: Day) => Service[] {
  const schedules = new Map<string, Day[]>();
  const midnights = new Map<string, number | undefined>();

  function daysOf(outline: Outline, last: Day): Day[] {
    const key = `${outline.firstDay} ${outline.lastDay} ${outline.weekdays} ${outline.everyWeeks} ${last}`;
    if (!schedules.has(key)) schedules.set(key, [...runningDays(outline, ask.day, last)]);
    return schedules.get(key) ?? [];
  }

  /** The minute at which a day begins, or undefined if the clocks change on that day. */
  function midnightOf(day: Day, zone: string): number | undefined {
    if (!midnights.has(day + zone)) {
      const [first = 0, next] = [0, DAY_MINUTES].map((minute) => minuteOf(instantAt(day, minute, zone)));
      midnights.set(day + zone, next === first + DAY_MINUTES ? first : undefined);
    }
    return midnights.get(day + zone);
  }

  return (outline, [start, end], last) => {
    const { id, kind, source, currency, startMinute, zone } = outline;
    const from = stopAt(kind, start?.id ?? null, outline.fromName, outline.fromCode);
    const to = stopAt(kind, end?.id ?? null, outline.toName, outline.toCode);
    return daysOf(outline, last).map((day) => {
      const midnight = midnightOf(day, zone);
      const departs = midnight === undefined ? minuteOf(instantAt(day, startMinute, zone)) : midnight + startMinute;
      const arrives = minuteOf(arrivalOf(outline, day, new Date(minutes(departs))));
      const fare = pricedOn(outline, outline, day);
      const cost = costOf(fare, ask);
      return {
        kind,
        from,
        to,
        departs,
        arrives,
        price: fare.price,
        cost,
        currency,
        isSample: source === "sample",
        outline: { id, day },
      };
    });
  };
}

export interface Timetable {
  ways(): Way[];
  /**
   * Reads these services in full, replacing each outline with its true fare and stock. Returns whether any differed.
   */
  confirm(services: Service[]): Promise<boolean>;
}

export async function readTimetable(runtime: BaseRuntime, ask: Ask, paths: Location[][]): Promise<Timetable> {
  const hopsOf = (path: Location[]): Location[][] => path.slice(1).map((_, at) => path.slice(at, at + 2));
  const keyOf = (pair: Location[]): string => pair.map(({ id }) => id).join();
  const pairs = [...new Map(paths.flatMap(hopsOf).map((pair) => [keyOf(pair), pair])).values()];
  const last = addDays(ask.day, ask.maxChanges > 0 ? MAX_DAYS_LATER : 0);
  const services = new Map(pairs.map((pair): [string, Service[]] => [keyOf(pair), []]));
  const servicesOf = serviceMaker(ask);
  for (const outline of pairs.length > 0 ? await readOutlines(runtime, ask, pairs, last) : []) {
    const pair = pairs[outline.pair] ?? [];
    const isFirstLeg = pair[0] === paths[0]?.[0];
    services.get(keyOf(pair))?.push(...servicesOf(outline, pair, isFirstLeg ? ask.day : last));
  }
  const gone = new Set<Service>();
  const hop = (pair: Location[]): Service[] => services.get(keyOf(pair))?.filter((one) => !gone.has(one)) ?? [];

  async function confirm(unsure: Service[]): Promise<boolean> {
    const ids = [...new Set(unsure.flatMap(({ outline }) => outline?.id ?? []))];
    const where = inArray(products.id, ids);
    const listings = await selectListings(runtime, { where, limit: MAX_DEPARTURES }, [ask.day, last]);
    const byId = new Map(listings.map((listing) => [listing.product.id, listing]));
    const surprises = unsure.filter((service) => {
      const { id = "", day = ask.day } = service.outline ?? {};
      const listing = byId.get(id);
      const real = listing && toService(toOffers(listing, { date: day }, ask.locale) as Leg[], ask);
      const isAsSeemed = real?.cost === service.cost && real.price === service.price;
      if (real) Object.assign(service, real);
      else gone.add(service);
      return !isAsSeemed;
    });
    return surprises.length > 0;
  }
  return { ways: () => paths.map((path) => hopsOf(path).map(hop)), confirm };
}
