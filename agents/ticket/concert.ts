import { type Args, day, number, oneOf, optional, place, price, text } from "@/lib/coordinator/args";
import { defineSkill } from "@/lib/coordinator/skill";
import { CONCERT_TIERS } from "@/lib/inventory/classes";
import { OFFER_ITEMS } from "@/lib/inventory/items";
import type { OfferOf } from "@/lib/inventory/offer";
import { cheapest, earliest } from "@/lib/inventory/picks";
import { SORTS } from "@/lib/inventory/sorts";
import { toPriceFields } from "@/lib/inventory/tool-fields";
import type { Choices } from "@/lib/language/choice";
import { callOf } from "@/lib/mcp/tool";
import { keyOf } from "@/lib/places/place";
import { clockOf, dayOf, toClock, toMinutes } from "@/lib/time";
import { queryConcert } from "./query-concert";

const GENRES = {
  pop: { label: { zh: "流行", en: "Pop" } },
  rock: { label: { zh: "摇滚", en: "Rock" } },
  folk: { label: { zh: "民谣", en: "Folk" } },
  jazz: { label: { zh: "爵士", en: "Jazz" } },
  classical: { label: { zh: "古典", en: "Classical" }, words: ["交响"] },
  hip_hop: { label: { zh: "说唱", en: "Hip hop" }, words: ["嘻哈", "hip-hop", "rap"] },
  electronic: { label: { zh: "电音", en: "Electronic" }, words: ["electronica", "edm"] },
} satisfies Choices;

/** Time to get from a station or airport to one's seat. */
const TRANSFER_MINUTES = 90;

function carryShow({ start, details: { city } }: OfferOf<"concert">): Args {
  const arriveBefore = toClock(Math.max(0, toMinutes(clockOf(start)) - TRANSFER_MINUTES));
  return { date: dayOf(start), to: city, city, arriveBefore };
}

export const concert = defineSkill({
  id: "concert",
  title: { zh: "演唱会", en: "Concerts" },
  description: "Find concerts by artist, city or date.",
  args: {
    artist: optional(text("name", { zh: "艺人", en: "Artist" })),
    city: optional(place("location")),
    date: optional(day()),
    endDate: optional(day("end")),
    count: optional(number("person")),
    seat: optional(oneOf(CONCERT_TIERS, { zh: "票档", en: "Tier" })),
    genre: optional(oneOf(GENRES, { zh: "曲风", en: "Genre" })),
    minPrice: optional(price("min")),
    maxPrice: optional(price("max")),
    sort: optional(oneOf({ cheapest: SORTS.cheapest, earliest: SORTS.earliest }, { zh: "排序", en: "Order" })),
  },
  cues: { zh: ["演唱会", "音乐会", "演出", "巡演"], en: ["concert", "concerts", "gig", "live music"] },
  examples: ["薛之谦成都演唱会", "Concerts in Shanghai next month"],
  tools: [queryConcert],
  call: (args) =>
    callOf(queryConcert, {
      city: args.city && keyOf(args.city),
      artist: args.artist,
      genre: args.genre && GENRES[args.genre].label.en,
      date: args.date,
      end_date: args.endDate,
      ticket_type: args.seat,
      number: args.count,
      ...toPriceFields(args),
      sort: args.sort,
    }),
  ...OFFER_ITEMS,
  picks: { earliest, cheapest },
  carry: carryShow,
});
