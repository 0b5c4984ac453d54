// The desk's list of departures: who leaves or arrives on each day of a week. The sample is left out.
import { and, asc, between, desc, eq, gt, gte, inArray, lte, min, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { canceledDepartures } from "@/db/schema/departures";
import { fares, products } from "@/db/schema/inventory";
import { orders, sales } from "@/db/schema/orders";
import { contains, DayRange, SearchWords } from "@/lib/platform/listing";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { addDays, type Clock, type Day, dayIn, toClock } from "@/lib/platform/time";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { type Account, dueOf, readAccounts } from "@/lib/travel/booking/ledger";
import { changeOf, type OrderRow, placesOf } from "@/lib/travel/booking/row";
import { type Level, leftOn, readStock } from "@/lib/travel/booking/stock";
import { ASSUMED_TOUR_START } from "@/lib/travel/catalogue/describe";
import { type DetailsOf, KINDS } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type Product, poolOf } from "@/lib/travel/catalogue/product";
import { runsOn, weekdaysBetween } from "@/lib/travel/catalogue/schedule";
import { IS_OWN } from "../desk/products";
import { departureId, faresOn, itemsOn, ordersWith, poolsOf, productOn, readServices, type Service } from "./service";

const DAYS = 7;
/** The most products without bookings that are listed, since a timetable may have thousands. */
const MOST_UNBOOKED = 200;
const OUTINGS: OfferKind[] = ["tour", "concert", "train", "flight"];

export const DepartureQuery = DayRange.omit({ to: true }).extend({
  /** Part of a code or a title. */
  q: SearchWords,
  kind: z.enum(products.kind.enumValues).optional(),
});
export type DepartureQuery = z.infer<typeof DepartureQuery>;

/** One service on one day. For a hotel, a car or insurance, it stands for the bookings that start on the day. */
export interface Departure {
  id: string;
  /** The product that sells the day. */
  productId: string;
  day: Day;
  kind: OfferKind;
  code: string;
  title: string;
  /** Absent for a stay, and for a tour whose seller gives no time. */
  startsAt?: Clock;
  state: "open" | "closed" | "paused" | "canceled";
  /** These three count people, or else rooms or cars. */
  sold: number;
  held: number;
  left: number;
  /** The fewest people with whom a tour runs. Only `sold` counts towards it. */
  minGroup?: number;
  /** What is still owed on its confirmed orders, their other items included. One sum for each currency. */
  due: Money[];
}

export interface Week {
  today: Day;
  /** In order, each with its departures by time. */
  days: { day: Day; departures: Departure[] }[];
  /** True if some departures without bookings were left out of a long list. */
  isCut: boolean;
  /** The first later day on which anything is booked. */
  next?: Day;
}

export async function listDepartures(runtime: BaseRuntime, query: DepartureQuery, locale: Locale): Promise<Week> {
  const { db } = runtime;
  await expireHolds(runtime);
  const today = dayIn(runtime.now(), query.timeZone);
  const days = Array.from({ length: DAYS }, (_, at) => addDays(query.from ?? today, at));
  const [first = today, last = today] = [days[0], days.at(-1)];
  const fits = and(IS_OWN, query.kind && eq(products.kind, query.kind), query.q ? isNamed(query.q) : undefined);

  const booked = await db
    .selectDistinct({ id: products.id })
    .from(sales)
    .innerJoin(fares, eq(fares.id, sales.fareId))
    .innerJoin(products, eq(products.id, fares.productId))
    .where(and(between(sales.day, first, last), eq(products.source, "operator")));
  const canceled = await db
    .select({ id: canceledDepartures.productId })
    .from(canceledDepartures)
    .where(between(canceledDepartures.day, first, last));
  const isRunning = and(
    eq(products.onSale, true),
    lte(products.firstDay, last),
    gte(products.lastDay, first),
    sql`${products.weekdays} & ${weekdaysBetween(first, last)} <> 0`,
  );
  const running = await db
    .select({ id: products.id })
    .from(products)
    .where(and(fits, inArray(products.kind, OUTINGS), isRunning))
    .orderBy(desc(eq(products.kind, "tour")), asc(products.code))
    .limit(MOST_UNBOOKED + 1);

  const ids = [...booked, ...canceled, ...running.slice(0, MOST_UNBOOKED)].map(({ id }) => id);
  const services = (await readServices(db, ids)).filter((service) =>
    service.products.some((one) => isWanted(one, query)),
  );
  const describe = await readDepartures(db, services, first, last, locale);
  const isListed = (service: Service, { day, kind, sold, held, state }: Departure): boolean =>
    sold + held > 0 || state === "canceled" || (OUTINGS.includes(kind) && faresOn(service, day).length > 0);
  return {
    today,
    days: days.map((day) => ({
      day,
      departures: services
        .flatMap((service) => [describe(service, day)].filter((one) => isListed(service, one)))
        .sort((a, b) => (a.startsAt ?? "").localeCompare(b.startsAt ?? "") || a.code.localeCompare(b.code)),
    })),
    isCut: running.length > MOST_UNBOOKED,
    next: await nextBooked(db, fits, last),
  };
}

