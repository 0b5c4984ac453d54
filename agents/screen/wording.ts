// The words of an answer about the screen. Most are clauses, which follow the name of what they tell of.
import type { Locale } from "@/lib/platform/locale";
import type { OrderStatus } from "@/lib/travel/booking/order";
import type { Sort } from "@/lib/travel/catalogue/sorts";
import type { Entry } from "@/lib/travel/itinerary/itinerary";
import type { Fact } from "./facts";

type Maybe = string | false | undefined;
type Joint = "items" | "comma" | "clauses";

/** A clause may be a whole sentence from elsewhere, whose full stop gives way to the joint. */
const joiner =
  (joints: Record<Joint, string>) =>
  (parts: Maybe[], joint: Joint = "items"): string =>
    parts.flatMap((part) => (part ? part.replace(/[.。]$/, "") : [])).join(joints[joint]);

const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
const quotes = (texts: string[]): string[] => texts.map((text) => `“${text.trim()}”`);
const and = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);
const or = (parts: string[]): string => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(parts);

const EN_BEST: Record<Sort, string> = {
  cheapest: "the cheapest",
  fastest: "the quickest",
  earliest: "the earliest",
  latest: "the latest",
  best_rated: "the best rated",
};
const EN_WEEKDAYS = ["Mondays", "Tuesdays", "Wednesdays", "Thursdays", "Fridays", "Saturdays", "Sundays"];

