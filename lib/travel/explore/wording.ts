import type { Locale, Text } from "@/lib/platform/locale";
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

const MODES = {
  train: { zh: "坐火车", en: "by train" },
  high_speed: { zh: "坐高铁", en: "by high-speed train" },
  flight: { zh: "坐飞机", en: "by air" },
};
const LIFTED: Record<string, Text> = {
  hours: { zh: "路上多花些时间", en: "with longer on the way" },
  mode: { zh: "换一种交通方式", en: "by other means" },
  region: { zh: "不限范围", en: "outside that region" },
  exclude: { zh: "不排除任何地方", en: "with nothing ruled out" },
  wishes: { zh: "不限这些想法", en: "without those wishes" },
};

export const WORDING = {
  clauses: (parts: string[]): Text => ({
    zh: parts.join("；"),
    en: parts.join("; ").replace(/^./, (first) => first.toUpperCase()),
  }),
  suits: {
    kids: { zh: "，适合带孩子", en: ", good with children" },
    elders: { zh: "，老人也不累", en: ", at an easy pace" },
    quiet: { zh: "，适合慢慢待着", en: ", for a quiet time" },
  },
  climates: (month: number, low: number, high: number): Text => ({
    zh: `${month}月白天通常${range(low, high, "至")}°C`,
    en: `days are usually around ${range(low, high, " to ")}°C in ${MONTHS[month - 1]}`,
  }),
  inReach: { zh: "可以直达", en: "It can be reached with no change" },
  way: (from: string, to: string): Text => ({ zh: `${from}到${to}的交通`, en: `the way from ${from} to ${to}` }),
  hotelIn: (city: string): Text => ({ zh: `${city}的住宿`, en: `a hotel in ${city}` }),
  wayToTour: {
    zh: "到出发地的交通，除非行程注明包含",
    en: "the way to the tour's start, unless its listing includes it",
  },
  counts: ({ people: count, first, last, days, isAssumed }: Counted): Text => ({
    zh: `总价按${count}人、${days === 1 ? `${first}当天往返` : `${first}至${last}`}计算${isAssumed ? "（日期是我假设的）" : ""}，含${days === 1 ? "往返交通" : "交通和住宿"}，不含餐饮和门票`,
    en: `Totals are for ${people(count)}, ${days === 1 ? `on ${first}` : `${first} to ${last}`}${isAssumed ? " (I assumed the dates)" : ""}, and count ${days === 1 ? "the way there and back" : "the journeys and the hotel"}, but not meals or sights`,
  }),
  countsTours: (count: number): Text => ({
    zh: `旅行团的总价是${count}人的团费，按最近一个有位的团期计算`,
    en: `A tour's total is its own price for ${people(count)}, on its first departure with room`,
  }),
  shortened: (days: number): Text => ({ zh: `一次最多规划${days}天`, en: `A trip can be at most ${days} days long` }),
  unmet: (wishes: string[]): Text => ({
    zh: `这个时候没有找到同时符合${quoted(wishes).join("")}的地方`,
    en: `I found nowhere that also meets ${list.format(quoted(wishes))} then`,
  }),
  notAll: (wishes: string[]): Text => ({
    zh: `这个时候没有一个地方同时符合${quoted(wishes).join("")}，以上各符合一部分`,
    en: `No one place meets ${list.format(quoted(wishes))} then, so each meets a part`,
  }),
  absent: (places: string[]): Text => ({
    zh: `没有找到去${places.join("、")}的合适的直达行程，所以没法比价`,
    en: `I found no direct trip to ${list.format(places)} on sale that fits, so I can't price it`,
  }),
  overBudget: (places: string[]): Text => ({
    zh: `${places.join("、")}超出了预算`,
    en: `Over your budget: ${list.format(places)}`,
  }),
  cutShort: (count: number): Text => ({
    zh: `只向卖家查询了最合适的${count}个去处`,
    en: `Sellers were asked about the likeliest ${count} only`,
  }),
  tooDear: (budget: string, place: string, total: string): Text => ({
    zh: `查过的地方都超出了${budget}。最便宜的是${place}，一共${total}`,
    en: `Nothing that I priced fits ${budget}. The cheapest is ${place}, at ${total} for the party`,
  }),
  noMore: {
    zh: "没有别的符合条件的地方了。放宽范围、路上的时间或想法，会有更多选择",
    en: "I have no other place that fits. A wider region, more time on the way or fewer wishes would give more",
  },
  nothing: ({ from, area, wishes, hours, mode, days, when }: Limits): Text => ({
    zh:
      "没有找到" +
      [
        `${when ?? ""}从${from}出发`,
        `${mode ? MODES[mode].zh : ""}${hours ? `${hours}小时以内` : ""}`,
        days && `玩${days}天`,
        area && `范围是${area}`,
        wishes.length > 0 && `符合${quoted(wishes).join("")}`,
      ]
        .filter(Boolean)
        .join("、") +
      "的在售行程",
    en: [
      `I found no ${days ? `${days}-day ` : ""}trip on sale from ${from}`,
      when && `around ${when}`,
      mode && MODES[mode].en,
      hours && `within ${hours} h`,
      wishes.length > 0 && `that meets ${list.format(quoted(wishes))}`,
      area && `(region: ${area})`,
    ]
      .filter(Boolean)
      .join(" "),
  }),
  nearest: (place: string, how: string): Text => ({
    zh: `${how}的话，可以去${place}`,
    en: `The nearest thing is ${place}, ${how}`,
  }),
  ifLater: (day: string): Text => ({ zh: `${day}以后去`, en: `from ${day}` }),
  ifFrom: (city: string): Text => ({ zh: `从${city}出发`, en: `starting from ${city}` }),
  ifLonger: (days: number): Text => ({ zh: `有${days}天`, en: `with ${days} days` }),
  ifLifted: (names: string[]): Text => ({
    zh: names.flatMap((name) => LIFTED[name]?.zh ?? []).join("、"),
    en: list.format(names.flatMap((name) => LIFTED[name]?.en ?? [])),
  }),
};

export function wishInWords(wish: string, locale: Locale): string {
  const id = findChoice(WISHES, wish);
  return id ? WISHES[id].label[locale] : wish;
}
