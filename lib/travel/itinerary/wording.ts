import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import type { Assumption, Entry, Hardship, Itinerary, LeftOut, NoTrip, Own, Style } from "./itinerary";
import { PART_BUDGETS, type PartBudget, type Wishes } from "./wishes";

export const STYLES: Record<Style, Text> = {
  cheapest: { zh: "最省钱", en: "Cheapest" },
  comfortable: { zh: "最舒适", en: "Most comfortable" },
  most_to_see: { zh: "玩得最多", en: "Most to see" },
};

/** A trip's name. A style ranks the trips of one reply against each other, so a revised trip has none. */
export function styleName({ style, revises }: Pick<Itinerary, "style" | "revises">, locale: Locale): string {
  return (revises ? { zh: "调整后的方案", en: "Revised trip" } : STYLES[style])[locale];
}

const HARDSHIPS: Record<Hardship, Text> = {
  hostel: { zh: "青年旅舍", en: "a hostel" },
  hard_sleeper: { zh: "硬卧", en: "a hard sleeper" },
  hard_seat: { zh: "硬座", en: "a hard seat" },
  red_eye: { zh: "夜间班次", en: "a red-eye" },
};

const OWN: Record<Own, (what: string) => Text> = {
  chosen: (what) => ({
    zh: `由你自行安排，不计入总价：${what}。`,
    en: `Yours to arrange, and not in the total: ${what}.`,
  }),
  unsold: (what) => ({
    zh: `没有找到在售的，需要你自行安排，不计入总价：${what}。`,
    en: `I found none on sale, so this is yours to arrange, and not in the total: ${what}.`,
  }),
};

/** What must be said of these entries wherever they show: what is not bought here, and what is hard on the party. */
export function cautionsOf(entries: Entry[], locale: Locale): string[] {
  const join = (items: string[]): string => [...new Set(items)].join({ zh: "、", en: "; " }[locale]);
  const own = (["chosen", "unsold"] as const).flatMap((why) => {
    const titles = entries.filter((entry) => entry.own === why).map(({ title }) => title);
    return titles.length > 0 ? OWN[why](join(titles))[locale] : [];
  });
  const rough = entries.flatMap(({ kind, title, offer, rough = [] }) => {
    const name = kind === "hotel" ? offer?.title : offer?.code;
    const what = rough.map((one) => HARDSHIPS[one][locale]);
    if (what.length === 0) return [];
    return { zh: `${name ?? title}是${what.join("、")}`, en: `${name ?? title} is ${what.join(" and ")}` }[locale];
  });
  const warning = {
    zh: `${join(rough)}，对小孩或体弱的人比较辛苦，但没有别的选择能满足你的条件。`,
    en: `${join(rough)}. That is hard on small children or anyone frail, but nothing else fits what you asked for.`,
  };
  return rough.length > 0 ? [...own, warning[locale]] : own;
}

const PART_NAMES: Record<PartBudget, Text> = {
  hotelBudget: { zh: "住宿", en: "hotels" },
  transportBudget: { zh: "交通", en: "transport" },
  sightsBudget: { zh: "门票", en: "sights" },
};

