import type { Locale, Text } from "@/lib/platform/locale";
import type { OrderStatus } from "@/lib/travel/booking/order";
import type { Sort } from "@/lib/travel/catalogue/sorts";
import type { Entry } from "@/lib/travel/itinerary/itinerary";
import type { Fact } from "./facts";

type Maybe = string | false | undefined;

/** Joins the parts that are present. A part may be a whole sentence from elsewhere, whose full stop is dropped. */
const joinWith =
  (joint: Text) =>
  (parts: Maybe[], locale: Locale): string =>
    parts.flatMap((part) => (part ? part.replace(/[.。]$/, "") : [])).join(joint[locale]);

export const joinItems = joinWith({ zh: "、", en: ", " });
export const joinPhrases = joinWith({ zh: "，", en: ", " });
export const joinClauses = joinWith({ zh: "；", en: "; " });

const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
const quotes = (texts: string[]): string[] => texts.map((text) => `“${text.trim()}”`);
const [AND, OR] = [new Intl.ListFormat("en-GB"), new Intl.ListFormat("en-GB", { type: "disjunction" })];
const and = (parts: string[]): string => AND.format(parts);
const or = (parts: string[]): string => OR.format(parts);

const BEST: Record<Sort, Text> = {
  cheapest: { zh: "最便宜", en: "the cheapest" },
  fastest: { zh: "用时最短", en: "the quickest" },
  earliest: { zh: "最早", en: "the earliest" },
  latest: { zh: "最晚", en: "the latest" },
  best_rated: { zh: "评分最高", en: "the best rated" },
};

const EN_WEEKDAYS = ["Mondays", "Tuesdays", "Wednesdays", "Thursdays", "Fridays", "Saturdays", "Sundays"];

