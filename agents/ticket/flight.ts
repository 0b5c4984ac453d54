import { OFFER_ITEMS } from "@/agents/offers/items";
import { cheapest, earliest, fastest, soonest } from "@/agents/offers/picks";
import { code, limiting, oneOf, optional } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { preferred } from "@/lib/conversation/memory/preferences";
import { phrases } from "@/lib/platform/text/phrases";
import { AIRLINES } from "@/lib/travel/catalogue/airlines";
import { CABINS } from "@/lib/travel/catalogue/classes";
import { carryArrival, journeyArgs, onArrival, toJourneyInput } from "./journey";
import { queryFlight } from "./query-flight";

export const cabin = preferred("cabin", optional(limiting("class", oneOf(CABINS, { zh: "舱位", en: "Cabin" }))));

export const flight = defineSkill({
  id: "flight",
  title: { zh: "机票", en: "Flights" },
  description: "Find flights between two places on one day.",
  args: {
    ...journeyArgs,
    seat: cabin,
    airline: optional(limiting("airline", oneOf(AIRLINES, { zh: "航空公司", en: "Airline" }))),
    code: optional(code("flight")),
  },
  cues: {
    zh: phrases("飞机 机票 飞机票 航班 班机 航线 飞往 直飞 飞过去"),
    en: phrases("flight, last flight, plane, airplane, airfare, air ticket, airline ticket, by air, air travel"),
  },
  hints: {
    zh: phrases("飞 飞到 飞去 飞回 经济舱 商务舱 公务舱 头等舱"),
    en: phrases("fly, flying, fly into, one way, 1 way, round trip, roundtrip"),
  },
  examples: ["下周五上海飞成都最便宜的机票", "Morning flights from Beijing to Tokyo next Monday"],
  tools: [queryFlight],
  call: (args) =>
    callOf(queryFlight, {
      ...toJourneyInput(args),
      cabin_type: args.seat,
      airline: args.airline,
      flight_number: args.code,
    }),
  ...OFFER_ITEMS,
  singledOutBy: ["code", "seat"],
  picks: { cheapest, earliest, fastest, soonest },
  carry: carryArrival,
  link: onArrival,
});
