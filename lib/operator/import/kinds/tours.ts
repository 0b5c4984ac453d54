import type { Text } from "@/lib/platform/locale";
import { daysBetween, toClock, toMinutes } from "@/lib/platform/time";
import { ASSUMED_TOUR_START } from "@/lib/travel/catalogue/describe";
import { DAY_MINUTES } from "@/lib/travel/catalogue/period";
import type { Draft } from "@/lib/travel/catalogue/product";
import { DAILY } from "@/lib/travel/catalogue/schedule";
import { looksLikeDates } from "../cells/departures";
import { daysInName, tourDays } from "../cells/lengths";
import { whole } from "../cells/numbers";
import { partsOf, programme } from "../cells/programme";
import { plain, type Reader, type Warn } from "../cells/reader";
import { placesIn, route } from "../cells/routes";
import { type Time, time } from "../cells/times";
import { asText, fareClass, list, words } from "../cells/words";
import type { Days } from "../days";
import { refusal } from "../refusal";
import { CHILDREN, FARE, pricesOf, TOUR_SUMS } from "./fares";
import { defineForm, optional, repeated, required, type ValuesOf } from "./field";
import { daysOf, SCHEDULE } from "./schedule";
import { CITY, CODE, identity, keyOf, nameReader, PER_PERSON, RATING, SUMMARY } from "./shared";

const LAST_EVENING = 18 * 60;
export const HALF_DAY = 4 * 60;
const MAX_PROGRAMME = 20_000;
const MAX_GROUP = 1000;

/** A time of day, or words such as 出发前一天通知 or 8:00机场, which are kept as they are. */
const meetingTime: Reader<{ at?: Time; note?: Text }> = (column) => {
  const [read, readWords] = [time(column), words(500)(column)];
  return (cell) => {
    const text = plain(cell);
    const hasWords = /[^\P{L}凌晨早上中下午傍晚点时分半整年月日apmht]/u.test(text) && !looksLikeDates(text);
    if (!hasWords) return { at: read(cell) };
    const [clock] = /^(?:[凌晨早上中下午傍晚]{2})? ?\d\d?:\d\d(?: ?[ap]m\b)?/.exec(text) ?? [];
    return { at: clock ? read(clock) : undefined, note: readWords(cell) };
  };
};

/** Reads a tour's minimum group: 10, 满10人成团 or "min. 10". */
const groupSize: Reader<number | undefined> = (column) => {
  const read = whole(0, MAX_GROUP)(column);
  return (cell) => {
    const text = plain(cell).replace(
      /^(?:满|最少|最低|至少|≥|min(?:imum|\.)?) ?|(?:以上|起|即可?|成团|成行|发团|\+)+$/g,
      "",
    );
    return /^(?:不限|铁定|保证|guaranteed)/.test(text) ? undefined : read(text.replace(/ ?[-~] ?\d+/, "")) || undefined;
  };
};

const FIELDS = {
  name: required(
    nameReader,
    "名称, Name, 线路, 线路名称, 团名, 旅游团, 产品名称, tour, tour name, title; 线路名, 行程名称, 路线名称, 旅游线路, 产品, trip, trip name, product, product name",
  ),
  city: {
    ...CITY,
    lesser: [["出发口岸", "集合城市", "发团城市", "departs from", "start city", "starts in", "origin", "from"]],
  },
  visits: optional(
    route,
    "途经, Visits, 目的地, 途经城市, destination, destinations; 途径, 路线, 游览城市, 目的地城市, 行程路线, route, via, places visited",
  ),
  days: optional(
    tourDays,
    "天数, Days, 行程天数, duration, length; 旅游天数, 出游天数, 时长, tour length, number of days",
  ),
  ...SCHEDULE,
  start: optional(time, "出发时间, Start time, departure time; departs, departing, departure, leaves"),
  seat: optional(fareClass(), "套餐, Option, 票种, package, class; 价格类型, 人群, price type, ticket type"),
  ...FARE,
  stock: { ...FARE.stock, lesser: [...FARE.stock.lesser, ["座位数", "人数", "seats", "capacity"]] },
  ...CHILDREN,
  ...TOUR_SUMS,
  minGroup: optional(
    groupSize,
    "成团人数, Minimum group, 最低成团人数, 最少成团人数, 最低成团, 最少人数, 成行人数, min group, min group size, minimum group size, min pax, minimum pax, min participants, minimum participants",
  ),
  meeting: optional(
    words(500),
    "集合地点, Meeting point, 集合地, 集合点, 集合地址, 上车地点, 集合时间地点, 集合时间及地点, meeting place, meeting location, pick-up point, pick-up location",
  ),
  meetingTime: optional(meetingTime, "集合时间, Meeting time, 上车时间, pick-up time"),
  programme: {
    ...repeated(
      programme,
      "行程安排, Itinerary, 每日行程, 详细行程, 行程详情, 参考行程, 简要行程, 行程简介, 日程, 日程安排, programme, program, daily itinerary, day by day",
    ),
    maxLength: MAX_PROGRAMME,
  },
  included: optional(
    words(2000),
    "费用包含, Included, 费用包括, 费用含, 包含, 包含项目, 报价包含, 团费包含, 服务标准, includes, inclusions, price includes, what's included",
  ),
  excluded: optional(
    words(2000),
    "费用不含, Not included, 费用不包含, 费用不包括, 不含, 不包含, 不含项目, 报价不含, 团费不含, 费用自理, excluded, excludes, exclusions, price excludes, what's not included",
  ),
  summary: { ...SUMMARY, lesser: [["行程特色", "线路特色", "产品特色", "行程亮点", "亮点", "highlights", "overview"]] },
  tags: optional(list, "标签, Tags, 主题, 特色, themes"),
  rating: RATING,
  code: { ...CODE, lesser: [["线路编号", "线路编码", "线路代码", "产品编码", "tour code", "trip code", "tour id"]] },
};

