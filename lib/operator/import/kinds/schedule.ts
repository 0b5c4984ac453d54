// The days that a row runs on. A row that lists several dates, or has a weekend price, becomes several variants, each a
// fare.
import { addDays, type Day, earlierDay, laterDay } from "@/lib/platform/time";
import { DAILY, runningDays, weekdayBits } from "@/lib/travel/catalogue/schedule";
import { sumOrNone } from "../cells/add-ons";
import { departures, oneDay, type Run, weeklyDepartures } from "../cells/departures";
import type { Basis } from "../cells/price-bases";
import { type Sum, sumPer } from "../cells/prices";
import type { Reader, Warn } from "../cells/reader";
import type { Time } from "../cells/times";
import { weekdaysNamedIn } from "../cells/weekdays";
import { type Days, isDated } from "../days";
import { refusal } from "../refusal";
import { PRICE } from "./fares";
import { optional, type ValuesOf } from "./field";

export const SCHEDULE = {
  date: optional(
    departures,
    "日期, Date, 出发日期, 发车日期, 乘车日期, 起飞日期, 航班日期, 演出日期, 入住日期, 团期, 发团日期, 出团日期, departure date, departure dates, travel date, show date; 出团时间, 发团时间, 出团日, 出发日, 发班日期, 开班日期, 出行日期, 出游日期, 适用日期, 出发团期, 团期安排, 发团计划, dates, departures, tour date, tour dates, travel dates, start dates",
  ),
  weekdays: optional(
    weeklyDepartures,
    "星期, Weekdays, 班期, 开行日, 运行日, 周几, 每周, 发团日, 停运日, weekday, days of week, day of week, runs on, operating days, frequency, days off; 发团班期, 发班, departure days",
  ),
  firstDay: optional(oneDay, "开始日期, First day, 起始日期, 生效日期, 有效期起, start date, valid from, from date"),
  lastDay: optional(oneDay, "结束日期, Last day, 截止日期, 有效期至, 有效期止, end date, valid to, valid until, until"),
};

export type Scheduled = ValuesOf<typeof SCHEDULE>;

const FRIDAY_AND_SATURDAY = weekdayBits([5, 6]);

/** A sum, with the weekdays that its header names. */
type Rate = Sum & { weekdays?: number };

function rate<Read extends Sum | undefined>(reader: Reader<Read>): Reader<Read | Rate> {
  return (column) => {
    const [read, weekdays] = [reader(column), weekdaysNamedIn(column.header)];
    return (cell, warn) => {
      const sum = read(cell, warn);
      return sum && weekdays ? { ...sum, weekdays } : sum;
    };
  };
}

/** The price fields of kinds that are priced by the day or night. */
export function rateFields(...per: Basis[]) {
  return {
    price: { ...PRICE.price, read: rate(sumPer(...per)) },
    weekendPrice: optional(rate(sumOrNone(...per)), "周末价, Weekend price"),
  };
}

function hasADay(days: Days): boolean {
  return !runningDays(days, days.firstDay, addDays(days.firstDay, 6)).next().done;
}

function narrowed(days: Days, run: Run = {}): Days {
  return {
    ...days,
    firstDay: run.firstDay ? laterDay(days.firstDay, run.firstDay) : days.firstDay,
    lastDay: run.lastDay ? earlierDay(days.lastDay, run.lastDay) : days.lastDay,
    weekdays: days.weekdays & (run.weekdays ?? DAILY.weekdays),
  };
}

function onlyDayOf(run?: Run): Day | undefined {
  return run?.firstDay === run?.lastDay ? run?.firstDay : undefined;
}

/**
 * The days of one variant of a row: one date, or some weekdays between two. The date may be in the start time's cell.
 */
export function daysOf(row: Scheduled, start?: Time): Days {
  const { date: [dates] = [], weekdays: [weekly] = [], firstDay, lastDay } = row;
  const day = onlyDayOf(dates) ?? onlyDayOf(weekly) ?? (dates ? undefined : start?.day);
  const isOtherDay = start?.day ? start.day !== day : start?.monthDays?.includes(day?.slice(5) ?? "") === false;
  if (start?.daysLater || isOtherDay) {
    throw refusal({ zh: "不在该行的日期当天", en: "is not on the row's date" }, "start");
  }
  if (day && (firstDay || lastDay)) {
    throw refusal({ zh: "不能与开始、结束日期同时填写", en: "cannot go with a first or last day" }, "date");
  }
  const bounds = { ...DAILY, firstDay: day ?? firstDay ?? DAILY.firstDay, lastDay: day ?? lastDay ?? DAILY.lastDay };
  if (bounds.firstDay > bounds.lastDay) throw refusal({ zh: "早于开始日期", en: "is before the first day" }, "lastDay");
  if (!weekly && (day || !dates)) return bounds;
  const days = narrowed(narrowed(bounds, dates), weekly);
  if (!hasADay(days)) {
    throw refusal({ zh: "与该行的日期不符", en: "does not fit the row's dates" }, weekly ? "weekdays" : "date");
  }
  return day ? bounds : days;
}

type Row = Partial<Scheduled> & { price?: Rate; weekendPrice?: Rate };

/** A row's variants: one copy for each of its dates or ranges, and for each of its weekday and weekend prices. */
export function variantsOf(row: Row, warn?: Warn): Row[] {
  return byRun(row, "date")
    .flatMap((variant) => byRun(variant, "weekdays"))
    .flatMap((variant) => byPrice(variant, warn));
}

function byRun(row: Row, field: "date" | "weekdays"): Row[] {
  const runs = row[field];
  // A sight's weekdays are a number.
  if (!Array.isArray(runs) || (runs.length === 1 && !runs[0]?.isMonthly)) return [row];
  if (!runs[0]?.isMonthly) return runs.map((run) => ({ ...row, [field]: [run] }));
  const bounds = narrowed(DAILY, { firstDay: row.firstDay, lastDay: row.lastDay });
  const within = runs.filter((run) => hasADay(narrowed(bounds, run)));
  if (within.length === 0) throw refusal({ zh: "与该行的日期不符", en: "does not fit the row's dates" }, field);
  return within.map((run) => ({ ...row, [field]: [run], firstDay: undefined, lastDay: undefined }));
}

function byPrice(row: Row, warn?: Warn): Row[] {
  const { price, weekendPrice } = row;
  if (!price || !weekendPrice) return [row];
  const named = weekendPrice.weekdays ?? (price.weekdays && DAILY.weekdays & ~price.weekdays);
  if (!named) {
    warn?.({
      zh: "周末价按周五和周六算；如果不是，请在表头写明，如“周末价(周六日)”",
      en: 'the weekend price is taken for Friday and Saturday; name other days in the header, as "Weekend price (Sat, Sun)"',
    });
  }
  const weekend = named || FRIDAY_AND_SATURDAY;
  const all = daysOf(row as Scheduled);
  return [
    { price, days: narrowed(all, { weekdays: DAILY.weekdays & ~weekend }) },
    {
      price: {
        ...weekendPrice,
        currency: weekendPrice.currency ?? price.currency,
        sign: weekendPrice.sign ?? price.sign,
      },
      days: narrowed(all, { weekdays: weekend }),
    },
  ]
    .filter(({ days }) => hasADay(days))
    .map(({ price, days }) => {
      const date = [isDated(days) ? all : days];
      return { ...row, price, date, weekdays: undefined, firstDay: undefined, lastDay: undefined };
    });
}