export function isNamed(words: string): SQL {
  return contains(
    sql`concat_ws(e'\\n', ${products.code}, ${products.title} ->> 'zh', ${products.title} ->> 'en')`,
    words,
  );
}

function isWanted({ kind, code, title }: Product, query: DepartureQuery): boolean {
  const words = query.q?.toLowerCase() ?? "";
  return (query.kind ?? kind) === kind && [code, title.zh, title.en].some((text) => text.toLowerCase().includes(words));
}

async function nextBooked(db: Database, fits: SQL | undefined, after: Day): Promise<Day | undefined> {
  const [found] = await db
    .select({ day: min(sales.day) })
    .from(sales)
    .innerJoin(orders, eq(orders.id, sales.orderId))
    .innerJoin(fares, eq(fares.id, sales.fareId))
    .innerJoin(products, eq(products.id, fares.productId))
    .where(and(fits, gt(sales.day, after), eq(orders.status, "confirmed")));
  return found?.day ?? undefined;
}

/** Reads all that is needed to describe these services on any day from `first` to `last`. */
export async function readDepartures(
  db: Database,
  services: Service[],
  first: Day,
  last: Day,
  locale: Locale,
): Promise<(service: Service, day: Day) => Departure> {
  const pools = services.flatMap(poolsOf);
  const levels = new Map((await readStock(db, pools, first, last)).map((level) => [level.poolId + level.day, level]));
  const rows = await ordersWith(db, pools, first, last);
  const accountOf = await readAccounts(db, rows);
  const canceled = await db
    .select()
    .from(canceledDepartures)
    .where(between(canceledDepartures.day, first, last));
  const byId = new Map(rows.map((row) => [row.id, row]));

  return (service, day) => {
    const product = productOn(service, day);
    const levelOf = (poolId: string): Level | undefined => levels.get(poolId + day);
    const placesIn = (row?: OrderRow): number => (row ? itemsOn(row, service, day).flatMap(placesOf).length : 0);
    const isSold = poolsOf(service).some((pool) => levelOf(pool)?.sold);
    const booked = isSold ? rows.filter((row) => itemsOn(row, service, day).length > 0) : [];
    const confirmed = booked.filter(({ status }) => status !== "held");
    // A held change of an order takes only the places that it adds to the old order's.
    const heldBy = (row: OrderRow): number =>
      Math.max(0, placesIn(row) - placesIn(byId.get(changeOf(row)?.orderId ?? "")));

    const selling = faresOn(service, day);
    const isClosed = selling.every((fare) => levelOf(poolOf(fare))?.isClosed);
    const wasCanceled =
      poolsOf(service).every((pool) => levelOf(pool)?.isClosed) &&
      canceled.some((one) => one.day === day && service.products.some(({ id }) => id === one.productId));
    const whyShut = wasCanceled ? "canceled" : selling.length === 0 ? "paused" : "closed";
    return {
      id: departureId(product, day),
      productId: product.id,
      day,
      kind: product.kind,
      code: product.code,
      title: product.title[locale],
      startsAt: runsOn(product, day) ? startOf(product) : undefined,
      state: isClosed ? whyShut : "open",
      sold: sum(confirmed.map(placesIn)),
      held: sum(booked.filter(({ status }) => status === "held").map(heldBy)),
      left: sum(selling.map((fare) => leftOn(levelOf(poolOf(fare)), fare.units))),
      minGroup: tourOf(product)?.minGroup,
      due: byCurrency(confirmed.map((row) => dueOn(row, accountOf(row)))),
    };
  };
}

export const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

export const dueOn = ({ currency }: OrderRow, account: Account): Money => ({ amount: dueOf(account), currency });

/** Adds up the positive sums, with one total for each currency. */
export function byCurrency(sums: Money[]): Money[] {
  const totals = new Map<string, number>();
  for (const { amount, currency } of sums) if (amount > 0) totals.set(currency, amount + (totals.get(currency) ?? 0));
  return [...totals].map(([currency, amount]) => ({ amount, currency }));
}

export const tourOf = ({ kind, details }: Product): DetailsOf<"tour"> | undefined =>
  kind === "tour" ? (details as DetailsOf<"tour">) : undefined;

function startOf(product: Product): Clock | undefined {
  const [clock, tour] = [toClock(product.startMinute), tourOf(product)];
  if (KINDS[product.kind].stay) return undefined;
  return tour && clock === ASSUMED_TOUR_START ? (tour.startTime ?? tour.meetingTime) : clock;
}
