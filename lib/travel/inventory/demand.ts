// Prices by day. The sample stores one price for each fare: its flights vary from that with simulated demand, while its
// trains, like China's, keep to a fixed tariff.
import type { DayPrices } from "@/db/schema/inventory";
import { holidayOn } from "@/lib/platform/calendar/holidays";
import { chance } from "@/lib/platform/chance";
import { addDays, type Day, weekdayOf } from "@/lib/platform/time";
import type { FareRow, Product } from "../catalogue/product";

/** The price factor of each weekday, from Monday. */
const BY_WEEKDAY = [1, 0.86, 0.88, 0.96, 1.16, 0.94, 1.12];
/** Everyone leaves as a holiday begins, and comes home as it ends. */
const [HOLIDAY_RUSH, HOLIDAY] = [1.6, 1.3];
/** The fraction by which a flight's price may differ, either way, from its day's level. */
const SPREAD = 0.06;
/** Prices are rounded to ten yuan. */
const STEP = 1000;

const MAX_KEPT_DAYS = 2000;
const levels = new Map<Day, number>();

function demandOn(day: Day): number {
  const holiday = holidayOn(day);
  if (holiday) return day === holiday.first || day === holiday.last ? HOLIDAY_RUSH : HOLIDAY;
  return holidayOn(addDays(day, 1)) ? HOLIDAY_RUSH : (BY_WEEKDAY[weekdayOf(day) - 1] ?? 1);
}

function levelOn(day: Day): number {
  const level = levels.get(day) ?? demandOn(day);
  if (levels.size >= MAX_KEPT_DAYS) levels.clear();
  levels.set(day, level);
  return level;
}

export interface Priced extends Pick<FareRow, "price" | "childPrice" | "infantPrice" | "currency"> {
  /** The prices of the days that the operator has priced separately. */
  prices?: Record<Day, DayPrices> | null;
}

/** A fare with the prices that apply on one day. */
export function pricedOn<Fare extends Priced>(
  { id, kind, source }: Pick<Product, "id" | "kind" | "source">,
  fare: Fare,
  day: Day,
): Fare {
  const own = fare.prices?.[day];
  if (own?.currency === fare.currency) return { ...fare, ...own };
  if (source !== "sample" || kind !== "flight") return fare;
  const factor = levelOn(day) * (1 + SPREAD * (2 * chance(id + day) - 1));
  const moved = (amount: number): number => Math.round((amount * factor) / STEP) * STEP;
  const { price, childPrice, infantPrice } = fare;
  return {
    ...fare,
    price: moved(price),
    childPrice: childPrice && moved(childPrice),
    infantPrice: infantPrice && moved(infantPrice),
  };
}
