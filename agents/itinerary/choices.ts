// The closed sets among a trip's arguments, with the words by which people name each value.

import type { Choices } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";
import { CABINS, TRAIN_SEATS } from "@/lib/travel/catalogue/classes";
import { STYLES as STYLE_NAMES } from "@/lib/travel/itinerary/wording";

export const PACES = {
  relaxed: {
    label: { zh: "轻松", en: "Relaxed" },
    words:
      phrases(`悠闲 休闲 慢节奏 慢一点 慢点 松一点 宽松 不赶 不要太赶 别太赶 不想太赶 太赶了 不要太累 别太累 不想太累 太累了
      relaxing, leisurely, slow, slower, easy, easier, easygoing, laid-back, take it easy, not too rushed, less rushed
      too packed, too busy, too rushed, too tiring, less packed, 别排太多 别排太满 少排点 太满了 太满 有点赶 轻松点 轻松一点`),
  },
  normal: { label: { zh: "适中", en: "Moderate" }, words: ["normal"] },
  packed: {
    label: { zh: "紧凑", en: "Packed" },
    words: phrases("特种兵 排满 满一点 充实 快节奏, busy, busier, fast-paced, intense, action-packed"),
  },
} satisfies Choices;

export const STYLES = {
  cheapest: {
    label: STYLE_NAMES.cheapest,
    words: phrases("最便宜 穷游 省钱 实惠 经济实惠, cheap, on a budget, on a shoestring, low-cost, least expensive"),
  },
  comfortable: {
    label: STYLE_NAMES.comfortable,
    words: phrases("舒适 舒服 最舒服 住好一点 住好点 豪华, comfortable, more comfortable, luxury, luxurious"),
  },
  most_to_see: {
    label: STYLE_NAMES.most_to_see,
    words: phrases("景点最多 多看景点 多玩几个景点 多去几个景点, see the most, as much as possible, more sights"),
  },
} satisfies Choices;

export const MODES = {
  train: {
    label: { zh: "火车", en: "Train" },
    words: phrases("列车 铁路 硬座 硬卧 软卧 卧铺, rail, sleeper"),
  },
  high_speed: {
    label: { zh: "高铁", en: "High-speed train" },
    words: phrases("动车 二等座 一等座 商务座, high-speed rail, bullet train"),
  },
  flight: {
    label: { zh: "飞机", en: "Plane" },
    words: phrases(
      "航班 飞去 飞往 飞过去 经济舱 商务舱 公务舱 头等舱, flight, fly, flying, by air, airplane, aeroplane",
    ),
  },
} satisfies Choices;

/** The word "business" alone is no class here, since it is more often the kind of trip. */
export const SEATS = { ...TRAIN_SEATS, business: { label: TRAIN_SEATS.business.label } } satisfies Choices;
export const CLASSES = { ...CABINS, business: { label: CABINS.business.label, words: ["公务舱"] } } satisfies Choices;

export const EVENTS = {
  concert: { label: { zh: "演唱会", en: "Concert" }, words: phrases("音乐会 演出, gig") },
} satisfies Choices;

export const TOURS = {
  guided: {
    label: { zh: "一日游", en: "Day tour" },
    words: phrases("跟团 跟团游 报团 旅游团 旅行团, guided tour, group tour, tours"),
  },
} satisfies Choices;

export const CARS = {
  rental: {
    label: { zh: "租车", en: "Rental car" },
    words: phrases("租辆车 租个车 租一辆车 自驾, car, car rental, rent a car, hire a car, hire car"),
  },
} satisfies Choices;

export const COVER = {
  insured: {
    label: { zh: "含保险", en: "Insured" },
    words: phrases("保险 旅游保险 旅行保险 旅游险 旅行险, insurance, travel insurance, trip insurance"),
  },
} satisfies Choices;

// The rules hear the next five as whole sayings, in agents/planner/rules/trip/sayings.ts.
export const STARTS = { already_there: { label: { zh: "人已在当地", en: "Already there" } } } satisfies Choices;

export const ENDS = { one_way: { label: { zh: "不含返程", en: "No way back" } } } satisfies Choices;

export const OWN_JOURNEYS = {
  every_leg: { label: { zh: "全程交通自理", en: "All my own journeys" } },
  both_ways: { label: { zh: "往返交通自理", en: "My own way there and back" } },
  way_there: { label: { zh: "去程自理", en: "My own way there" } },
  way_home: { label: { zh: "回程自理", en: "My own way back" } },
} satisfies Choices;

export const OWN_HOTELS = { every_night: { label: { zh: "住宿自理", en: "My own lodging" } } } satisfies Choices;

export const CARE = { frail: { label: { zh: "有老弱同行", en: "Someone frail or very young" } } } satisfies Choices;

export const CHANGES = {
  cheaper: {
    label: { zh: "更便宜", en: "Cheaper" },
    words: phrases(`便宜 便宜点 便宜一点 便宜些 太贵 太贵了 有点贵 省点钱 省一点 少花点
      too expensive, less expensive, too pricey, cost less, costs too much, lower the price, cut the cost`),
  },
  hotel: {
    label: { zh: "换酒店", en: "Another hotel" },
    words:
      phrases(`换个酒店 换家酒店 换一个酒店 换一家酒店 换一下酒店 酒店换一个 酒店换一家 酒店换一下 酒店换掉 别的酒店 其他酒店 换个住处
      换个地方住 不喜欢这个酒店 不喜欢这家酒店 不要这个酒店 不要这家酒店 不想住这家 不要这家 不想住这个酒店
      different hotel, other hotel, change the hotel, change hotel, swap the hotel, switch hotel, replace the hotel
      stay somewhere else, don't like the hotel, don't like this hotel, not this hotel, not that hotel`),
  },
  // The rules make these two from a word for a hotel beside "cheaper" or "more comfortable".
  cheaper_hotel: {
    label: { zh: "换便宜的酒店", en: "A cheaper hotel" },
    words: phrases("住便宜点 住便宜一点 住得便宜点"),
  },
  comfortable_hotel: {
    label: { zh: "换更好的酒店", en: "A better hotel" },
    words: phrases(
      "better hotel, nicer hotel, upgrade the hotel, 好点的酒店 好一点的酒店 酒店好一点 酒店好点 酒店换好一点 酒店换好点 酒店换个好点的 酒店升级 升级酒店 酒店太差 酒店有点差 酒店不好 酒店不行",
    ),
  },
  transport: {
    label: { zh: "换班次", en: "Other journeys" },
    words: phrases(`换个航班 换航班 换个车次 换车次 换一趟车 换趟车 换一班 别的航班 别的车次 其他航班 其他车次
      another flight, another train, different flight, different train, other flight, other train
      change the flight, change the train`),
  },
  // The rules make these two from "other journeys" beside a word for the way out or back.
  outbound: { label: { zh: "换去程班次", en: "Another journey out" } },
  return: { label: { zh: "换回程班次", en: "Another journey back" } },
} satisfies Choices;
