import { OFFER_ITEMS, referTo } from "@/agents/offers/items";
import {
  type Arg,
  type Args,
  briefed,
  day,
  limiting,
  number,
  oneOf,
  optional,
  place,
} from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { preferred } from "@/lib/conversation/memory/preferences";
import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import type { Choices } from "@/lib/platform/text/choice";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { dayOf, formatDay } from "@/lib/platform/time";
import { AIRLINES } from "@/lib/travel/catalogue/airlines";
import { CABINS, TRAIN_SEATS, TRAIN_TYPES } from "@/lib/travel/catalogue/classes";
import { costOf, type DayFare, MAX_NIGHTS, type Ride, type Weekdays } from "@/lib/travel/fares/calendar";
import { keyOf } from "@/lib/travel/places/place";
import { journeyArgs, toJourneyInput } from "./journey";
import { queryFares } from "./query-fares";

/** Time for a provider to search the whole range, and then some of its days one by one. */
const TIMEOUT_MS = 45_000;

const MODES = { train: { label: { zh: "火车", en: "Trains" } }, flight: { label: { zh: "飞机", en: "Flights" } } };

const DAYS: Choices<Weekdays> = {
  weekend: { label: { zh: "周末", en: "weekends" } },
  weekday: { label: { zh: "周一到周五", en: "weekdays" } },
  mon: { label: { zh: "周一", en: "Mondays" } },
  tue: { label: { zh: "周二", en: "Tuesdays" } },
  wed: { label: { zh: "周三", en: "Wednesdays" } },
  thu: { label: { zh: "周四", en: "Thursdays" } },
  fri: { label: { zh: "周五", en: "Fridays" } },
  sat: { label: { zh: "周六", en: "Saturdays" } },
  sun: { label: { zh: "周日", en: "Sundays" } },
};

const WORDS = {
  on: (date: string, ride: string): Text => ({ zh: `${date}，${ride}`, en: `${date}, ${ride}` }),
  pair: (out: string, back: string, total?: string): Text => ({
    zh: `${total ? `往返每人${total}。` : ""}去程${out}；返程${back}`,
    en: `${total ? `${total} return, each: ` : ""}out ${out}; back ${back}`,
  }),
  keptTo: (days: string): Text => ({ zh: `只看${days}出发，`, en: `leaving on ${days}, ` }),
  cheapest: (fare: string): Text => ({ zh: `最便宜的是${fare}`, en: `the cheapest is ${fare}` }),
  only: (fare: string): Text => ({ zh: `只查到一天有票：${fare}`, en: `I found a fare on one day only, ${fare}` }),
  flat: (fare: string): Text => ({
    zh: `有票的每一天最低价都一样，最早是${fare}`,
    en: `every day with a fare costs the same, and the first is ${fare}`,
  }),
  ties: (count: number): Text => ({
    zh: `。另有${count}天同价`,
    en: `. ${count} other ${count === 1 ? "day costs" : "days cost"} the same`,
  }),
  dearest: (date: string, price: string): Text => ({
    zh: `。最贵的是${date}，${price}起`,
    en: `. The dearest day is ${date}, from ${price}`,
  }),
};

function describe(fare: DayFare, locale: Locale, args?: Args): string {
  const dated = (ride: Ride): string =>
    WORDS.on(formatDay(dayOf(ride.start), locale), OFFER_ITEMS.describe(ride, locale, args))[locale];
  return fare.back
    ? WORDS.pair(dated(fare), dated(fare.back), fare.total && formatMoney(fare.total, locale))[locale]
    : dated(fare);
}

