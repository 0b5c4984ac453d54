import type { Text } from "@/lib/platform/locale";
import type { OfferKind } from "../catalogue/offer";

type Where = Partial<Record<"from" | "to" | "city", string>>;

const KIND_NAMES: Record<OfferKind, Text> = {
  train: { zh: "火车", en: "trains" },
  flight: { zh: "航班", en: "flights" },
  hotel: { zh: "酒店", en: "hotels" },
  car: { zh: "租车", en: "rental cars" },
  tour: { zh: "旅行团", en: "tours" },
  concert: { zh: "演出", en: "concerts" },
  insurance: { zh: "保险", en: "insurance plans" },
};

function whereInChinese({ from, to, city }: Where): string {
  const where = city ?? `${from ?? ""}${to ? `到${to}` : from ? "出发" : ""}`;
  return where && `${where}的`;
}

const list = new Intl.ListFormat("en");

/** Why a search found nothing, in words. */
export const REASONS = {
  notSold: (kind: OfferKind): Text => ({
    zh: `本店不出售${KIND_NAMES[kind].zh}。`,
    en: `This shop sells no ${KIND_NAMES[kind].en}.`,
  }),
  notServed: (kind: OfferKind, { from, to, city }: Where): Text => ({
    zh: `这里任何日期都没有${whereInChinese({ from, to, city })}${from && to ? "直达" : ""}${KIND_NAMES[kind].zh}。`,
    en: `We have no ${from && to ? "direct " : ""}${KIND_NAMES[kind].en}${from ? ` from ${from}` : ""}${to ? ` to ${to}` : ""}${
      city ? ` ${kind === "insurance" ? "for" : "in"} ${city}` : ""
    } on any day.`,
  }),
  notListed: (vendors: string[]): Text => ({
    zh: `${vendors.join("、")} 上没有这个日期的报价。`,
    en: `${list.format(vendors)} ${vendors.length > 1 ? "list" : "lists"} none for then.`,
  }),
  otherDays: (kind: OfferKind): Text => ({
    zh: `这样的${KIND_NAMES[kind].zh}别的日期有，所问的日期没有。`,
    en: `We have such ${KIND_NAMES[kind].en} on other days, but not then.`,
  }),
  notYet: (last: string): Text => ({
    zh: `目前只售到${last}，之后的还未开售。`,
    en: `Nothing after ${last} is on sale yet.`,
  }),
  startsOn: (first: string): Text => ({ zh: `最早可订的日期是${first}。`, en: `The first day on sale is ${first}.` }),
  unmatched: (wish: string): Text => ({
    zh: `在售的里面没有符合“${wish}”的。`,
    en: `Nothing on sale there matches “${wish}”.`,
  }),
  soldOut: { zh: "符合条件的都已售罄。", en: "All that would fit is sold out." },
  departed: (kind: OfferKind): Text => ({
    zh: `今天符合条件的都已经${kind === "concert" ? "开场" : "出发"}了。`,
    en: `All that would fit today have already ${kind === "concert" ? "begun" : "left"}.`,
  }),
  otherwise: (sentence: string): Text => ({
    zh: `最接近条件的里面，${sentence}`,
    en: `Of those that come closest, ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`,
  }),
  limit: {
    maxPrice: (price: string): Text => ({
      zh: `最低价是${price}，超出了价格上限。`,
      en: `The lowest price is ${price}, which is over your limit.`,
    }),
    minPrice: (price: string): Text => ({
      zh: `最高价是${price}，不到价格下限。`,
      en: `The highest price is ${price}, which is under your limit.`,
    }),
    departAfter: (time: string): Text => ({
      zh: `没有那么晚的，最晚一班${time}出发。`,
      en: `None leaves that late: the last is at ${time}.`,
    }),
    departBefore: (time: string): Text => ({
      zh: `没有那么早的，最早一班${time}出发。`,
      en: `None leaves that early: the first is at ${time}.`,
    }),
    arriveBefore: (time: string): Text => ({
      zh: `没有那么早到的，最早${time}到达。`,
      en: `None arrives by then: the first is in at ${time}.`,
    }),
    seat: (names: string[]): Text => ({
      zh: `没有所要的等级，有${names.join("、")}。`,
      en: `None has that class on sale, but there is ${list.format(names)}.`,
    }),
    code: (codes: string[]): Text => ({
      zh: `没有这个班次，有${codes.join("、")}。`,
      en: `None has that number, but there is ${list.format(codes)}.`,
    }),
    trainType: (codes: string[]): Text => ({
      zh: `没有这种车型，有${codes.join("、")}。`,
      en: `None is of that type, but there is ${list.format(codes)}.`,
    }),
    airline: (names: string[]): Text => ({
      zh: `这家航空公司没有航班，有${names.join("、")}。`,
      en: `That airline has none, but there is ${list.format(names)}.`,
    }),
    count: (most: number): Text => ({
      zh: `容不下这么多人，最多${most}人。`,
      en: `None has room for so many: the most is ${most}.`,
    }),
    rooms: (most: number): Text => ({
      zh: `没有这么多空房，最多${most}间。`,
      en: `None has so many rooms left: the most is ${most}.`,
    }),
    stars: (most: number): Text => ({
      zh: `没有这么高的星级，最高${most}星。`,
      en: `None has so many stars: the most is ${most}.`,
    }),
    minRating: (most: number): Text => ({
      zh: `没有这么高的评分，最高${most}分。`,
      en: `None is rated that high: the best has ${most}.`,
    }),
    days: (days: number): Text => ({
      zh: `没有这个天数的，最接近的是${days}天。`,
      en: `None is of that length: the nearest takes ${days} ${days === 1 ? "day" : "days"}.`,
    }),
    exclude: { zh: "都属于你排除的类型。", en: "All are of a kind that you ruled out." },
  },
};