export const ASSUMPTIONS: Record<Assumption, Text> = {
  sight_hours: {
    zh: "部分景点没有开放时间，按每天 9:00–17:00 安排，出发前请核实",
    en: "Some sights list no hours, so 9:00 to 17:00 daily is assumed; check before you go",
  },
  sight_location: {
    zh: "部分景点没有坐标，路程按名称或所在区县估算",
    en: "Some sights have no coordinates, so the way there is judged from their name or district",
  },
  sight_price: {
    zh: "部分景点来自维基导游，门票价格不详，每处按一个半小时安排",
    en: "Some sights come from Wikivoyage: their prices are not known, and each is given an hour and a half",
  },
  show_price: {
    zh: "演出的票价未公布，没有计入总价和预算",
    en: "The show's price is not given, so it is outside the total and any budget",
  },
  show_length: {
    zh: "演出没有结束时间，按两个半小时安排",
    en: "A show that lists no end is given two and a half hours",
  },
  visit_length: {
    zh: "建议游玩一天以上的景点，压缩在一天之内",
    en: "A sight that is advised for more than a day is fitted into one",
  },
  meal_inside: { zh: "一日游和全天景点的用餐在游览途中解决", en: "On a tour or an all-day visit, you eat during it" },
  hotel_location: {
    zh: "酒店没有坐标，按地址所在的区县或市中心估算",
    en: "The hotel has no coordinates, so it is placed in its district or the city centre",
  },
  travel_times: { zh: "市内路程的时间按距离估算", en: "Times between places are estimated from the distance" },
  no_forecast: { zh: "部分日期没有天气预报，按不下雨安排", en: "Days with no forecast are planned as dry" },
  no_sights: {
    zh: "有的城市没有景点资料，留作自由活动",
    en: "No sights are listed for a city on this trip, so the time there is left free",
  },
  left_luggage: {
    zh: "入住前行李寄存在酒店，退房后随身携带或就近寄存",
    en: "The hotel keeps your bags until check-in; after check-out you carry or store them",
  },
  late_check_in: { zh: "到店较晚，请提前告知酒店", en: "You reach the hotel late, so let it know" },
  home_next_day: { zh: "返程在行程最后一天之后到达", en: "The journey home arrives after the trip's last day" },
  own_times: {
    zh: "自行安排的路程，时间按距离估算；告诉我出发或到达的时间，可以再调整",
    en: "The times of a journey that you arrange are a guess from the distance; tell me yours to fit the days to them",
  },
  gentle_pace: { zh: "照顾同行的小孩或长辈，节奏放慢了", en: "The pace is gentle, for the children or anyone frail" },
};

export const LEFT_OUT: Record<LeftOut, Text> = {
  meals: { zh: "餐饮", en: "meals" },
  local_transport: { zh: "市内交通", en: "local transport" },
  fuel: { zh: "油费、过路费和停车费", en: "fuel, tolls and parking" },
  insurance: { zh: "保险", en: "insurance" },
  admission: { zh: "部分景点的门票", en: "some sights' tickets" },
  show_tickets: { zh: "演出门票", en: "the show's tickets" },
  visas: { zh: "签证", en: "visas" },
};

const LIMITS: Record<NoTrip["limit"], (subject: string) => Text> = {
  budget: () => ({ zh: "预算不够", en: "The budget is too small" }),
  transport: (route) => ({ zh: `${route}没有合适的车次或航班`, en: `No train or flight fits ${route}` }),
  seats: (route) => ({ zh: `${route}的余票不够`, en: `Too few seats are left for ${route}` }),
  hotel: (city) => ({ zh: `${city}没有合适的酒店`, en: `No hotel fits in ${city}` }),
  rooms: (city) => ({ zh: `${city}的空房不够`, en: `Too few rooms are left in ${city}` }),
  time: () => ({ zh: "除去路上的时间，来不及游玩", en: "The journeys leave no time for a visit" }),
  must_see: (sight) => ({
    zh: `“${sight}”没有找到或排不进行程`,
    en: `"${sight}" is not listed or cannot be fitted in`,
  }),
  concert: () => ({ zh: "没有赶得上且有票的演出", en: "No show with tickets left can be reached in time" }),
  tour: () => ({ zh: "没有排得进的一日游", en: "No day tour can be fitted in" }),
  car: (city) => ({ zh: `${city}没有合适的车可租`, en: `No car fits in ${city}` }),
  insurance: () => ({ zh: "没有覆盖全程的保险", en: "No insurance covers the whole trip" }),
  part_budget: () => ({ zh: "单项预算不够", en: "The budget for one part is too small" }),
  hotel_name: (name) => ({
    zh: `这几天没有找到在售的“${name}”`,
    en: `I found no hotel called "${name}" on sale for those nights`,
  }),
  room_type: (city) => ({
    zh: `${city}没有合适的酒店有这种房型`,
    en: `No hotel that fits in ${city} has that type of room`,
  }),
  cheaper: () => ({ zh: "没有更便宜的走法了", en: "There is no cheaper way to go" }),
  replacement: (title) => ({ zh: `没有可以替换“${title}”的选择`, en: `Nothing can take the place of "${title}"` }),
};

