import { exclusions, musts, optional, place, text } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { phrases } from "@/lib/platform/text/phrases";
import { toClock } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import type { SightOption } from "@/lib/travel/itinerary/problem";
import { keyOf } from "@/lib/travel/places/place";
import { querySight } from "./query-sight";

const FREE: Text = { zh: "免费", en: "free" };

const UNPRICED: Text = { zh: "票价不详", en: "price unknown" };

function describe({ name, opens, closes, minutes, price, unpriced, guide }: SightOption, locale: Locale): string {
  const hours = opens !== undefined && closes !== undefined && `${toClock(opens)}–${toClock(closes)}`;
  const cost = price.amount > 0 ? formatMoney(price, locale) : (unpriced ? UNPRICED : FREE)[locale];
  return [name, hours, !guide && formatDuration(minutes, locale), cost]
    .filter(Boolean)
    .join(locale === "zh" ? "，" : ", ");
}

export const sight = defineSkill({
  id: "sight",
  title: { zh: "景点", en: "Sights" },
  description: "List a city's sights.",
  args: {
    city: place("location"),
    query: optional(text("topic", { zh: "兴趣", en: "Interests" })),
    mustSee: { ...optional(musts()), unlisted: true },
    exclude: optional(exclusions()),
  },
  cues: {
    zh: phrases("有什么好玩的 有哪些好玩的 有啥好玩的 有啥可玩的 有啥看的 能玩些什么 有什么可玩的"),
    en: phrases(
      "tourist attraction, places to visit, what to see, is there to see, is there to do, whats there to do, what's there to do, whats there to see, what's there to see, the must see, things to do, things to see, what should i see, what should we see, what should i do there, what can i see, what can we see, sightseeing, worth seeing",
    ),
  },
  hints: { zh: phrases("景点 名胜 名胜古迹"), en: phrases("sights, attraction, landmark") },
  examples: ["成都有什么景点", "Sights in Xi'an"],
  saysWhy: true,
  tools: [querySight],
  call: ({ city, query, mustSee, exclude }) =>
    callOf(querySight, { city: keyOf(city), query_text: query, must_see: mustSee, exclude }),
  describe,
  elaborate: ({ guide }) => [guide?.about, guide?.hours, guide?.price].filter(Boolean).join(" · "),
});