const en = {
  list: joiner({ items: ", ", comma: ", ", clauses: "; " }),
  noted: (text: string, note: Maybe) => (note ? `${text} (${note})` : text),
  about: (name: string, clause: string) => `${name}: ${clause}`,
  of: (part: string, clause: string) => `${part}, ${clause}`,
  rowNumber: (number: number) => `No. ${number}`,
  tripNumber: (number: number) => `Trip ${number}`,
  named: (number: string, title?: string) => (title ? `${number} (${title})` : number),
  order: (reference: string) => `Order ${reference}`,
  book: (name: string) => `Book ${name}`,
  gone: "That is not among the results here",

  /** For a fact whose label is no noun. */
  nouns: { when: "time", where: "address", phone: "phone number", stars: "star rating" } as Partial<
    Record<Fact, string>
  >,
  unknown: (facts: string[]) => `the listing does not give its ${or(facts)}`,
  notListed: "not listed",
  listed: (texts: string[], isAll: boolean) => `${isAll ? "yes, " : ""}it lists ${and(quotes(texts))}`,
  says: (texts: string[]) => `the listing says ${and(quotes(texts))}`,
  unmentioned: (topics: string[]) => `the listing does not mention ${or(quotes(topics))}`,
  quoted: (text: string) => `the listing says “${text.replace(/[.。]$/, "")}”`,

  days: (count: number) => plural(count, "day"),
  nights: (count: number) => plural(count, "night"),
  rooms: (count: number) => plural(count, "room"),
  cars: (count: number) => plural(count, "car"),
  visits: (count: number) => plural(count, "visit"),
  stars: (count: number) => plural(count, "star"),
  moment: (day: string, clock: string) => `${clock} on ${day}`,

  perPerson: (price: string) => `${price} a person`,
  perNight: (price: string) => `${price} a night`,
  perDay: (price: string) => `${price} a day`,
  during: (price: string, period: string) => `${price} for ${period}`,
  overall: (rate: string, whole: string, period: string) => `${rate}, ${whole} for ${period}`,
  total: (sum: string, people: number) => `${sum} in all for ${plural(people, "person", "people")}`,
  inAll: (sum: string) => `${sum} in all`,
  together: (sum: string) => `Together they come to ${sum}`,
  childFares: "Children are counted at the adult price, since no child fares are listed.",
  admission: (price: string) => `admission is ${price} a person`,
  free: "free to enter",
  fares: (list: string) => `it has ${list}`,
  left: (count: number) => `${count} left`,
  onlyLeft: (count: number) => `but only ${count} left`,
  soldOut: (hasWaitlist?: boolean): string => (hasWaitlist ? "sold out, with a waiting list" : "sold out"),
  sellersTerms: (seller = "the seller") =>
    `it is sold through ${seller}, whose own terms apply and are not listed here`,

  departs: (place: string, time: string) => `leaves ${place} at ${time}`,
  arrives: (place: string, time: string) => `arrives at ${place} at ${time}`,
  takes: (length: string) => `takes ${length}`,
  flight: (name: string) => `the flight is ${name}`,
  train: (code: string) => `the train is ${code}`,
  stops: (count: number) => (count === 0 ? "non-stop" : plural(count, "stop")),
  through: "direct, with no change; its calling points are not listed",
  baggage: (kg: number) => (kg > 0 ? `${kg} kg of checked baggage is included` : "no checked baggage is included"),

  starts: (time: string) => `starts at ${time}`,
  ends: (day: string) => `ends on ${day}`,
  venue: (name: string) => `the venue is ${name}`,
  performer: (name: string) => `the act is ${name}`,
  stay: (first: string, last: string) => `check in on ${first} and out on ${last}, at hours that the hotel sets`,
  address: (address: string) => `the address is ${address}`,
  phone: (number: string) => `the phone number is ${number}`,
  rating: (rating: string) => `rated ${rating} out of 5`,
  amenities: (list: string) => `it lists ${list}`,
  highlights: (list: string) => `its themes are ${list}`,
  sleeps: (room: string, count: number) => `${room} sleeps ${count}`,
  seats: (count: string) => `seats ${count}`,
  hire: (start: string, end: string) => `pick up at ${start} and return at ${end}`,
  pickUp: (city: string) => `pick up in ${city}, at an address that is not listed`,
  meets: (city: string) => `starts from ${city}, at a meeting point that is not listed`,
  company: (name: string) => `rented out by ${name}`,
  insurer: (name: string) => `the insurer is ${name}`,
  covers: (list: string) => `covers ${list}`,
  open: (hours: string) => `open ${hours}`,
  closedOn: (weekdays: number[]) => `closed on ${and(weekdays.map((day) => EN_WEEKDAYS[day - 1] ?? ""))}`,
  visit: (length: string) => `allow ${length}`,
  indoor: (isIndoor: boolean): string => (isIndoor ? "Indoors" : "Outdoors"),

  kinds: {
    train: "trains",
    flight: "flights",
    hotel: "hotel",
    car: "car",
    insurance: "insurance",
    tour: "tours",
    concert: "show",
    sight: "admission",
    meal: "meals",
    transfer: "local transport",
  } satisfies Record<Entry["kind"], string>,
  includes: (list: string) => `includes ${list}`,
  leftOut: (list: string) => `not including ${list}`,
  planAgain: (people: number) => `for a party of ${people} it would have to be planned again`,
  goesTo: (cities: string) => `goes to ${cities}`,
  staysAt: (hotels: string) => `you stay at ${hotels}`,
  noHotel: "no hotel is included",
  noJourney: "no train or flight that day",
  day: (number: number) => `Day ${number}`,
  noVisits: "no visits",
  freeDay: "nothing is planned",
  checkIn: (hotel: string) => `Arrive at ${hotel}`,
  visitsCost: (total: string) => `visits cost ${total}`,
  noSuchDay: (days: number) => `it lasts only ${plural(days, "day")}`,
  notByDay: (day: number, text: string) =>
    `the listing has no plan for day ${day} by itself; of the whole tour it says “${text.replace(/[.。]$/, "")}”`,

  status: {
    held: "on hold, and not booked yet",
    requested: "requested, and waiting for the seller to issue it",
    confirmed: "confirmed",
    canceled: "canceled",
    expired: "ran out before it was confirmed",
  } satisfies Record<OrderStatus, string>,
  paid: (isPaid: boolean): string => (isPaid ? "paid" : "not paid yet"),
  travellers: (names: string) => `it is for ${names}`,
  noTravellers: "no travellers are named yet",
  whileHeld: (terms: string) => `releasing the hold is free, and these terms apply once it is confirmed. ${terms}`,

  which: "Which",
  firstOf: (count: number, all: number) => `These are the first ${count} of ${all}`,
  isBest: (names: string[], sort: Sort) => `${and(names)} ${names.length > 1 ? "tie as" : "is"} ${EN_BEST[sort]}`,
  among: (count: number, all: number, verdict: string) =>
    `Of the ${count} shown${count < all ? " that are on sale and give a figure" : ""}, ${verdict}.`,
  cannotRank: (sort: Sort) => `The listings do not say which is ${EN_BEST[sort]}.`,
  mixedCurrencies: "These are priced in different currencies, so I cannot say which is the cheapest.",
  against: (first: string, second: string, clauses: string[]) => `Against ${first}, ${second} ${and(clauses)}`,
  samePrice: "costs the same",
  dearer: (sum: string, isMore: boolean) => `costs ${sum} ${isMore ? "more" : "less"}`,
  slower: (length: string, isMore: boolean) => `is ${length} ${isMore ? "slower" : "quicker"}`,
  later: (length: string, isMore: boolean) => `leaves ${length} ${isMore ? "later" : "earlier"}`,
  better: (points: number, isMore: boolean) => `is rated ${points} ${isMore ? "higher" : "lower"}`,
  moreVisits: (count: number, isMore: boolean) => `has ${plural(count, `${isMore ? "more" : "fewer"} visit`)}`,
};