const DROPPED: Partial<Record<keyof Wishes, Text>> = {
  modes: { zh: "不限火车或飞机", en: "by either train or plane" },
  legs: { zh: "不限各段的交通方式和时间", en: "by any means and at any time on each leg" },
  roomTypes: { zh: "不限房型", en: "in any type of room" },
  hotels: { zh: "不指定酒店", en: "at another hotel" },
  seat: { zh: "不限座位等级", en: "in any class" },
  notSeats: { zh: "不排除任何席别", en: "with no class ruled out" },
  stars: { zh: "不限酒店星级", en: "with any number of stars" },
  nightlyBudget: { zh: "不限每晚房价", en: "with no limit on a night's price" },
  rooms: { zh: "少订几间房", en: "with fewer rooms" },
  exclude: { zh: "不排除任何项目", en: "with nothing ruled out" },
  concert: { zh: "不看演出", en: "without the show" },
  tour: { zh: "不跟团", en: "without a tour" },
  car: { zh: "不租车", en: "without a car" },
  insurance: { zh: "不含保险", en: "without insurance" },
};

function changeOf({ change = {} }: NoTrip, locale: Locale): string {
  const { people, days, date, mustSee } = change;
  const day = typeof date === "string" && formatDay(date, locale);
  const kept = Array.isArray(mustSee) && mustSee;
  const parts = [
    !!people && { zh: `改为 ${people} 人`, en: `with a party of ${people}` },
    !!days && { zh: `改为 ${days} 天`, en: `with ${days} days` },
    day && { zh: `改为${day}出发`, en: `leaving on ${day}` },
    kept && kept.length === 0 && { zh: "不指定必去的景点", en: "with no must-see" },
    kept && kept.length > 0 && { zh: `必去的只留${kept.join("、")}`, en: `with only ${kept.join(", ")} as a must` },
    ...PART_BUDGETS.filter((part) => change[part]).map((part) => {
      const sum = formatMoney(change[part] as Money, locale);
      return { zh: `${PART_NAMES[part].zh}预算加到${sum}`, en: `with ${sum} for ${PART_NAMES[part].en}` };
    }),
    ...Object.keys(change).map((wish) => DROPPED[wish as keyof Wishes]),
  ];
  return parts.flatMap((part) => (part ? part[locale] : [])).join({ zh: "、", en: " and " }[locale]);
}

/**
 * Says which limit no trip can meet, and the smallest change that helps. A change with no proven price is only
 * suggested.
 */
export function describeNoTrip(noTrip: NoTrip, locale: Locale): string {
  const limit = LIMITS[noTrip.limit](noTrip.subject ?? "")[locale];
  const day = noTrip.date && formatDay(noTrip.date, locale);
  const change = changeOf(noTrip, locale);
  const lowest = noTrip.from;
  const price = lowest && formatMoney(lowest, locale);
  const cause = { zh: `${limit}${day ? `（${day}）` : ""}。`, en: `${limit}${day ? ` on ${day}` : ""}.` };
  const proven = {
    zh: `${change ? `${change}即可成行，` : "这趟行程 "}${price} 起。`,
    en: ` The trip can be made ${change ? `${change}, ` : ""}from ${price}.`,
  };
  const suggested = { zh: `可以试试${change}。`, en: ` Try it ${change}.` };
  return cause[locale] + (price ? proven[locale] : change && suggested[locale]);
}