/** What a reader must know about the results that are shown. */
export const NOTICES = {
  unmatched: (words: string[]): Text => ({
    zh: `这些结果没有提到${words.map((word) => `“${word}”`).join("、")}。`,
    en: `None of these mentions ${words.map((word) => `“${word}”`).join(" or ")}.`,
  }),
  fitting: (count: number, words: string[]): Text => ({
    zh: `${count > 0 ? `只有前${count}家` : "没有一家"}${words.length > 1 ? "同时" : ""}符合${words.map((word) => `“${word}”`).join("、")}。`,
    en: `${count > 1 ? `Only the first ${count} list` : count > 0 ? "Only the first lists" : "No one hotel lists"} ${words.map((word) => `“${word}”`).join(" and ")}.`,
  }),
  more: (count: number): Text => ({
    zh: `只列出了前${count}班，加上时间或价格条件可以看到其他班次。`,
    en: `Only the first ${count} departures are listed; give a time or a price to see others.`,
  }),
  noDeparture: { zh: "所问的日期没有团期。", en: "There is no departure then." },
  leaves: (title: string, days: string[]): Text => ({
    zh: `${title}的团期有${days.join("、")}。`,
    en: `${title} leaves on ${days.join("; ")}.`,
  }),
  full: (title: string, day: string): Text => ({
    zh: `${title}${day}的团已满或已停止报名。`,
    en: `${title} is full or closed on ${day}.`,
  }),
  short: (title: string, day: string, left: number, count: number): Text => ({
    zh: `${title}${day}的团只剩${left}个名额，不够${count}人。`,
    en: `${title} has only ${left} ${left === 1 ? "place" : "places"} left on ${day}, too few for ${count}.`,
  }),
  open: (days: string[]): Text => ({
    zh: `还能报名的团期有${days.join("、")}。`,
    en: `It has room on ${days.join("; ")}.`,
  }),
  noneOpen: { zh: "目前没有其他名额足够的团期。", en: "No other departure has room at present." },
};