const ZH_BEST: Record<Sort, string> = {
  cheapest: "最便宜",
  fastest: "用时最短",
  earliest: "最早",
  latest: "最晚",
  best_rated: "评分最高",
};

const zh: typeof en = {
  list: joiner({ items: "、", comma: "，", clauses: "；" }),
  noted: (text, note) => (note ? `${text}（${note}）` : text),
  about: (name, clause) => `${name}：${clause}`,
  of: (part, clause) => `${part} ${clause}`,
  rowNumber: (number) => `第${number}个`,
  tripNumber: (number) => `方案${number}`,
  named: (number, title) => (title ? `${number}（${title}）` : number),
  order: (reference) => `订单 ${reference}`,
  book: (name) => `订${name}`,
  gone: "这里的结果中没有这一项",

  nouns: { where: "地址" },
  unknown: (facts) => `资料里没有${facts.join("、")}信息`,
  notListed: "未注明",
  listed: (texts, isAll) => `${isAll ? "有，" : ""}资料里列有${quotes(texts).join("")}`,
  says: (texts) => `资料里写的是${quotes(texts).join("")}`,
  unmentioned: (topics) => `资料里没有提到${quotes(topics).join("")}`,
  quoted: (text) => `资料里写的是“${text.replace(/[.。]$/, "")}”`,

  days: (count) => `${count}天`,
  nights: (count) => `${count}晚`,
  rooms: (count) => `${count}间`,
  cars: (count) => `${count}辆`,
  visits: (count) => `游览${count}处`,
  stars: (count) => `${count}星级`,
  moment: (day, clock) => `${day} ${clock}`,

  perPerson: (price) => `每人${price}`,
  perNight: (price) => `每晚${price}`,
  perDay: (price) => `每天${price}`,
  during: (price, period) => `${price}，保${period}`,
  overall: (rate, whole, period) => `${rate}，${period}共${whole}`,
  total: (sum, people) => `${people}人共${sum}`,
  inAll: (sum) => `合计${sum}`,
  together: (sum) => `加起来一共${sum}`,
  childFares: "资料里没有儿童票价，儿童按成人价计算。",
  admission: (price) => `门票每人${price}`,
  free: "免门票",
  fares: (list) => `有${list}`,
  left: (count) => `余${count}`,
  onlyLeft: (count) => `但只剩${count}个`,
  soldOut: (hasWaitlist) => (hasWaitlist ? "已售罄，可候补" : "已售罄"),
  sellersTerms: (seller = "商家") => `通过${seller}购买，退改以对方的规定为准，这里没有列出`,

  departs: (place, time) => `${time} 从${place}出发`,
  arrives: (place, time) => `${time} 到${place}`,
  takes: (length) => `全程${length}`,
  flight: (name) => `航班是${name}`,
  train: (code) => `车次是${code}`,
  stops: (count) => (count === 0 ? "直飞" : `中途停${count}次`),
  through: "直达，不用换乘；沿途停靠站未注明",
  baggage: (kg) => (kg > 0 ? `含${kg}公斤托运行李` : "不含托运行李"),

  starts: (time) => `${time} 开始`,
  ends: (day) => `${day}结束`,
  venue: (name) => `场馆是${name}`,
  performer: (name) => `演出者是${name}`,
  stay: (first, last) => `${first}入住，${last}退房，具体钟点以酒店为准`,
  address: (address) => `地址是${address}`,
  phone: (number) => `电话是 ${number}`,
  rating: (rating) => `评分${rating}（满分5分）`,
  amenities: (list) => `有${list}`,
  highlights: (list) => `特色是${list}`,
  sleeps: (room, count) => `${room}每间可住${count}人`,
  seats: (count) => `可坐${count}人`,
  hire: (start, end) => `${start} 取车，${end} 还车`,
  pickUp: (city) => `在${city}取车，具体地址未注明`,
  meets: (city) => `从${city}出发，集合地点未注明`,
  company: (name) => `租车公司是${name}`,
  insurer: (name) => `由${name}承保`,
  covers: (list) => `保障${list}`,
  open: (hours) => `${hours} 开放`,
  closedOn: (weekdays) => `${weekdays.map((day) => `周${"一二三四五六日"[day - 1]}`).join("、")}不开放`,
  visit: (length) => `建议游玩${length}`,
  indoor: (isIndoor) => (isIndoor ? "室内" : "室外"),

  kinds: {
    train: "火车票",
    flight: "机票",
    hotel: "酒店",
    car: "租车",
    insurance: "保险",
    tour: "跟团游",
    concert: "演出",
    sight: "门票",
    meal: "餐饮",
    transfer: "市内交通",
  },
  includes: (list) => `包含${list}`,
  leftOut: (list) => `不含${list}`,
  planAgain: (people) => `${people}人的价格要重新规划才知道`,
  goesTo: (cities) => `去${cities}`,
  staysAt: (hotels) => `住${hotels}`,
  noHotel: "不含住宿",
  noJourney: "当天不坐火车或飞机",
  day: (number) => `第${number}天`,
  noVisits: "没有游览",
  freeDay: "没有安排，自由活动",
  checkIn: (hotel) => `到${hotel}`,
  visitsCost: (total) => `游览费用${total}`,
  noSuchDay: (days) => `一共只有${days}天`,
  notByDay: (day, text) => `资料里没有第${day}天的单独安排，整个行程写的是“${text.replace(/[.。]$/, "")}”`,

  status: {
    held: "保留中，尚未确认",
    requested: "已提交，等待商家出票",
    confirmed: "已确认",
    canceled: "已取消",
    expired: "未及时确认，已失效",
  },
  paid: (isPaid) => (isPaid ? "已付款" : "尚未付款"),
  travellers: (names) => `出行人是${names}`,
  noTravellers: "还没有填写出行人",
  whileHeld: (terms) => `确认前取消不收费；确认后，${terms}`,

  which: "选项",
  firstOf: (count, all) => `以上是${all}个中的前${count}个`,
  isBest: (names, sort) => `${names.join("、")}${names.length > 1 ? "并列" : ""}${ZH_BEST[sort]}`,
  among: (count, all, verdict) => `在列出的${count < all ? "、有售且有数据的" : ""}${count}个里，${verdict}。`,
  cannotRank: (sort) => `从资料里看不出哪个${ZH_BEST[sort]}。`,
  mixedCurrencies: "这些价格的币种不同，没法直接比出哪个最便宜。",
  against: (first, second, clauses) => `和${first}相比，${second}${clauses.join("，")}`,
  samePrice: "价格相同",
  dearer: (sum, isMore) => `${isMore ? "贵" : "便宜"}${sum}`,
  slower: (length, isMore) => `路上${isMore ? "多" : "少"}花${length}`,
  later: (length, isMore) => `${isMore ? "晚" : "早"}${length}出发`,
  better: (points, isMore) => `评分${isMore ? "高" : "低"}${points}`,
  moreVisits: (count, isMore) => `${isMore ? "多" : "少"}游览${count}处`,
};

export const WORDING: Record<Locale, typeof en> = { zh, en };
