import { referTo } from "@/agents/offers/items";
import { type Args, oneOf, optional, place } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import type { Locale } from "@/lib/platform/locale";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { dayOf, formatDay } from "@/lib/platform/time";
import { SORTS } from "@/lib/travel/catalogue/sorts";
import {
  describeChanges,
  describeJourney,
  describeTrade,
  doorClocks,
  modeInWords,
  timeAtStake,
  type Weighing,
} from "@/lib/travel/journeys/describe";
import { type Journey, modeOf } from "@/lib/travel/journeys/journey";
import { keyOf } from "@/lib/travel/places/place";
import { cabin } from "./flight";
import { carryArrival, journeyArgs, onArrival, toJourneyInput } from "./journey";
import { queryRoute } from "./query-route";
import { trainArgs } from "./train";

const MODES = {
  train: { label: { zh: "只坐火车", en: "Trains only" } },
  flight: { label: { zh: "只坐飞机", en: "Flights only" } },
  both: { label: { zh: "火车和飞机", en: "Train and plane" } },
};

const CHANGES = {
  "0": { label: { zh: "直达", en: "No changes" } },
  "1": { label: { zh: "最多换乘1次", en: "At most 1 change" } },
  "2": { label: { zh: "最多换乘2次", en: "At most 2 changes" } },
};

const WORDS = {
  zh: {
    lead: (rank: string | undefined, mode: string, journey: string) =>
      `${rank ? `${rank}的是` : "推荐"}坐${mode}，${journey}`,
    within: (rank: string | undefined, mode: string, journey: string) =>
      `只看${mode}，${rank ? `${rank}的是` : "推荐"} ${journey}`,
    doors: (from: string, leave: string, to: string, arrive: string) => `${leave}从${from}动身，约${arrive}到${to}`,
    other: (number: number, mode: string, trade: string) => `第${number}个坐${mode}，${trade}`,
    eve: (day: string) => `，${day}出发`,
    estimates: "门到门时间为估算",
    stop: "。",
  },
  en: {
    lead: (rank: string | undefined, mode: string, journey: string) =>
      `${rank ? `the ${rank.toLowerCase()} is` : "I'd go"} by ${mode}, on ${journey}`,
    within: (rank: string | undefined, mode: string, journey: string) =>
      `by ${mode} only, ${rank ? `the ${rank.toLowerCase()} is` : "I'd take"} ${journey}`,
    doors: (from: string, leave: string, to: string, arrive: string) =>
      `Set out from ${from} by ${leave} to be in ${to} at about ${arrive}`,
    other: (number: number, mode: string, trade: string) => `No. ${number}, by ${mode}, is ${trade}`,
    eve: (day: string) => `, leaving on ${day}`,
    estimates: "Door-to-door times are estimates",
    stop: ". ",
  },
};

/** The first journey, and what the best of another kind and the cheapest would change. */
function summarise(journeys: Journey[], locale: Locale, args: Args = {}): string {
  const [words, weighing, [lead, ...others]] = [WORDS[locale], args as Weighing, journeys];
  if (!lead) return "";
  const rival = others.find(({ legs }) => ![modeOf(lead.legs), undefined].includes(modeOf(legs))) ?? others[0];
  const [cheapest] = journeys
    .filter(({ total }) => total.currency === lead.total.currency)
    .sort((a, b) => a.total.amount - b.total.amount);
  const trades = others.filter((other) => other === rival || other === cheapest);
  const opening = args.mode && args.mode !== "both" ? words.within : words.lead;
  const [leave, arrive] = doorClocks(lead);
  const day = dayOf(lead.start);
  const eve = day < `${args.date ?? ""}` ? words.eve(formatDay(day, locale, day)) : "";
  const rank = weighing.sort && SORTS[weighing.sort].label[locale];
  const sentences = [
    opening(rank, modeInWords(lead, locale), describeJourney(lead, locale, weighing)) + eve,
    ...describeChanges(lead, locale).filter((_, at) => lead.changes[at]?.roadMinutes || lead.changes[at]?.isOvernight),
    timeAtStake(weighing) !== "length" && words.doors(lead.from.name, leave, lead.to.name, arrive),
    ...trades.map((other) =>
      words.other(
        journeys.indexOf(other) + 1,
        modeInWords(other, locale),
        describeTrade(other, lead, locale, weighing),
      ),
    ),
    words.estimates,
  ];
  return escapeMarkdown(sentences.filter(Boolean).join(words.stop));
}

/** It has no cues: its words are those of trains and flights, and `frames/route.ts` tells when they ask for it. */
export const route = defineSkill({
  id: "route",
  title: { zh: "走法", en: "Journeys" },
  description: "The best ways between two places by train and plane, door to door, with up to two changes.",
  args: {
    ...journeyArgs,
    via: optional(place("via")),
    mode: { ...optional(oneOf(MODES, { zh: "方式", en: "Mode" })), unheard: true },
    maxChanges: { ...optional(oneOf(CHANGES, { zh: "换乘", en: "Changes" })), unheard: true },
    ...trainArgs,
    cabin,
  },
  cues: { zh: [], en: [] },
  examples: ["明天北京去上海怎么走", "How do I get from Suzhou to Tokyo on Friday?"],
  tools: [queryRoute],
  call(args) {
    const { departure_city = "", arrival_city = "", ...input } = toJourneyInput(args);
    return callOf(queryRoute, {
      ...input,
      departure_city,
      arrival_city,
      via: args.via && keyOf(args.via),
      mode: args.mode,
      max_changes: args.maxChanges && Number(args.maxChanges),
      seat_type: args.seat,
      train_type: args.trainType,
      cabin_type: args.cabin,
    });
  },
  saysWhy: true,
  refer: ({ legs }: Journey) => legs.map(referTo),
  describe: describeJourney,
  summarise,
  picks: { best: { label: { zh: "推荐的走法", en: "Best journey" }, choose: ([best]) => best } },
  carry: ({ legs }) => legs.slice(-1).map(carryArrival)[0] ?? {},
  link: onArrival,
});
