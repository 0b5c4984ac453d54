// The offers for several trips at once: two statements for the inventory, and a counted number of providers' searches.
import { and, eq, gte, inArray, isNull, lte, or, type SQL, sql } from "drizzle-orm";
import { fares, products } from "@/db/schema/inventory";
import type { Locale } from "@/lib/platform/locale";
import { type Day, dayIn } from "@/lib/platform/time";
import { toCriteria } from "../catalogue/criteria";
import type { Offer, OfferOf } from "../catalogue/offer";
import { hasLeft } from "../catalogue/period";
import type { OfferQuery } from "../catalogue/query";
import { runsOn, weekdaysBetween } from "../catalogue/schedule";
import { TRAIN_NUMBERS } from "../inventory/limits";
import { type Listing, toOffers } from "../inventory/listing";
import { type Answer, askProviders } from "../inventory/live";
import { onSale } from "../inventory/on-sale";
import { withSeasons } from "../inventory/seasons";
import { selectListings } from "../inventory/select";
import type { Location } from "../places";
import { providersOf } from "../providers";
import type { TravelRuntime } from "../runtime";
import type { ExploreCriteria } from "./criteria";
import { journeysAllowed, liveMode } from "./reach";

/** The most searches that one question makes of providers: there, back and a hotel for four places. */
export const MAX_LIVE_SEARCHES = 12;
/** How many products are read for each sort of journey between two cities, and for each grade of hotel in a city. */
const BEST_FEW = 3;
const MAX_LISTINGS = 1000;
const [EARLY, AFTERNOON] = [6 * 60 + 30, 13 * 60];
export const DECENT_STARS = 3;

/** The state of one question, shared by its retries, so that they stay within one budget of providers' searches. */
export interface Exploration {
  runtime: TravelRuntime;
  locale: Locale;
  signal?: AbortSignal;
  searchesLeft: number;
  /** What providers have said so far. */
  answers: Answer[];
  /** How many trips were priced. `isCutShort` says that others were skipped because the searches ran out. */
  priced: number;
  isCutShort?: boolean;
}

export interface Leg {
  from: Location;
  to: Location;
  date: Day;
}

export interface Market {
  journeys(leg: Leg): Promise<OfferOf<"train" | "flight">[]>;
  rooms(city: Location, date: Day, endDate: Day): Promise<OfferOf<"hotel">[]>;
}

/**
 * Whether a departure leaves the day free for the place: in the morning on the way out, in the afternoon on the way
 * home.
 */
export const isWellTimed = (minute: number, isHome: boolean): boolean =>
  isHome ? minute >= AFTERNOON : minute >= EARLY && minute < AFTERNOON;

/** How many searches of providers a trip over these legs takes, at most. */
export function searchesFor({ runtime }: Exploration, criteria: ExploreCriteria, legs: Leg[]): number {
  const hasHotels = providersOf(runtime.config).some(({ kind }) => kind === "hotel");
  const stays = legs.filter(({ date }, at) => hasHotels && date < (legs[at + 1]?.date ?? date));
  return legs.filter(({ from, to }) => liveMode(runtime, criteria, from, to)).length + stays.length;
}

/** The ids of the first few products of each group. */
function bestFew(where: SQL | undefined, groups: SQL, order: SQL): SQL {
  const rank = sql`row_number() over (partition by ${groups} order by ${order}, ${products.id})`;
  const ranked = sql`select ${products.id} as id, ${rank} as rank from ${products} where ${where}`;
  return sql`${products.id} = any(array(select ranked.id from (${ranked}) ranked where ranked.rank <= ${BEST_FEW}))`;
}

const runsOnDay = (day: Day): SQL =>
  sql`${day}::date between ${products.firstDay} and ${products.lastDay} and ${products.weekdays} & ${weekdaysBetween(day, day)} <> 0`;

