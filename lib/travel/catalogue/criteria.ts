// Turns a query as it was given into what a search needs: known places, real days and keywords.
import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { type Keyword, readWish } from "@/lib/platform/search/keywords";
import {
  addDays,
  clockOf,
  type Day,
  DEFAULT_ZONE,
  dayOf,
  formatDay,
  inZone,
  laterDay,
  toClock,
  toMinutes,
} from "@/lib/platform/time";
import { cityOf, findPlace, type Location } from "../places";
import { unknownPlace } from "../places/unknown";
import { KINDS } from "./kinds";
import type { Stay } from "./kinds/kind";
import type { Period } from "./offer-id";
import { DAY_MINUTES, lengthOfStay } from "./period";
import type { OfferQuery } from "./query";

/** How far a search with no date looks. */
export const HORIZON_DAYS = 366;
const LAST_DAY = "9000-01-01";

export interface Criteria {
  query: OfferQuery;
  from?: Location;
  to?: Location;
  city?: Location;
  /** The first and last days on which an offer may start. */
  first: Day;
  last: Day;
  /** The period, for the kinds that are sold by the day. */
  stay?: Period;
  keywords: Keyword[];
  /** The keywords only rank the results, and exclude nothing. */
  anyWords?: boolean;
  /** The same wish as text, for search by meaning. */
  wish: string;
  now: Date;
  today: Day;
}

function invalid(field: string, words: Text): AppError {
  return new AppError("invalid_request", words, { field });
}

function locate(query: OfferQuery, field: "from" | "to" | "city"): Location | undefined {
  const name = query[field];
  if (name === undefined) return undefined;
  const place = findPlace(name);
  if (!place) throw unknownPlace(name, field);
  return place;
}

export function toCriteria(given: OfferQuery, now: Date): Criteria {
  const [from, to, city] = [locate(given, "from"), locate(given, "to"), locate(given, "city")];
  if (from && to && cityOf(from).id === cityOf(to).id) {
    const { zh, en } = cityOf(to).name;
    throw invalid("to", { zh: `出发地和目的地都是${zh}`, en: `The journey starts and ends in ${en}` });
  }
  const localNow = inZone(now, (from ?? city)?.zone ?? DEFAULT_ZONE);
  const today = dayOf(localNow);
  const { stay } = KINDS[given.kind];
  checkDays(given, today, stay);

  const { wanted, plain, avoided } = readWish(given.query ?? "");
  const query = avoided.length > 0 ? { ...given, exclude: [...(given.exclude ?? []), ...avoided] } : given;
  const common = { from, to, city, keywords: wanted, wish: plain, now, today };
  if (stay) {
    const period = periodOfStay(stay, query, localNow);
    // `days` is dropped: the period already has the length, and an end date wins over a number of days.
    return { ...common, query: { ...query, days: undefined }, first: period.date, last: period.date, stay: period };
  }
  const last = query.endDate ?? query.date ?? addDays(today, HORIZON_DAYS);
  return { ...common, query, first: laterDay(query.date ?? today, today), last };
}

function checkDays({ date, endDate }: OfferQuery, today: Day, stay?: Stay): void {
  if (date && endDate && endDate < date) {
    throw invalid("endDate", { zh: "结束日期早于开始日期", en: "The end date is before the start date" });
  }
  // A range to look in, such as this month, may have begun already.
  const [field, day] = date && (stay || !endDate) ? ["date", date] : [date ? "date" : "endDate", endDate];
  if (day && day < today) {
    const [zh, en] = [formatDay(day, "zh", today), formatDay(day, "en", today)];
    throw invalid(field, { zh: `${zh}已经过去了`, en: `${en} is in the past` });
  }
  if ((endDate ?? date ?? today) > LAST_DAY) {
    throw invalid("date", { zh: "这个日期太远了", en: "That date is too far ahead" });
  }
}

function periodOfStay(stay: Stay, query: OfferQuery, localNow: string): Period {
  const date = query.date ?? dayOf(localNow);
  const endDate = query.endDate ?? addDays(date, (query.days ?? stay.defaultDays) - Number(stay.includesLastDay));
  if (endDate === date && !stay.allowsSameDay) {
    throw invalid("endDate", { zh: "退房日期须晚于入住日期", en: "Check-out must be after the day of check-in" });
  }
  if (lengthOfStay(stay, { date, endDate }) > stay.maxDays) {
    const words = { zh: `一次最多可订${stay.maxDays}天`, en: `At most ${stay.maxDays} days can be booked at once` };
    throw invalid("endDate", words);
  }
  if (!stay.startsOnRequest) return { date, endDate };
  if (date !== dayOf(localNow)) return { date, endDate, time: query.departAfter };
  const nextHour = Math.min((Number(clockOf(localNow).slice(0, 2)) + 1) * 60, DAY_MINUTES - 1);
  return { date, endDate, time: toClock(Math.max(nextHour, toMinutes(query.departAfter ?? "00:00"))) };
}