function summarise(items: DayFare[], locale: Locale, args?: Args): string {
  const [best] = items;
  if (!best) return "";
  const lead = escapeMarkdown(describe(best, locale, args));
  if (args?.endDate && args.date === args.endDate) return WORDS.cheapest(lead)[locale];
  const rivals = items.filter((item) => costOf(item).currency === costOf(best).currency);
  const ties = rivals.filter((item) => costOf(item).amount === costOf(best).amount).length;
  const kept = args?.on ? WORDS.keptTo(DAYS[args.on as Weekdays].label[locale])[locale] : "";
  if (ties === items.length) return kept + (items.length > 1 ? WORDS.flat(lead)[locale] : WORDS.only(lead)[locale]);
  const dearest = rivals.at(-1) ?? best;
  return [
    kept,
    WORDS.cheapest(lead)[locale],
    ties > 1 ? WORDS.ties(ties - 1)[locale] : "",
    ties < rivals.length
      ? WORDS.dearest(formatDay(dayOf(dearest.start), locale), formatMoney(costOf(dearest), locale))[locale]
      : "",
  ].join("");
}

/** For the arguments that the rules' frame for fares reads as a train's or a flight's. */
const unheard = <Value>(spec: Arg<Value>): Arg<Value, false> => ({ ...optional(spec), unheard: true });

const { sort: _sort, ...shared } = journeyArgs;
const nights = { ...number("day"), schema: number("day").schema.refine((count) => count <= MAX_NIGHTS) };

export const fares = defineSkill({
  id: "fares",
  title: { zh: "低价日历", en: "Lowest fares" },
  description:
    "Which day is cheapest: each day's lowest train or flight fare from date to endDate. With nights, the cheapest round trip.",
  args: {
    ...shared,
    from: preferred("home", place("origin")),
    to: place("destination"),
    // The days to choose among are not the days of the trip.
    date: optional(briefed(undefined, day("start", { label: { zh: "最早", en: "Earliest day" } }))),
    endDate: optional(briefed(undefined, day("end", { label: { zh: "最晚", en: "Latest day" } }))),
    mode: unheard(oneOf(MODES, { zh: "方式", en: "By" })),
    on: unheard(oneOf(DAYS, { zh: "星期", en: "Leaving on" })),
    nights: optional({
      ...briefed(undefined, nights),
      label: { zh: "停留晚数", en: "Nights away" },
      question: { zh: "在那边住几晚？", en: "How many nights will you stay?" },
      answers: { zh: ["2晚", "3晚", "5晚", "7晚"], en: ["2 nights", "3 nights", "5 nights", "7 nights"] },
    }),
    seat: unheard(limiting("class", oneOf(TRAIN_SEATS, { zh: "席别", en: "Class" }))),
    trainType: unheard(limiting("type", oneOf(TRAIN_TYPES, { zh: "车型", en: "Type" }))),
    airline: { ...unheard(limiting("airline", oneOf(AIRLINES, { zh: "航空公司", en: "Airline" }))), unlisted: true },
    cabin: unheard(limiting("class", oneOf(CABINS, { zh: "舱位", en: "Cabin" }))),
  },
  cues: { zh: [], en: [] },
  examples: ["下个月成都飞厦门哪天最便宜", "Which day next month is cheapest to fly from Beijing to Tokyo?"],
  tools: [queryFares],
  timeoutMs: TIMEOUT_MS,
  call: (args) =>
    callOf(queryFares, {
      ...toJourneyInput({ ...args, date: "", sort: undefined }),
      departure_city: keyOf(args.from),
      arrival_city: keyOf(args.to),
      date: args.date,
      end_date: args.endDate,
      mode: args.mode,
      nights: args.nights,
      on: args.on,
      seat_type: args.seat,
      train_type: args.trainType,
      airline: args.airline,
      cabin_type: args.cabin,
    }),
  refer: (fare: DayFare) => (fare.back ? [fare, fare.back].map(referTo) : referTo(fare)),
  describe,
  summarise,
  saysWhy: true,
  picks: { cheapest: { label: { zh: "最便宜的一天", en: "Cheapest day" }, choose: ([best]) => best } },
  carry: ({ end, back, details }) => ({ date: dayOf(end), endDate: back && dayOf(back.start), city: details.to.city }),
  link: { args: ["date", "endDate", "city"] },
});
