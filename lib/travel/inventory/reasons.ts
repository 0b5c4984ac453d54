import type { Locale } from "@/lib/platform/locale";
import type { OfferKind } from "../catalogue/offer";

type Where = Partial<Record<"from" | "to" | "city", string>>;

const EN_KINDS: Record<OfferKind, string> = {
  train: "trains",
  flight: "flights",
  hotel: "hotels",
  car: "rental cars",
  tour: "tours",
  concert: "concerts",
  insurance: "insurance plans",
};
const ZH_KINDS: Record<OfferKind, string> = {
  train: "火车",
  flight: "航班",
  hotel: "酒店",
  car: "租车",
  tour: "旅行团",
  concert: "演出",
  insurance: "保险",
};

const list = new Intl.ListFormat("en");

const en = {
  notSold: (kind: OfferKind) => `This shop sells no ${EN_KINDS[kind]}.`,
  notServed: (kind: OfferKind, { from, to, city }: Where) =>
    `We have no ${from && to ? "direct " : ""}${EN_KINDS[kind]}${from ? ` from ${from}` : ""}${to ? ` to ${to}` : ""}${
      city ? ` ${kind === "insurance" ? "for" : "in"} ${city}` : ""
    } on any day.`,
  notListed: (vendors: string[]) => `${list.format(vendors)} ${vendors.length > 1 ? "list" : "lists"} none for then.`,
  otherDays: (kind: OfferKind) => `We have such ${EN_KINDS[kind]} on other days, but not then.`,
  notYet: (last: string) => `Nothing after ${last} is on sale yet.`,
  startsOn: (first: string) => `The first day on sale is ${first}.`,
  unmatched: (wish: string) => `Nothing on sale there matches “${wish}”.`,
  soldOut: "All that would fit is sold out.",
  departed: (kind: OfferKind) => `All that would fit today have already ${kind === "concert" ? "begun" : "left"}.`,
  otherwise: (sentence: string) =>
    `Of those that come closest, ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`,
  limit: {
    maxPrice: (price: string) => `The lowest price is ${price}, which is over your limit.`,
    minPrice: (price: string) => `The highest price is ${price}, which is under your limit.`,
    departAfter: (time: string) => `None leaves that late: the last is at ${time}.`,
    departBefore: (time: string) => `None leaves that early: the first is at ${time}.`,
    arriveBefore: (time: string) => `None arrives by then: the first is in at ${time}.`,
    seat: (names: string[]) => `None has that class on sale, but there is ${list.format(names)}.`,
    code: (codes: string[]) => `None has that number, but there is ${list.format(codes)}.`,
    trainType: (codes: string[]) => `None is of that type, but there is ${list.format(codes)}.`,
    airline: (names: string[]) => `That airline has none, but there is ${list.format(names)}.`,
    count: (most: number) => `None has room for so many: the most is ${most}.`,
    rooms: (most: number) => `None has so many rooms left: the most is ${most}.`,
    stars: (most: number) => `None has so many stars: the most is ${most}.`,
    minRating: (most: number) => `None is rated that high: the best has ${most}.`,
    days: (days: number) => `None is of that length: the nearest takes ${days} ${days === 1 ? "day" : "days"}.`,
    exclude: "All are of a kind that you ruled out.",
  },
};

const zh: typeof en = {
  notSold: (kind) => `本店不出售${ZH_KINDS[kind]}。`,
  notServed: (kind, { from, to, city }) => {
    const where = city ?? `${from ?? ""}${to ? `到${to}` : from ? "出发" : ""}`;
    return `这里任何日期都没有${where && `${where}的`}${from && to ? "直达" : ""}${ZH_KINDS[kind]}。`;
  },
  notListed: (vendors) => `${vendors.join("、")} 上没有这个日期的报价。`,
  otherDays: (kind) => `这样的${ZH_KINDS[kind]}别的日期有，所问的日期没有。`,
  notYet: (last) => `目前只售到${last}，之后的还未开售。`,
  startsOn: (first) => `最早可订的日期是${first}。`,
  unmatched: (wish) => `在售的里面没有符合“${wish}”的。`,
  soldOut: "符合条件的都已售罄。",
  departed: (kind) => `今天符合条件的都已经${kind === "concert" ? "开场" : "出发"}了。`,
  otherwise: (sentence) => `最接近条件的里面，${sentence}`,
  limit: {
    maxPrice: (price) => `最低价是${price}，超出了价格上限。`,
    minPrice: (price) => `最高价是${price}，不到价格下限。`,
    departAfter: (time) => `没有那么晚的，最晚一班${time}出发。`,
    departBefore: (time) => `没有那么早的，最早一班${time}出发。`,
    arriveBefore: (time) => `没有那么早到的，最早${time}到达。`,
    seat: (names) => `没有所要的等级，有${names.join("、")}。`,
    code: (codes) => `没有这个班次，有${codes.join("、")}。`,
    trainType: (codes) => `没有这种车型，有${codes.join("、")}。`,
    airline: (names) => `这家航空公司没有航班，有${names.join("、")}。`,
    count: (most) => `容不下这么多人，最多${most}人。`,
    rooms: (most) => `没有这么多空房，最多${most}间。`,
    stars: (most) => `没有这么高的星级，最高${most}星。`,
    minRating: (most) => `没有这么高的评分，最高${most}分。`,
    days: (days) => `没有这个天数的，最接近的是${days}天。`,
    exclude: "都属于你排除的类型。",
  },
};

/** Why a search found nothing, in words. */
export const REASONS: Record<Locale, typeof en> = { zh, en };
