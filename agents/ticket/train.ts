import { OFFER_ITEMS } from "@/agents/offers/items";
import { cheapest, earliest, fastest, soonest } from "@/agents/offers/picks";
import { code, limiting, oneOf, optional } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { preferred } from "@/lib/conversation/memory/preferences";
import { phrases } from "@/lib/platform/text/phrases";
import { TRAIN_SEATS, TRAIN_TYPES } from "@/lib/travel/catalogue/classes";
import { carryArrival, journeyArgs, onArrival, toJourneyInput } from "./journey";
import { queryTrain } from "./query-train";

export const trainArgs = {
  seat: preferred("trainSeat", optional(limiting("class", oneOf(TRAIN_SEATS, { zh: "席别", en: "Class" })))),
  trainType: optional(limiting("type", oneOf(TRAIN_TYPES, { zh: "车型", en: "Type" }))),
};

export const train = defineSkill({
  id: "train",
  title: { zh: "火车", en: "Trains" },
  description: "Find trains between two places on one day.",
  args: {
    ...journeyArgs,
    ...trainArgs,
    code: optional(code("train")),
  },
  cues: {
    zh: phrases("火车 火车票 高铁 高铁票 动车 动车票 动车组 列车 车次 城际 绿皮车 铁路"),
    en: phrases("train, last train, rail, railway"),
  },
  hints: { zh: phrases("车票 车 二等座 一等座 商务座 硬座 硬卧 软卧 卧铺"), en: [] },
  examples: ["明天北京到上海的高铁", "Trains from Xi'an to Chengdu on Friday"],
  tools: [queryTrain],
  call: (args) =>
    callOf(queryTrain, {
      ...toJourneyInput(args),
      seat_type: args.seat,
      train_type: args.trainType,
      train_number: args.code,
    }),
  ...OFFER_ITEMS,
  singledOutBy: ["code", "seat"],
  picks: { cheapest, earliest, fastest, soonest },
  carry: carryArrival,
  link: onArrival,
});
