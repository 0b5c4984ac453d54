import { OFFER_ITEMS } from "@/agents/offers/items";
import {
  briefed,
  day,
  exclusions,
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
import { SORTS } from "@/lib/travel/catalogue/sorts";
import { toPartyFields, toPriceFields } from "@/lib/travel/inventory/tool-fields";
import { keyOf } from "@/lib/travel/places/place";
import { queryTourGroup } from "./query-tour-group";

export const tour = defineSkill({
  id: "tour",
  title: { zh: "跟团游", en: "Tours" },
  description: "Find guided tours and day trips by what the traveller wants to see or do.",
  saysWhy: true,
  args: {
    query: preferred("interests", optional(text("topic", { zh: "想法", en: "Looking for" }))),
    city: optional(place("location", { label: { zh: "目的地", en: "Where" } })),
    date: optional(day()),
    endDate: optional(day("end")),
    days: briefed(undefined, optional(number("day"))),
    ...PARTY_ARGS,
    minPrice: optional(price("min")),
    maxPrice: preferred("budget", optional(price("max"))),
    sort: optional(oneOf({ cheapest: SORTS.cheapest }, { zh: "排序", en: "Order" })),
    exclude: optional(exclusions()),
  },
  cues: {
    zh: phrases(
      "旅游团 旅行团 跟团 跟团游 报团 报个团 跟个团 什么团 有团 有没有团 参团 短途旅行 短途游 游 旅游线路 旅游路线 旅游产品",
    ),
    en: phrases("tour, guided tour, group tour, day tour, package tour, day trip, excursion, sightseeing"),
  },
  hints: { zh: phrases("团 线路 地方玩 度假"), en: phrases("guided, somewhere, getaway") },
  keywords: phrases(
    "周边 亲子 看海 自由行 暖和 凉快 海边 海岛, family, kids, warm, beach, island, mountains, romantic, relaxing",
  ),
  examples: ["想看雪山的短途旅行", "A day tour in Chengdu to see pandas"],
  tools: [queryTourGroup],
  call: (args) =>
    callOf(queryTourGroup, {
      query_text: args.query ?? "",
      city: args.city && keyOf(args.city),
      date: args.date,
      end_date: args.endDate,
      days: args.days,
      ...toPartyFields(args),
      ...toPriceFields(args),
      sort: args.sort,
      exclude: args.exclude,
    }),
  ...OFFER_ITEMS,
});