function storedJourneys(
  { runtime }: Exploration,
  criteria: ExploreCriteria,
  legs: Leg[],
  period: [Day, Day],
): Promise<Listing[]> {
  const { from, party, today } = criteria;
  const isLeg = ({ from, to, date }: Leg): SQL | undefined =>
    and(eq(products.cityId, from.id), eq(products.toCityId, to.id), runsOnDay(date));
  const ends = [...new Set(legs.map(({ to }) => to.id))];
  const starts = [...new Set(legs.map(({ from }) => from.id))];
  const where = and(
    journeysAllowed(runtime, criteria),
    inArray(products.toCityId, ends),
    inArray(products.cityId, starts),
    or(...legs.map(isLeg)),
  );
  const isFast = sql`${products.kind} = 'train' and ${products.code} ~ ${TRAIN_NUMBERS.get("high_speed")?.source}`;
  const groups = sql`${products.cityId}, ${products.toCityId}, ${products.kind}, ${isFast}`;
  const minute = products.startMinute;
  const isTimely = sql`case when ${products.toCityId} = ${from.id} then ${minute} >= ${AFTERNOON} else ${minute} >= ${EARLY} and ${minute} < ${AFTERNOON} end`;
  const price = sql`(select min(${fares.price}) from ${fares} where ${fares.productId} = ${products.id} and ${fares.onSale} and ${fares.units} >= ${party.count})`;
  // For today all departures are read, since the best few may have left.
  const few = period[0] === today ? where : bestFew(where, groups, sql`${isTimely} desc, ${price}`);
  return selectListings(runtime, { where: few, limit: MAX_LISTINGS }, period);
}

async function storedHotels(
  { runtime }: Exploration,
  cities: string[],
  [date, endDate]: [Day, Day],
): Promise<Listing[]> {
  if (date === endDate) return [];
  const where = and(
    onSale(runtime, "hotel"),
    isNull(products.toCityId),
    inArray(products.cityId, cities),
    lte(products.firstDay, endDate),
    gte(products.lastDay, date),
  );
  const groups = sql`${products.cityId}, coalesce((${products.details} ->> 'stars')::int, 0) >= ${DECENT_STARS}`;
  const price = sql`(select min(${fares.price}) from ${fares} where ${fares.productId} = ${products.id} and ${fares.onSale})`;
  // A hotel's seasons are products of their own, and a stay is listed under the one in which it begins.
  const order = sql`${runsOnDay(date)} desc, ${price}`;
  const listings = await selectListings(runtime, { where: bestFew(where, groups, order), limit: MAX_LISTINGS }, [
    date,
    endDate,
  ]);
  return withSeasons(runtime, listings, { date, endDate });
}

export async function openMarket(exploration: Exploration, criteria: ExploreCriteria, legs: Leg[]): Promise<Market> {
  const { runtime, locale, signal } = exploration;
  const now = runtime.now();
  const days = legs.map(({ date }) => date).sort();
  const period: [Day, Day] = [days[0] ?? criteria.first, days.at(-1) ?? criteria.first];
  const cities = [...new Set(legs.map(({ to }) => to.id))].filter((id) => id !== criteria.from.id);
  const [journeys, hotels] = await Promise.all([
    storedJourneys(exploration, criteria, legs, period),
    storedHotels(exploration, cities, period),
  ]);

  async function live(query: OfferQuery, zoneOf: Location): Promise<Offer[]> {
    const isServed = providersOf(runtime.config).some(({ kind }) => kind === query.kind);
    if (!isServed || (query.date ?? "") < dayIn(now, zoneOf.zone)) return [];
    const answers = await askProviders(runtime, toCriteria({ ...query, ...criteria.party }, now), locale, signal);
    exploration.answers.push(...answers);
    return answers.flatMap(({ quoted }) => quoted.flatMap(({ offers }) => offers));
  }

  return {
    async journeys({ from, to, date }) {
      const kind = liveMode(runtime, criteria, from, to);
      const stored = journeys
        .filter(({ product }) => product.cityId === from.id && product.toCityId === to.id)
        .filter(({ product }) => runsOn(product, date) && !hasLeft(product, date, now))
        .flatMap((listing) => toOffers(listing, { date }, locale));
      const offers = [...stored, ...(kind ? await live({ kind, from: from.id, to: to.id, date }, from) : [])];
      return offers.filter((offer) => offer.kind === "train" || offer.kind === "flight");
    },
    async rooms(city, date, endDate) {
      const stored = hotels
        .filter(({ product }) => product.cityId === city.id && runsOn(product, date))
        .flatMap((listing) => toOffers(listing, { date, endDate }, locale));
      const offers = [...stored, ...(await live({ kind: "hotel", city: city.id, date, endDate }, city))];
      return offers.filter((offer) => offer.kind === "hotel");
    },
  };
}
