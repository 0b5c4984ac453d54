import { OFFER_ITEMS } from "@/agents/offers/items";
import { day, number, oneOf, optional, PARTY_ARGS, place, price, text } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { phrases } from "@/lib/platform/text/phrases";
import { SORTS } from "@/lib/travel/catalogue/sorts";
import { toPartyFields, toPriceFields } from "@/lib/travel/inventory/tool-fields";
import { keyOf } from "@/lib/travel/places/place";
import { queryInsurance } from "./query-insurance";

export const insurance = defineSkill({
  id: "insurance",
  title: { zh: "旅行保险", en: "Travel insurance" },
  description: "Find travel insurance plans.",
  args: {
    query: optional(text("topic", { zh: "保障", en: "Covering" })),
    city: optional(place("location", { label: { zh: "目的地", en: "Where" } })),
    date: optional(day()),
    endDate: optional(day("end")),
    days: optional(number("day")),
    ...PARTY_ARGS,
    minPrice: optional(price("min")),
    maxPrice: optional(price("max")),
    sort: optional(oneOf({ cheapest: SORTS.cheapest }, { zh: "排序", en: "Order" })),
  },
  cues: {
    zh: phrases("旅游保险 旅行保险 旅游险 旅行险 出行保险 境外保险 境外险 旅游意外险 旅行意外险"),
    en: phrases("travel insurance, trip insurance, holiday insurance, travel cover, travel protection"),
  },
  hints: { zh: phrases("保险 险 投保 保障 保"), en: phrases("insurance, insure, cover, covering, coverage, policy") },
  keywords: phrases(
    "航班延误 延误 意外 行李 医疗 滑雪 潜水 高原 签证, visa, flight delay, delay, baggage, medical, skiing, diving",
  ),
  examples: ["有什么旅游保险", "Travel insurance for a week of skiing in Japan"],
  tools: [queryInsurance],
  call: (args) =>
    callOf(queryInsurance, {
      query_text: args.query,
      destination: args.city && keyOf(args.city),
      start_date: args.date,
      end_date: args.endDate,
      days: args.days,
      ...toPartyFields(args),
      ...toPriceFields(args),
      sort: args.sort,
    }),
  ...OFFER_ITEMS,
});