export const WORDING = {
  noted: (text: string, note: Maybe): Text => ({
    zh: note ? `${text}（${note}）` : text,
    en: note ? `${text} (${note})` : text,
  }),
  about: (name: string, clause: string): Text => ({ zh: `${name}：${clause}`, en: `${name}: ${clause}` }),
  of: (part: string, clause: string): Text => ({ zh: `${part} ${clause}`, en: `${part}, ${clause}` }),
  rowNumber: (number: number): Text => ({ zh: `第${number}个`, en: `No. ${number}` }),
  bothWays: (total: string): Text => ({ zh: `往返${total}`, en: `(${total} both ways)` }),
  tripNumber: (number: number): Text => ({ zh: `方案${number}`, en: `Trip ${number}` }),
  named: (number: string, title?: string): Text => ({
    zh: title ? `${number}（${title}）` : number,
    en: title ? `${number} (${title})` : number,
  }),
  order: (reference: string): Text => ({ zh: `订单 ${reference}`, en: `Order ${reference}` }),
  book: (name: string): Text => ({ zh: `订${name}`, en: `Book ${name}` }),
  gone: { zh: "这里的结果中没有这一项", en: "That is not among the results here" },

  /** A fact's name in "the listing does not give its …", where its label would not read well. */
  nouns: {
    when: { zh: "时间", en: "time" },
    where: { zh: "地址", en: "address" },
    phone: { zh: "电话", en: "phone number" },
    stars: { zh: "星级", en: "star rating" },
    excluded: { zh: "费用不含", en: "exclusions" },
  } as Partial<Record<Fact, Text>>,
  unknown: (facts: string[]): Text => ({
    zh: `资料里没有${facts.join("、")}信息`,
    en: `the listing does not give its ${or(facts)}`,
  }),
  notListed: { zh: "未注明", en: "not listed" },
  priceAtSeller: { zh: "票价要到商家的页面查看", en: "the price is given only on the seller's page" },
  listed: (texts: string[], isAll: boolean): Text => ({
    zh: `${isAll ? "有，" : ""}资料里列有${quotes(texts).join("")}`,
    en: `${isAll ? "yes, " : ""}it lists ${and(quotes(texts))}`,
  }),
  says: (texts: string[]): Text => ({
    zh: `资料里写的是${quotes(texts).join("")}`,
    en: `the listing says ${and(quotes(texts))}`,
  }),
  unmentioned: (topics: string[]): Text => ({
    zh: `资料里没有提到${quotes(topics).join("")}`,
    en: `the listing does not mention ${or(quotes(topics))}`,
  }),
  included: (texts: string[]): Text => ({
    zh: `费用包含${quotes(texts).join("")}`,
    en: `the price includes ${and(quotes(texts))}`,
  }),
  excluded: (texts: string[]): Text => ({
    zh: `费用不含${quotes(texts).join("")}`,
    en: `the price does not include ${or(quotes(texts))}`,
  }),
  quoted: (text: string): Text => ({
    zh: `资料里写的是“${text.replace(/[.。]$/, "")}”`,
    en: `the listing says “${text.replace(/[.。]$/, "")}”`,
  }),

  days: (count: number): Text => ({ zh: `${count}天`, en: plural(count, "day") }),
  nights: (count: number): Text => ({ zh: `${count}晚`, en: plural(count, "night") }),
  rooms: (count: number): Text => ({ zh: `${count}间`, en: plural(count, "room") }),
  cars: (count: number): Text => ({ zh: `${count}辆`, en: plural(count, "car") }),
  visits: (count: number): Text => ({ zh: `游览${count}处`, en: plural(count, "visit") }),
  stars: (count: number): Text => ({ zh: `${count}星级`, en: plural(count, "star") }),
  moment: (day: string, clock: string): Text => ({ zh: `${day} ${clock}`, en: `${clock} on ${day}` }),

  perPerson: (price: string): Text => ({ zh: `每人${price}`, en: `${price} a person` }),
  perNight: (price: string): Text => ({ zh: `每晚${price}`, en: `${price} a night` }),
  perDay: (price: string): Text => ({ zh: `每天${price}`, en: `${price} a day` }),
  during: (price: string, period: string): Text => ({ zh: `${price}，保${period}`, en: `${price} for ${period}` }),
  overall: (rate: string, whole: string, period: string): Text => ({
    zh: `${rate}，${period}共${whole}`,
    en: `${rate}, ${whole} for ${period}`,
  }),
  total: (sum: string, people: number): Text => ({
    zh: `${people}人共${sum}`,
    en: `${sum} in all for ${plural(people, "person", "people")}`,
  }),
  inAll: (sum: string): Text => ({ zh: `合计${sum}`, en: `${sum} in all` }),
  together: (sum: string): Text => ({ zh: `加起来一共${sum}`, en: `Together they come to ${sum}` }),
  admission: (price: string): Text => ({ zh: `门票每人${price}`, en: `admission is ${price} a person` }),
  free: { zh: "免门票", en: "free to enter" },
  fares: (list: string): Text => ({ zh: `有${list}`, en: `it has ${list}` }),
  left: (count: number): Text => ({ zh: `余${count}`, en: `${count} left` }),
  onlyLeft: (count: number): Text => ({ zh: `但只剩${count}个`, en: `but only ${count} left` }),
  soldOut: (hasWaitlist?: boolean): Text => ({
    zh: hasWaitlist ? "已售罄，可候补" : "已售罄",
    en: hasWaitlist ? "sold out, with a waiting list" : "sold out",
  }),
  sellersTerms: (seller?: string): Text => ({
    zh: `通过${seller ?? "商家"}购买，退改以对方的规定为准，这里没有列出`,
    en: `it is sold through ${seller ?? "the seller"}, whose own terms apply and are not listed here`,
  }),

  departs: (place: string, time: string): Text => ({ zh: `${time} 从${place}出发`, en: `leaves ${place} at ${time}` }),
  arrives: (place: string, time: string): Text => ({ zh: `${time} 到${place}`, en: `arrives at ${place} at ${time}` }),
  takes: (length: string): Text => ({ zh: `全程${length}`, en: `takes ${length}` }),
  flight: (name: string): Text => ({ zh: `航班是${name}`, en: `the flight is ${name}` }),
  train: (code: string): Text => ({ zh: `车次是${code}`, en: `the train is ${code}` }),
  stops: (count: number): Text => ({
    zh: count === 0 ? "直飞" : `中途停${count}次`,
    en: count === 0 ? "non-stop" : plural(count, "stop"),
  }),
  through: { zh: "直达，不用换乘；沿途停靠站未注明", en: "direct, with no change; its calling points are not listed" },
  baggage: (kg: number): Text => ({
    zh: kg > 0 ? `含${kg}公斤托运行李` : "不含托运行李",
    en: kg > 0 ? `${kg} kg of checked baggage is included` : "no checked baggage is included",
  }),

  starts: (time: string): Text => ({ zh: `${time} 开始`, en: `starts at ${time}` }),
  ends: (day: string): Text => ({ zh: `${day}结束`, en: `ends on ${day}` }),
  venue: (name: string): Text => ({ zh: `场馆是${name}`, en: `the venue is ${name}` }),
  performer: (name: string): Text => ({ zh: `演出者是${name}`, en: `the act is ${name}` }),
  stay: (first: string, last: string): Text => ({
    zh: `${first}入住，${last}退房，具体钟点以酒店为准`,
    en: `check in on ${first} and out on ${last}, at hours that the hotel sets`,
  }),
  address: (address: string): Text => ({ zh: `地址是${address}`, en: `the address is ${address}` }),
  phone: (number: string): Text => ({ zh: `电话是 ${number}`, en: `the phone number is ${number}` }),
  rating: (rating: string): Text => ({ zh: `评分${rating}（满分5分）`, en: `rated ${rating} out of 5` }),
  amenities: (list: string): Text => ({ zh: `有${list}`, en: `it lists ${list}` }),
  highlights: (list: string): Text => ({ zh: `特色是${list}`, en: `its themes are ${list}` }),
  sleeps: (room: string, count: number): Text => ({ zh: `${room}每间可住${count}人`, en: `${room} sleeps ${count}` }),
  sleepsAssumed: (room: string, count: number): Text => ({
    zh: `资料里没有写${room}能住几人，暂按每间${count}人计算，想多住请先问商家`,
    en: `the listing does not say how many ${room} sleeps, so I count ${count} to a room; ask the shop if you are more`,
  }),
  seats: (count: string): Text => ({ zh: `可坐${count}人`, en: `seats ${count}` }),
  hire: (start: string, end: string): Text => ({
    zh: `${start} 取车，${end} 还车`,
    en: `pick up at ${start} and return at ${end}`,
  }),
  pickUp: (city: string): Text => ({
    zh: `在${city}取车，具体地址未注明`,
    en: `pick up in ${city}, at an address that is not listed`,
  }),
  company: (name: string): Text => ({ zh: `租车公司是${name}`, en: `rented out by ${name}` }),
  insurer: (name: string): Text => ({ zh: `由${name}承保`, en: `the insurer is ${name}` }),
  covers: (list: string): Text => ({ zh: `保障${list}`, en: `covers ${list}` }),
  open: (hours: string): Text => ({ zh: `${hours} 开放`, en: `open ${hours}` }),
  closedOn: (weekdays: number[]): Text => ({
    zh: `${weekdays.map((day) => `周${"一二三四五六日"[day - 1]}`).join("、")}不开放`,
    en: `closed on ${and(weekdays.map((day) => EN_WEEKDAYS[day - 1] ?? ""))}`,
  }),
  visit: (length: string): Text => ({ zh: `建议游玩${length}`, en: `allow ${length}` }),
  indoor: (isIndoor: boolean): Text => ({ zh: isIndoor ? "室内" : "室外", en: isIndoor ? "Indoors" : "Outdoors" }),

  kinds: {
    train: { zh: "火车票", en: "trains" },
    flight: { zh: "机票", en: "flights" },
    hotel: { zh: "酒店", en: "hotel" },
    car: { zh: "租车", en: "car" },
    insurance: { zh: "保险", en: "insurance" },
    tour: { zh: "跟团游", en: "tours" },
    concert: { zh: "演出", en: "show" },
    sight: { zh: "门票", en: "admission" },
    meal: { zh: "餐饮", en: "meals" },
    transfer: { zh: "市内交通", en: "local transport" },
  } satisfies Record<Entry["kind"], Text>,
  includes: (list: string): Text => ({ zh: `包含${list}`, en: `includes ${list}` }),
  leftOut: (list: string): Text => ({ zh: `不含${list}`, en: `not including ${list}` }),
  planAgain: (people: number): Text => ({
    zh: `${people}人的价格要重新规划才知道`,
    en: `for a party of ${people} it would have to be planned again`,
  }),
  goesTo: (cities: string): Text => ({ zh: `去${cities}`, en: `goes to ${cities}` }),
  staysAt: (hotels: string): Text => ({ zh: `住${hotels}`, en: `you stay at ${hotels}` }),
  noHotel: { zh: "不含住宿", en: "no hotel is included" },
  noJourney: { zh: "当天不坐火车或飞机", en: "no train or flight that day" },
  day: (number: number): Text => ({ zh: `第${number}天`, en: `Day ${number}` }),
  noVisits: { zh: "没有游览", en: "no visits" },
  eatNearby: { zh: "景点附近可以吃饭的地方", en: "places to eat near the visits" },
  kmFrom: (km: number, visit: string): Text => ({ zh: `距${visit}${km}公里`, en: `${km} km from ${visit}` }),
  sampleData: { zh: "示例数据", en: "sample data" },
  freeDay: { zh: "没有安排，自由活动", en: "nothing is planned" },
  checkIn: (hotel: string): Text => ({ zh: `到${hotel}`, en: `Arrive at ${hotel}` }),
  visitsCost: (total: string): Text => ({ zh: `游览费用${total}`, en: `visits cost ${total}` }),
  noSuchDay: (days: number): Text => ({ zh: `一共只有${days}天`, en: `it lasts only ${plural(days, "day")}` }),
  notByDay: (day: number, text: string): Text => ({
    zh: `资料里没有第${day}天的单独安排，整个行程写的是“${text.replace(/[.。]$/, "")}”`,
    en: `the listing has no plan for day ${day} by itself; of the whole tour it says “${text.replace(/[.。]$/, "")}”`,
  }),

  status: {
    held: { zh: "保留中，尚未确认", en: "on hold, and not booked yet" },
    requested: { zh: "已提交，等待商家出票", en: "requested, and waiting for the seller to issue it" },
    confirmed: { zh: "已确认", en: "confirmed" },
    canceled: { zh: "已取消", en: "canceled" },
    expired: { zh: "未及时确认或付款，已失效", en: "ran out before it was confirmed or paid" },
  } satisfies Record<OrderStatus, Text>,
  travellers: (names: string): Text => ({ zh: `出行人是${names}`, en: `it is for ${names}` }),
  noTravellers: { zh: "还没有填写出行人", en: "no travellers are named yet" },
  whileHeld: (terms: string): Text => ({
    zh: `确认前取消不收费；确认后，${terms}`,
    en: `releasing the hold is free, and these terms apply once it is confirmed. ${terms}`,
  }),

  which: { zh: "选项", en: "Which" },
  askSeller: { zh: "可以向商家或承运方确认", en: "The seller or the carrier can tell you" },
  silent: (topics: string[]): Text => ({
    zh: `这几个的资料里没有提到${quotes(topics).join("")}，可以向商家或承运方确认`,
    en: `None of these listings mentions ${or(quotes(topics))}; the seller or the carrier can tell you`,
  }),
  othersSilent: (count: number): Text => ({ zh: `其余${count}个没有提到`, en: `The other ${count} do not mention it` }),
  firstOf: (count: number, all: number): Text => ({
    zh: `以上是${all}个中的前${count}个`,
    en: `These are the first ${count} of ${all}`,
  }),
  isBest: (names: string[], sort: Sort): Text => ({
    zh: `${names.join("、")}${names.length > 1 ? "并列" : ""}${BEST[sort].zh}`,
    en: `${and(names)} ${names.length > 1 ? "tie as" : "is"} ${BEST[sort].en}`,
  }),
  among: (count: number, all: number, verdict: string): Text => ({
    zh: `在列出的${count < all ? "、有售且有数据的" : ""}${count}个里，${verdict}。`,
    en: `Of the ${count} shown${count < all ? " that are on sale and give a figure" : ""}, ${verdict}.`,
  }),
  cannotRank: (sort: Sort): Text => ({
    zh: `从资料里看不出哪个${BEST[sort].zh}。`,
    en: `The listings do not say which is ${BEST[sort].en}.`,
  }),
  mixedCurrencies: {
    zh: "这些价格的币种不同，没法直接比出哪个最便宜。",
    en: "These are priced in different currencies, so I cannot say which is the cheapest.",
  },
  against: (first: string, second: string, clauses: string[]): Text => ({
    zh: `和${first}相比，${second}${clauses.join("，")}`,
    en: `Against ${first}, ${second} ${and(clauses)}`,
  }),
  samePrice: { zh: "价格相同", en: "costs the same" },
  dearer: (sum: string, isMore: boolean): Text => ({
    zh: `${isMore ? "贵" : "便宜"}${sum}`,
    en: `costs ${sum} ${isMore ? "more" : "less"}`,
  }),
  slower: (length: string, isMore: boolean): Text => ({
    zh: `路上${isMore ? "多" : "少"}花${length}`,
    en: `is ${length} ${isMore ? "slower" : "quicker"}`,
  }),
  later: (length: string, isMore: boolean): Text => ({
    zh: `${isMore ? "晚" : "早"}${length}出发`,
    en: `leaves ${length} ${isMore ? "later" : "earlier"}`,
  }),
  better: (points: number, isMore: boolean): Text => ({
    zh: `评分${isMore ? "高" : "低"}${points}`,
    en: `is rated ${points} ${isMore ? "higher" : "lower"}`,
  }),
  moreVisits: (count: number, isMore: boolean): Text => ({
    zh: `${isMore ? "多" : "少"}游览${count}处`,
    en: `has ${plural(count, `${isMore ? "more" : "fewer"} visit`)}`,
  }),
};
