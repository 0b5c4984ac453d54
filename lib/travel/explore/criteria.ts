// Turns a question as it was given into what the search needs: a known start, real days, and wishes sorted by kind.
import { AppError } from "@/lib/platform/errors";
import type { Rates } from "@/lib/platform/exchange";
import type { Money } from "@/lib/platform/money";
import { findChoice } from "@/lib/platform/text/choice";
import { addDays, type Day, dayIn, daysBetween, laterDay, weekdayOf } from "@/lib/platform/time";
import { toCriteria } from "../catalogue/criteria";
import { MAX_DAYS } from "../itinerary/wishes";
import { cityOf, findPlace, type Location } from "../places";
import { unknownPlace } from "../places/unknown";
import { type Area, areaOf, isArea } from "./regions";
import { WISHES, type WishId } from "./wishes";

export interface ExploreQuery {
  from: string;
  region?: string;
  /** The trip falls within these days. It fills a short period, unless `days` is given. */
  date?: Day;
  endDate?: Day;
  days?: number;
  count?: number;
  children?: (number | null)[];
  budget?: Money;
  /** The most hours on board, each way. */
  hours?: number;
  mode?: "train" | "high_speed" | "flight";
  wishes?: string[];
  /** Places, regions or wishes to rule out. */
  exclude?: string[];
  sort?: "cheapest" | "nearest";
  /** The ids of ideas that were seen already. */
  besides?: string[];
}

export interface ExploreCriteria {
  query: ExploreQuery;
  from: Location;
  today: Day;
  party: { count: number; children?: (number | null)[] };
  /** The days within which the trip falls. */
  first: Day;
  last: Day;
  /** The trip's length, or absent when we are to choose it. */
  days?: number;
  area?: Area;
  /** The places to choose between, if several were named. Each is priced, however well it suits. */
  rivals: Area[];
  /** The ids of known wishes, and any others as they were said. */
  wishes: string[];
  refused: { areas: Area[]; wishes: string[] };
  /** Children or elders are among the party, who are spared thin air and the barest seats and beds. */
  isGentle: boolean;
  /** Given where the budget and the prices are not all in one currency. */
  rates?: Rates;
}

/** A period longer than a public holiday only says roughly when. */
export const LONGEST_HOLIDAY = 10;
export const USUAL_LENGTHS = [3, 5, 8] as const;
/** The first day of each third of a month, and of the next. */
const THIRDS = ["01-11", "11-21", "21-01"];
const SOON_DAYS = 21;
const [FRIDAY, SATURDAY] = [5, 6];

/** Ruling out one of these words stands for a wish: "no cold" is `not_cold`. */
const OPPOSITES: Record<string, WishId> = { cold: "not_cold", 冷: "not_cold", hot: "not_hot", 热: "not_hot" };

const idOf = (wish: string): string => findChoice(WISHES, wish) ?? wish.trim();

/**
 * The length of a trip that fills a period. Undefined for a period that only says roughly when: a long one, or a third
 * of a month ("mid January").
 */
export function lengthOf(date?: Day, endDate?: Day): number | undefined {
  if (!date || !endDate) return undefined;
  const isThird = THIRDS.includes(`${date.slice(8)}-${addDays(endDate, 1).slice(8)}`);
  const days = daysBetween(date, endDate) + 1;
  return days > LONGEST_HOLIDAY || isThird ? undefined : days;
}

export function toExploreCriteria(query: ExploreQuery, now: Date): ExploreCriteria {
  const { date, endDate, count = 1, children, exclude = [] } = query;
  const start = findPlace(query.from);
  if (!start) throw unknownPlace(query.from, "from");
  const from = cityOf(start);
  if (from.kind === "country" || from.kind === "region") {
    const words = {
      zh: `${from.name.zh}范围太大，请告诉我从哪个城市出发`,
      en: `${from.name.en} is too large, so please name the city that you start from`,
    };
    throw new AppError("invalid_request", words, { field: "from" });
  }
  // Called only to validate the dates, as for any search.
  toCriteria({ kind: "tour", city: from.id, date, endDate }, now);
  const today = dayIn(now, from.zone);
  const first = laterDay(date ?? addDays(today, 1), today);
  const days = query.days ?? lengthOf(date && first, endDate);
  const area = query.region ? areaOf(query.region, from) : undefined;
  const refused = exclude.filter((word) => !Object.hasOwn(OPPOSITES, word.toLowerCase()));
  const opposites = exclude
    .filter((word) => !refused.includes(word))
    .flatMap((word) => OPPOSITES[word.toLowerCase()] ?? []);
  const wishes = [...new Set([...(query.wishes ?? []).map(idOf), ...opposites])];
  const isPlace = (word: string): boolean => !findChoice(WISHES, word) && isArea(word);
  return {
    query,
    from,
    today,
    party: { count, children },
    first,
    last: laterDay(endDate ?? date ?? addDays(today, SOON_DAYS), first),
    days: days && Math.min(days, MAX_DAYS),
    area,
    rivals: area && area.parts.length > 1 ? area.parts : [],
    wishes,
    refused: {
      areas: refused.filter(isPlace).map((name) => areaOf(name, from)),
      wishes: refused.filter((word) => !isPlace(word)).map(idOf),
    },
    isGentle: Boolean(children?.length) || wishes.includes("kids") || wishes.includes("elders"),
  };
}

/** The first day of a trip of this length: where there is a choice, the first that takes in a weekend. */
export function startOf({ first, last, today }: Pick<ExploreCriteria, "first" | "last" | "today">, days: number): Day {
  const weekday = days === 3 || days === 4 ? FRIDAY : SATURDAY;
  const earliest = laterDay(first, addDays(today, 1));
  const start = addDays(earliest, (weekday - weekdayOf(earliest) + 7) % 7);
  return addDays(start, days - 1) <= last ? start : first;
}

/** The longest way there that a trip of so many days is worth, in minutes. */
export function worthwhile(days: number): number {
  return 60 * ([2, 3.5, 5, 6, 8, 10][days - 1] ?? 24);
}
