import type { Locale } from "@/lib/platform/locale";
import { findChoice } from "@/lib/platform/text/choice";
import { WISHES } from "./wishes";

interface Limits {
  from: string;
  area?: string;
  wishes: string[];
  hours?: number;
  mode?: "train" | "high_speed" | "flight";
  days?: number;
  when?: string;
}

interface Counted {
  people: number;
  first: string;
  last: string;
  days: number;
  isAssumed: boolean;
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const list = new Intl.ListFormat("en");
const quoted = (wishes: string[]): string[] => wishes.map((wish) => `“${wish}”`);
const people = (count: number): string => (count === 1 ? "one person" : `${count} people`);
const range = (low: number, high: number, to: string): string => (low === high ? `${low}` : `${low}${to}${high}`);

const EN_MODES = { train: "by train", high_speed: "by high-speed train", flight: "by air" };
const EN_LIFTED: Record<string, string> = {
  hours: "with longer on the way",
  mode: "by other means",
  region: "outside that region",
  exclude: "with nothing ruled out",
  wishes: "without those wishes",
};

const en = {
  clauses: (parts: string[]): string => parts.join("; ").replace(/^./, (first) => first.toUpperCase()),
  suits: { kids: ", good with children", elders: ", at an easy pace", quiet: ", for a quiet time" },
  climates: (month: number, low: number, high: number): string =>
    `days are usually around ${range(low, high, " to ")}°C in ${MONTHS[month - 1]}`,
  inReach: "It can be reached with no change",
  way: (from: string, to: string): string => `the way from ${from} to ${to}`,
  hotelIn: (city: string): string => `a hotel in ${city}`,
  wayToTour: "the way to the tour's start, unless its listing includes it",
  counts: ({ people: count, first, last, days, isAssumed }: Counted): string =>
    `Totals are for ${people(count)}, ${days === 1 ? `on ${first}` : `${first} to ${last}`}${isAssumed ? " (I assumed the dates)" : ""}, and count ${days === 1 ? "the way there and back" : "the journeys and the hotel"}, but not meals or sights`,
  countsTours: (count: number): string =>
    `A tour's total is its own price for ${people(count)}, on its first departure with room`,
  shortened: (days: number): string => `A trip can be at most ${days} days long`,
  unmet: (wishes: string[]): string => `I found nowhere that also meets ${list.format(quoted(wishes))} then`,
  notAll: (wishes: string[]): string => `No one place meets ${list.format(quoted(wishes))} then, so each meets a part`,
  absent: (places: string[]): string =>
    `I found no direct trip to ${list.format(places)} on sale that fits, so I can't price it`,
  overBudget: (places: string[]): string => `Over your budget: ${list.format(places)}`,
  cutShort: (count: number): string => `Sellers were asked about the likeliest ${count} only`,
  tooDear: (budget: string, place: string, total: string): string =>
    `Nothing that I priced fits ${budget}. The cheapest is ${place}, at ${total} for the party`,
  noMore: "I have no other place that fits. A wider region, more time on the way or fewer wishes would give more",
  nothing: ({ from, area, wishes, hours, mode, days, when }: Limits): string =>
    [
      `I found no ${days ? `${days}-day ` : ""}trip on sale from ${from}`,
      when && `around ${when}`,
      mode && EN_MODES[mode],
      hours && `within ${hours} h`,
      wishes.length > 0 && `that meets ${list.format(quoted(wishes))}`,
      area && `(region: ${area})`,
    ]
      .filter(Boolean)
      .join(" "),
  nearest: (place: string, how: string): string => `The nearest thing is ${place}, ${how}`,
  ifLater: (day: string): string => `from ${day}`,
  ifFrom: (city: string): string => `starting from ${city}`,
  ifLonger: (days: number): string => `with ${days} days`,
  ifLifted: (names: string[]): string => list.format(names.flatMap((name) => EN_LIFTED[name] ?? [])),
};

const ZH_MODES = { train: "坐火车", high_speed: "坐高铁", flight: "坐飞机" };
const ZH_LIFTED: Record<string, string> = {
  hours: "路上多花些时间",
  mode: "换一种交通方式",
  region: "不限范围",
  exclude: "不排除任何地方",
  wishes: "不限这些想法",
};

const zh: typeof en = {
  clauses: (parts) => parts.join("；"),
  suits: { kids: "，适合带孩子", elders: "，老人也不累", quiet: "，适合慢慢待着" },
  climates: (month, low, high) => `${month}月白天通常${range(low, high, "至")}°C`,
  inReach: "可以直达",
  way: (from, to) => `${from}到${to}的交通`,
  hotelIn: (city) => `${city}的住宿`,
  wayToTour: "到出发地的交通，除非行程注明包含",
  counts: ({ people: count, first, last, days, isAssumed }) =>
    `总价按${count}人、${days === 1 ? `${first}当天往返` : `${first}至${last}`}计算${isAssumed ? "（日期是我假设的）" : ""}，含${days === 1 ? "往返交通" : "交通和住宿"}，不含餐饮和门票`,
  countsTours: (count) => `旅行团的总价是${count}人的团费，按最近一个有位的团期计算`,
  shortened: (days) => `一次最多规划${days}天`,
  unmet: (wishes) => `这个时候没有找到同时符合${quoted(wishes).join("")}的地方`,
  notAll: (wishes) => `这个时候没有一个地方同时符合${quoted(wishes).join("")}，以上各符合一部分`,
  absent: (places) => `没有找到去${places.join("、")}的合适的直达行程，所以没法比价`,
  overBudget: (places) => `${places.join("、")}超出了预算`,
  cutShort: (count) => `只向卖家查询了最合适的${count}个去处`,
  tooDear: (budget, place, total) => `查过的地方都超出了${budget}。最便宜的是${place}，一共${total}`,
  noMore: "没有别的符合条件的地方了。放宽范围、路上的时间或想法，会有更多选择",
  nothing: ({ from, area, wishes, hours, mode, days, when }) => {
    const limits = [
      `${when ?? ""}从${from}出发`,
      `${mode ? ZH_MODES[mode] : ""}${hours ? `${hours}小时以内` : ""}`,
      days && `玩${days}天`,
      area && `范围是${area}`,
      wishes.length > 0 && `符合${quoted(wishes).join("")}`,
    ];
    return `没有找到${limits.filter(Boolean).join("、")}的在售行程`;
  },
  nearest: (place, how) => `${how}的话，可以去${place}`,
  ifLater: (day) => `${day}以后去`,
  ifFrom: (city) => `从${city}出发`,
  ifLonger: (days) => `有${days}天`,
  ifLifted: (names) => names.flatMap((name) => ZH_LIFTED[name] ?? []).join("、"),
};

export const WORDING = { zh, en };

export function wishInWords(wish: string, locale: Locale): string {
  const id = findChoice(WISHES, wish);
  return id ? WISHES[id].label[locale] : wish;
}