type Row = ValuesOf<typeof FIELDS>;

function joined(texts: (Text | undefined)[]): Text | undefined {
  const written = texts.flatMap((text) => text?.zh ?? []).join(" ");
  return written ? asText(written) : undefined;
}

/** A tour's programme and summary. A column named 行程 may hold either, and a day trip's programme needs no "D1". */
function wordsOf({ programme = [], summary, days }: Row): Pick<Draft<"tour">["details"], "programme" | "summary"> {
  const parts = programme.length > 0 ? programme.flat() : partsOf(summary?.zh ?? "").filter(({ day }) => day);
  const byDay = parts.flatMap(({ day, text }) => (day ? { day, text } : [])).sort((a, b) => a.day - b.day);
  const rest = joined(parts.filter(({ day }) => !day).map(({ text }) => text));
  if (rest && byDay.length === 0 && days && days <= 1) return { summary, programme: [{ day: 1, text: rest }] };
  return { summary: joined([summary, rest]), programme: byDay.length > 0 ? byDay : undefined };
}

/**
 * Two dates that are as far apart as the tour is long are its start and its end, and not a season of daily departures.
 */
function departuresOf(row: Row, length: number, start?: Time, warn?: Warn): Days {
  const day = row.date?.[0]?.lastDay;
  const endsOnLastDay = day && row.lastDay && daysBetween(day, row.lastDay) === Math.ceil(length) - 1;
  const days = daysOf(endsOnLastDay ? { ...row, lastDay: undefined } : row, start);
  const { firstDay, lastDay, weekdays } = days;
  if (weekdays !== DAILY.weekdays || row.weekdays) return days;
  if (length > 1 && daysBetween(firstDay, lastDay) === length - 1) {
    warn?.({
      zh: "起止日期正好是行程的天数，按只在第一天出发算；如果每天都发团，请在星期列写“每天”",
      en: 'its dates span the tour itself, so it leaves on the first alone; if it leaves on each, give "daily" as its weekdays',
    });
    return { ...days, lastDay: firstDay };
  }
  if (!row.date && lastDay === DAILY.lastDay) {
    warn?.({ zh: "没有团期，按每天都发团出售", en: "has no departure dates, and is sold as leaving every day" });
  }
  return days;
}

export const tour = defineForm({
  title: { zh: "旅游团", en: "tours" },
  fields: FIELDS,
  build(row, _, warn) {
    const { name, city, visits, days = daysInName(name.zh) } = row;
    if (!days)
      throw refusal({ zh: "不能为空，除非名称里有天数", en: "must be given, unless the name says it" }, "days");
    const { at: meetsAt, note: meetingNote } = row.meetingTime ?? {};
    const start = row.start ?? meetsAt;
    const startMinute = start?.minute ?? toMinutes(ASSUMED_TOUR_START);
    const lastEvening = days < 1 ? startMinute + HALF_DAY : (days - 1) * DAY_MINUTES + LAST_EVENING;
    // A tour ends at 18:00 on its last day, or after four hours if it is half a day. A day tour that starts later ends
    // at midnight.
    const end = days > 1 || (lastEvening > startMinute && lastEvening < DAY_MINUTES) ? lastEvening : DAY_MINUTES - 1;
    return {
      kind: "tour",
      ...identity(row.code, keyOf(name, city.id)),
      title: name,
      details: {
        ...wordsOf({ ...row, days }),
        tags: row.tags,
        route: visits?.text,
        meeting: joined([row.meeting, meetingNote]),
        startTime: row.start && toClock(row.start.minute),
        meetingTime: meetsAt && toClock(meetsAt.minute),
        included: row.included,
        excluded: row.excluded,
        minGroup: row.minGroup,
      },
      rating: row.rating,
      place: city,
      areas: visits ? [...visits.places, ...placesIn(name.zh)] : placesIn(name.zh),
      schedule: { ...departuresOf(row, days, start, warn), startMinute, minutes: end - startMinute, endMinute: end },
      ...pricesOf("tour", row, row.seat ?? PER_PERSON),
    };
  },
});
