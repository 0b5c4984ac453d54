// Journeys in words, for replies and cards alike.
import { convert } from "@/lib/platform/exchange";
import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { minutes } from "@/lib/platform/time";
import { arrivalClock, formatDuration } from "../catalogue/describe";
import type { Party } from "../catalogue/quote";
import { type Journey, type JourneyQuery, modeOf, totalFor } from "./journey";

const WORDS = {
  comma: { zh: "，", en: ", " },
  onto: { zh: "，转 ", en: ", then " },
  stops: {
    train: { zh: "站", en: " station" },
    flight: { zh: "机场", en: " airport" },
  },
  modes: {
    train: { zh: "火车", en: "train" },
    flight: { zh: "飞机", en: "plane" },
    mixed: { zh: "火车加飞机", en: "train and plane" },
  },
  changes: [
    { zh: "直达", en: "direct" },
    { zh: "换乘1次", en: "1 change" },
    { zh: "换乘2次", en: "2 changes" },
  ],
  doorToDoor: (time: string): Text => ({ zh: `门到门约${time}`, en: `about ${time} door to door` }),
  fare: (total: string): Text => ({ zh: `票价${total}`, en: total }),
  forParty: (total: string, count: number): Text => ({
    zh: `${count}人共${total}`,
    en: `${total} for ${count} people`,
  }),
  change: (stop: string, time: string): Text => ({
    zh: `在${stop}换乘，间隔${time}`,
    en: `${time} to change at ${stop}`,
  }),
  crossing: (from: string, to: string, time: string, road: string): Text => ({
    zh: `从${from}换到${to}，间隔${time}，其中路上约${road}`,
    en: `${time} to change from ${from} to ${to}, about ${road} of it on the road`,
  }),
  overnight: { zh: "，需过夜，住宿自理", en: ", overnight, with no room included" },
  dearer: (sum: string, isMore: boolean): Text => ({
    zh: `${isMore ? "贵" : "省"}${sum}`,
    en: `${sum} ${isMore ? "more" : "less"}`,
  }),
  samePrice: { zh: "价格相同", en: "the same price" },
  length: (time: string, isMore: boolean): Text => ({
    zh: `${isMore ? "慢" : "快"}${time}`,
    en: `${time} ${isMore ? "longer" : "quicker"}`,
  }),
  leaving: (time: string, isMore: boolean): Text => ({
    zh: `${isMore ? "可晚" : "要早"}${time}出门`,
    en: `setting out ${time} ${isMore ? "later" : "earlier"}`,
  }),
  arriving: (time: string, isMore: boolean): Text => ({
    zh: `${isMore ? "晚" : "早"}到${time}`,
    en: `there ${time} ${isMore ? "later" : "sooner"}`,
  }),
  moreChanges: (count: number): Text => ({
    zh: `${count > 0 ? "多" : "少"}换乘${Math.abs(count)}次`,
    en: `${Math.abs(count)} ${count > 0 ? "more" : "fewer"} ${Math.abs(count) === 1 ? "change" : "changes"}`,
  }),
};

export type Weighing = Partial<Party> & Pick<JourneyQuery, "sort" | "arriveBefore" | "rates">;

/** The time that matters: how long it takes, how late one may set out, or how soon one is there. */
export function timeAtStake({ sort, arriveBefore }: Weighing): "length" | "leaving" | "arriving" {
  if (sort === "earliest") return "arriving";
  return sort === "latest" || (arriveBefore && sort !== "fastest") ? "leaving" : "length";
}

export const modeInWords = ({ legs }: Journey, locale: Locale): string => WORDS.modes[modeOf(legs) ?? "mixed"][locale];

export const changesInWords = ({ changes }: Journey, locale: Locale): string =>
  WORDS.changes[changes.length]?.[locale] ?? "";

/** Where each change is, and how long there is for it. */
export function describeChanges({ legs, changes }: Journey, locale: Locale): string[] {
  return changes.map(({ minutes: wait, roadMinutes, isOvernight }, at) => {
    const [arriving, leaving] = [legs[at], legs[at + 1]];
    // Between modes the kind of stop is named too, since Hongqiao is both a station and an airport.
    const isMixed = arriving?.kind !== leaving?.kind;
    const from = stopName(arriving?.details.to.name ?? "", isMixed && arriving?.kind, locale);
    const to = stopName(leaving?.details.from.name ?? "", isMixed && leaving?.kind, locale);
    const [time, road] = [formatDuration(wait, locale), formatDuration(roadMinutes, locale)];
    const change = roadMinutes > 0 ? WORDS.crossing(from, to, time, road)[locale] : WORDS.change(from, time)[locale];
    return change + (isOvernight ? WORDS.overnight[locale] : "");
  });
}

function stopName(name: string, kind: "train" | "flight" | false | undefined, locale: Locale): string {
  const ending = kind ? WORDS.stops[kind][locale] : "";
  return name.toLowerCase().endsWith(ending) ? name : name + ending;
}

/** A journey in one line, with what the party would pay. */
export function describeJourney(journey: Journey, locale: Locale, party: Partial<Party> = {}): string {
  const legs = journey.legs.map((leg) => {
    const { from, to } = leg.details;
    const end = arrivalClock({ start: journey.start, end: leg.end });
    const start = arrivalClock({ start: journey.start, end: leg.start });
    return `${leg.code} ${from.name} ${start} → ${to.name} ${end} ${leg.seatName}`;
  });
  const { count = 1 } = party;
  return [
    legs.join(WORDS.onto[locale]),
    WORDS.doorToDoor(formatDuration(journey.minutes, locale))[locale],
    WORDS.fare(formatMoney(journey.total, locale))[locale],
    ...(count > 1 ? [WORDS.forParty(formatMoney(totalFor(journey, party), locale), count)[locale]] : []),
  ].join(WORDS.comma[locale]);
}

/** How a journey compares with another: "¥95 more, 2h quicker". The sum is the whole party's. */
export function describeTrade(journey: Journey, other: Journey, locale: Locale, weighing: Weighing = {}): string {
  const [cost, own] = [totalFor(journey, weighing), totalFor(other, weighing)];
  const base = convert(own, cost.currency, weighing.rates) ?? own;
  const dearer = cost.amount - base.amount;
  const price = dearer
    ? WORDS.dearer(formatMoney({ ...cost, amount: Math.abs(dearer) }, locale), dearer > 0)[locale]
    : "";
  const stake = timeAtStake(weighing);
  const timeOf = ({ from, to, minutes: length }: Journey): number =>
    stake === "length" ? length : Date.parse((stake === "leaving" ? from : to).at) / minutes(1);
  const gap = timeOf(journey) - timeOf(other);
  const changes = journey.changes.length - other.changes.length;
  return [
    cost.currency === base.currency && (price || WORDS.samePrice[locale]),
    gap !== 0 && WORDS[stake](formatDuration(Math.abs(gap), locale), gap > 0)[locale],
    changes !== 0 && WORDS.moreChanges(changes)[locale],
  ]
    .filter(Boolean)
    .join(WORDS.comma[locale]);
}

/**
 * The times of setting out and of arriving, door to door, each marked if on another day than the first departure:
 * "08:31 (+1)".
 */
export function doorClocks({ start, from, to }: Journey): [leave: string, arrive: string] {
  return [arrivalClock({ start, end: from.at }), arrivalClock({ start, end: to.at })];
}
