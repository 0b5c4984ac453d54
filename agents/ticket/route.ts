import { referTo } from "@/agents/offers/items";
import { type Args, oneOf, optional, place } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import type { Locale, Text } from "@/lib/platform/locale";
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
  lead: (rank: string | undefined, mode: string, journey: string): Text => ({
    zh: `${rank ? `${rank}的是` : "推荐"}坐${mode}，${journey}`,
    en: `${rank ? `the ${rank.toLowerCase()} is` : "I'd go"} by ${mode}, on ${journey}`,
  }),
  within: (rank: string | undefined, mode: string, journey: string): Text => ({
    zh: `只看${mode}，${rank ? `${rank}的是` : "推荐"} ${journey}`,
    en: `by ${mode} only, ${rank ? `the ${rank.toLowerCase()} is` : "I'd take"} ${journey}`,
  }),
  doors: (from: string, leave: string, to: string, arrive: string): Text => ({
    zh: `${leave}从${from}动身，约${arrive}到${to}`,
    en: `Set out from ${from} by ${leave} to be in ${to} at about ${arrive}`,
  }),
  other: (number: number, mode: string, trade: string): Text => ({
    zh: `第${number}个坐${mode}，${trade}`,
    en: `No. ${number}, by ${mode}, is ${trade}`,
  }),
  eve: (day: string): Text => ({ zh: `，${day}出发`, en: `, leaving on ${day}` }),
  estimates: { zh: "门到门时间为估算", en: "Door-to-door times are estimates" },
  stop: { zh: "。", en: ". " },
};

/** Describes the first journey, and what the best of another kind and the cheapest would change. */
function summarise(journeys: Journey[], locale: Locale, args: Args = {}): string {
  const weighing = args as Weighing;
  const [lead, ...others] = journeys;
  if (!lead) return "";
  const rival = others.find(({ legs }) => ![modeOf(lead.legs), undefined].includes(modeOf(legs))) ?? others[0];
  const [cheapest] = journeys
    .filter(({ total }) => total.currency === lead.total.currency)
    .sort((a, b) => a.total.amount - b.total.amount);
  const trades = others.filter((other) => other === rival || other === cheapest);
  const opening = args.mode && args.mode !== "both" ? WORDS.within : WORDS.lead;
  const [leave, arrive] = doorClocks(lead);
  const day = dayOf(lead.start);
  const eve = day < `${args.date ?? ""}` ? WORDS.eve(formatDay(day, locale, day))[locale] : "";
  const rank = weighing.sort && SORTS[weighing.sort].label[locale];
  const sentences = [
    opening(rank, modeInWords(lead, locale), describeJourney(lead, locale, weighing))[locale] + eve,
    ...describeChanges(lead, locale).filter((_, at) => lead.changes[at]?.roadMinutes || lead.changes[at]?.isOvernight),
    timeAtStake(weighing) !== "length" && WORDS.doors(lead.from.name, leave, lead.to.name, arrive)[locale],
    ...trades.map(
      (other) =>
        WORDS.other(
          journeys.indexOf(other) + 1,
          modeInWords(other, locale),
          describeTrade(other, lead, locale, weighing),
        )[locale],
    ),
    WORDS.estimates[locale],
  ];
  return escapeMarkdown(sentences.filter(Boolean).join(WORDS.stop[locale]));
}

/**
 * The skill has no cues: its words are those of trains and flights, and the rules' `frames/route.ts` tells when they
 * ask for it.
 */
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
