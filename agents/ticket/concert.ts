import { OFFER_ITEMS } from "@/agents/offers/items";
import { cheapest, earliest } from "@/agents/offers/picks";
import {
  type Args,
  day,
  limiting,
  oneOf,
  optional,
  PARTY_ARGS,
  place,
  price,
  text,
} from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import type { Choices } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";
import { clockOf, dayOf, toClock, toMinutes } from "@/lib/platform/time";
import { CONCERT_TIERS } from "@/lib/travel/catalogue/classes";
import { describeUnpricedShow } from "@/lib/travel/catalogue/describe";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import { SORTS } from "@/lib/travel/catalogue/sorts";
import { isUnpricedShow, type UnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { toPartyFields, toPriceFields } from "@/lib/travel/inventory/tool-fields";
import { keyOf } from "@/lib/travel/places/place";
import { queryConcert } from "./query-concert";

const GENRES = {
  pop: { label: { zh: "流行", en: "Pop" } },
  rock: { label: { zh: "摇滚", en: "Rock" } },
  folk: { label: { zh: "民谣", en: "Folk" } },
  jazz: { label: { zh: "爵士", en: "Jazz" } },
  classical: { label: { zh: "古典", en: "Classical" }, words: ["交响"] },
  hip_hop: { label: { zh: "说唱", en: "Hip hop" }, words: ["嘻哈", "hip-hop", "rap"] },
  electronic: { label: { zh: "电音", en: "Electronic" }, words: ["electronica", "edm"] },
  blues: { label: { zh: "蓝调", en: "Blues" }, words: ["布鲁斯"] },
  country: { label: { zh: "乡村音乐", en: "Country" } },
  metal: { label: { zh: "重金属", en: "Metal" } },
} satisfies Choices;

/** Time to get from a station or airport to one's seat. */
const TRANSFER_MINUTES = 90;

type Show = OfferOf<"concert"> | UnpricedShow;

function carryShow({ start, details: { city } }: Show): Args {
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
    ...PARTY_ARGS,
    seat: optional(limiting("class", oneOf(CONCERT_TIERS, { zh: "票档", en: "Tier" }))),
    genre: optional(oneOf(GENRES, { zh: "曲风", en: "Genre" })),
    minPrice: optional(price("min")),
    maxPrice: optional(price("max")),
    sort: optional(oneOf({ cheapest: SORTS.cheapest, earliest: SORTS.earliest }, { zh: "排序", en: "Order" })),
  },
  cues: {
    zh: phrases("演唱会 演唱会门票 音乐会 音乐节 演出 演出票 巡演 巡回演唱会 开唱 内场 内场票 看台票 VIP内场"),
    en: phrases(
      "concert, any shows, shows on, gig, live music, live show, music event, musical event, music show, music festival, tickets to see",
    ),
  },
  hints: { zh: phrases("门票"), en: phrases("event, music, band, singer, artist, performing, playing, live") },
  keywords: phrases("五月天 那英 凤凰传奇 告五人 二手玫瑰 万能青年旅店, Maroon 5, One Direction, Take That"),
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
      ...toPartyFields(args),
      ...toPriceFields(args),
      sort: args.sort,
    }),
  refer: (show: Show) => (isUnpricedShow(show) ? { id: show.id, takes: 1 } : OFFER_ITEMS.refer(show)),
  describe: (show: Show, locale, args) =>
    isUnpricedShow(show) ? describeUnpricedShow(show, locale) : OFFER_ITEMS.describe(show, locale, args),
  elaborate: ({ details }: Show) => details.genre ?? "",
  meets: (show: Show, args) => isUnpricedShow(show) || OFFER_ITEMS.meets(show, args),
  singledOutBy: ["artist", "seat"],
  picks: {
    earliest,
    cheapest: {
      ...cheapest,
      choose: (shows: Show[], rates) =>
        cheapest.choose(
          shows.filter((show) => "price" in show),
          rates,
        ),
    },
  },
  carry: carryShow,
  link: {
    args: ["date", "to", "city", "arriveBefore"],
    words:
      phrases(`开演前 开演之前 开场前 开场之前 开唱前 演出前 演出之前 演出开始前 演唱会前 演唱会之前 演唱会开始前 赶得上 能赶上 来得及
      before the show, before the concert, before the gig, before it starts, before the show starts, in time
      before the concert starts, in time for the show, in time for the concert`),
  },
});
