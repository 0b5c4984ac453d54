// Journeys in words, for replies and cards alike.
import { convert } from "@/lib/platform/exchange";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { minutes } from "@/lib/platform/time";
import { arrivalClock, formatDuration } from "../catalogue/describe";
import type { Party } from "../catalogue/quote";
import { type Journey, type JourneyQuery, modeOf, totalFor } from "./journey";

const WORDS = {
  zh: {
    comma: "，",
    modes: { train: "火车", flight: "飞机", mixed: "火车加飞机" },
    changes: ["直达", "换乘1次", "换乘2次"],
    doorToDoor: (time: string) => `门到门约${time}`,
    fare: (total: string) => `票价${total}`,
    forParty: (total: string, count: number) => `${count}人共${total}`,
    change: (stop: string, time: string) => `在${stop}换乘，间隔${time}`,
    crossing: (from: string, to: string, time: string, road: string) =>
      `从${from}换到${to}，间隔${time}，其中路上约${road}`,
    overnight: "，需过夜，住宿自理",
    dearer: (sum: string, isMore: boolean) => `${isMore ? "贵" : "省"}${sum}`,
    samePrice: "价格相同",
    length: (time: string, isMore: boolean) => `${isMore ? "慢" : "快"}${time}`,
    leaving: (time: string, isMore: boolean) => `${isMore ? "可晚" : "要早"}${time}出门`,
    arriving: (time: string, isMore: boolean) => `${isMore ? "晚" : "早"}到${time}`,
    moreChanges: (count: number) => `${count > 0 ? "多" : "少"}换乘${Math.abs(count)}次`,
  },
  en: {
    comma: ", ",
    modes: { train: "train", flight: "plane", mixed: "train and plane" },
    changes: ["direct", "1 change", "2 changes"],
    doorToDoor: (time: string) => `about ${time} door to door`,
    fare: (total: string) => total,
    forParty: (total: string, count: number) => `${total} for ${count} people`,
    change: (stop: string, time: string) => `${time} to change at ${stop}`,
    crossing: (from: string, to: string, time: string, road: string) =>
      `${time} to change from ${from} to ${to}, about ${road} of it on the road`,
    overnight: ", overnight, with no room included",
    dearer: (sum: string, isMore: boolean) => `${sum} ${isMore ? "more" : "less"}`,
    samePrice: "the same price",
    length: (time: string, isMore: boolean) => `${time} ${isMore ? "longer" : "quicker"}`,
    leaving: (time: string, isMore: boolean) => `setting out ${time} ${isMore ? "later" : "earlier"}`,
    arriving: (time: string, isMore: boolean) => `there ${time} ${isMore ? "later" : "sooner"}`,
    moreChanges: (count: number) =>
      `${Math.abs(count)} ${count > 0 ? "more" : "fewer"} ${Math.abs(count) === 1 ? "change" : "changes"}`,
  },
};

export type Weighing = Partial<Party> & Pick<JourneyQuery, "sort" | "arriveBefore" | "rates">;

/** The time that matters: how long it takes, how late one may set out, or how soon one is there. */
export function timeAtStake({ sort, arriveBefore }: Weighing): "length" | "leaving" | "arriving" {
  if (sort === "earliest") return "arriving";
  return sort === "latest" || (arriveBefore && sort !== "fastest") ? "leaving" : "length";
}

export const modeInWords = ({ legs }: Journey, locale: Locale): string => WORDS[locale].modes[modeOf(legs) ?? "mixed"];

export const changesInWords = ({ changes }: Journey, locale: Locale): string =>
  WORDS[locale].changes[changes.length] ?? "";

/** Where each change is, and how long there is for it. */
export function describeChanges({ legs, changes }: Journey, locale: Locale): string[] {
  const words = WORDS[locale];
  return changes.map(({ minutes: wait, roadMinutes, isOvernight }, at) => {
    const [arriving, leaving] = [legs[at], legs[at + 1]];
    // Between modes the kind of stop is named too, since Hongqiao is both a station and an airport.
    const isMixed = arriving?.kind !== leaving?.kind;
    const from = stopName(arriving?.details.to.name ?? "", isMixed && arriving?.kind, locale);
    const to = stopName(leaving?.details.from.name ?? "", isMixed && leaving?.kind, locale);
    const [time, road] = [formatDuration(wait, locale), formatDuration(roadMinutes, locale)];
    const change = roadMinutes > 0 ? words.crossing(from, to, time, road) : words.change(from, time);
    return change + (isOvernight ? words.overnight : "");
  });
}

const STOPS = { zh: { train: "站", flight: "机场" }, en: { train: " station", flight: " airport" } };

function stopName(name: string, kind: "train" | "flight" | false | undefined, locale: Locale): string {
  const ending = kind ? STOPS[locale][kind] : "";
  return name.toLowerCase().endsWith(ending) ? name : name + ending;
}

/** A journey in one line, with what the party would pay. */
export function describeJourney(journey: Journey, locale: Locale, party: Partial<Party> = {}): string {
  const words = WORDS[locale];
  const legs = journey.legs.map((leg) => {
    const { from, to } = leg.details;
    const end = arrivalClock({ start: journey.start, end: leg.end });
    const start = arrivalClock({ start: journey.start, end: leg.start });
    return `${leg.code} ${from.name} ${start} → ${to.name} ${end} ${leg.seatName}`;
  });
  const { count = 1 } = party;
  return [
    legs.join(locale === "zh" ? "，转 " : ", then "),
    words.doorToDoor(formatDuration(journey.minutes, locale)),
    words.fare(formatMoney(journey.total, locale)),
    ...(count > 1 ? [words.forParty(formatMoney(totalFor(journey, party), locale), count)] : []),
  ].join(words.comma);
}

/** How a journey compares with another: "¥95 more, 2h quicker". The sum is the whole party's. */
export function describeTrade(journey: Journey, other: Journey, locale: Locale, weighing: Weighing = {}): string {
  const words = WORDS[locale];
  const [cost, own] = [totalFor(journey, weighing), totalFor(other, weighing)];
  const base = convert(own, cost.currency, weighing.rates) ?? own;
  const dearer = cost.amount - base.amount;
  const price = dearer ? words.dearer(formatMoney({ ...cost, amount: Math.abs(dearer) }, locale), dearer > 0) : "";
  const stake = timeAtStake(weighing);
  const timeOf = ({ from, to, minutes: length }: Journey): number =>
    stake === "length" ? length : Date.parse((stake === "leaving" ? from : to).at) / minutes(1);
  const gap = timeOf(journey) - timeOf(other);
  const changes = journey.changes.length - other.changes.length;
  return [
    cost.currency === base.currency && (price || words.samePrice),
    gap !== 0 && words[stake](formatDuration(Math.abs(gap), locale), gap > 0),
    changes !== 0 && words.moreChanges(changes),
  ]
    .filter(Boolean)
    .join(words.comma);
}

/**
 * The times of setting out and of arriving, door to door, each marked if on another day than the first departure:
 * "08:31 (+1)".
 */
export function doorClocks({ start, from, to }: Journey): [leave: string, arrive: string] {
  return [arrivalClock({ start, end: from.at }), arrivalClock({ start, end: to.at })];
}
