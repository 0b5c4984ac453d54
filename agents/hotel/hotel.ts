import { OFFER_ITEMS } from "@/agents/offers/items";
import {
  day,
  exclusions,
  handoverDay,
  number,
  oneOf,
  optional,
  PARTY_ARGS,
  place,
  price,
  text,
} from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { preferred } from "@/lib/conversation/memory/preferences";
import { phrases } from "@/lib/platform/text/phrases";
import { addDays } from "@/lib/platform/time";
import { SORTS } from "@/lib/travel/catalogue/sorts";
import { toPartyFields, toPriceFields } from "@/lib/travel/inventory/tool-fields";
import { keyOf } from "@/lib/travel/places/place";
import { queryHotel } from "./query-hotel";

export const hotel = defineSkill({
  id: "hotel",
  title: { zh: "酒店", en: "Hotels" },
  description: "Find hotel rooms in a city, by stars, rating, price a night, amenity, area or name.",
  args: {
    city: place("location", { question: { zh: "想住在哪个城市？", en: "In which city will you stay?" } }),
    date: day("start", {
      label: { zh: "入住", en: "Check-in" },
      question: { zh: "哪天入住？", en: "Which day will you check in?" },
    }),
    endDate: optional(handoverDay({ zh: "退房", en: "Check-out" })),
    nights: optional({ ...number("day"), label: { zh: "晚数", en: "Nights" } }),
    ...PARTY_ARGS,
    rooms: optional(number("room")),
    stars: preferred("hotelStars", optional(number("star"))),
    minRating: optional(number("rating")),
    minPrice: optional(price("min", { label: { zh: "每晚最低", en: "A night, at least" } })),
    maxPrice: preferred("nightlyBudget", optional(price("max", { label: { zh: "每晚最高", en: "A night, at most" } }))),
    query: optional(text("topic", { zh: "要求", en: "With" })),
    exclude: optional(exclusions()),
    sort: optional(oneOf({ cheapest: SORTS.cheapest, best_rated: SORTS.best_rated }, { zh: "排序", en: "Order" })),
  },
  cues: {
    zh: phrases(
      "酒店 宾馆 旅馆 旅店 民宿 客栈 住宿 住的地方 住的地儿 住的也 住处 个住的 地方住 订房 住哪 住哪里 住哪儿 青旅",
    ),
    en: phrases(`hotel, motel, hostel, guesthouse, accommodation, accomodation, lodging, place to stay
      somewhere to stay, where to stay, where should i stay, where should we stay, where can i stay, where can we stay`),
  },
  hints: { zh: phrases("房间 客房 房 入住"), en: phrases("room, inn, resort") },
  keywords:
    phrases(`早餐 游泳池 泳池 健身房 停车场 停车位 接机 接站 叫醒 行李寄存 会议室 商务中心 24小时热水 24小时前台 无烟房
    上网 宽带上网 无线网 舒适型 豪华型 大床 双床 大床房 双床房 两张床 家庭房 标间 标准间 套房 三人间 海景 江景 地铁 市中心 宠物 暖气 空调 洗衣 温泉 接待外宾 公共区域 部分房间
    hostel, metro, subway, underground, metro station, subway station, central, quiet, laundry, step-free, breakfast, pool, swimming pool, gym, parking, wifi, wi-fi, spa, pets, pet-friendly, non-smoking, airport shuttle
    twin bed, king bed, double bed, suite, sea view, city centre, city center, downtown`),
  examples: ["周六杭州的酒店，住两晚", "A four-star hotel in Chengdu with breakfast from Friday to Sunday"],
  tools: [queryHotel],
  call: (args) =>
    callOf(queryHotel, {
      city: keyOf(args.city),
      start_date: args.date,
      end_date: args.endDate ?? (args.nights ? addDays(args.date, args.nights) : undefined),
      ...toPartyFields(args),
      rooms: args.rooms,
      stars: args.stars,
      min_rating: args.minRating,
      ...toPriceFields(args),
      query_text: args.query,
      exclude: args.exclude,
      sort: args.sort,
    }),
  ...OFFER_ITEMS,
});
