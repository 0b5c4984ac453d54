// What a reader must know about the journeys found, or why there are none.

import type { Text } from "@/lib/platform/locale";
import { dayOf } from "@/lib/platform/time";
import { formatDuration } from "../catalogue/describe";
import { cityOf, distanceKm } from "../places";
import { mixedNotice } from "../rates/notice";
import type { Alternative } from "../result";
import { roadMinutes, spotAt } from "./allowances";
import type { Ask } from "./ask";
import type { Journey } from "./journey";
import type { Network } from "./network";

const WORDS = {
  service: {
    train: { zh: "火车", en: "trains" },
    flight: { zh: "航班", en: "flights" },
    any: { zh: "火车或航班", en: "trains or flights" },
  },
  nearest: (place: string, service: string, stop: string, km: number, time: string): Text => ({
    zh: `这里没有${place}的${service}，最近可用${stop}，两地相距约${km}公里，乘车约${time}，需自行安排。`,
    en: `I have no ${service} for ${place} itself. ${stop} is about ${km} km away, some ${time} by road, which is yours to arrange.`,
  }),
  byRoad: (place: string, service: string, other: string, km: number, time: string): Text => ({
    zh: `这里没有${place}的${service}。它离${other}约${km}公里，乘汽车约${time}。`,
    en: `I have no ${service} for ${place}. It is about ${km} km from ${other}, some ${time} by road.`,
  }),
  inTown: (from: string, to: string, km: number, time: string): Text => ({
    zh: `${from}到${to}约${km}公里，在同一座城市，打车或坐地铁估计${time}，具体路线请看地图App。`,
    en: `${from} and ${to} are about ${km} km apart in one city: an estimated ${time} by taxi or metro. A map app has the way.`,
  }),
  unserved: (place: string, service: string): Text => ({
    zh: `这里没有${place}及其附近的${service}。`,
    en: `I have no ${service} for ${place} or anywhere near it.`,
  }),
  unlinked: (from: string, to: string, service: string): Text => ({
    zh: `这里的${service}换乘两次也无法从${from}到${to}。`,
    en: `The ${service} that I have do not join ${from} to ${to}, even with two changes.`,
  }),
  noHub: (via: string, service: string): Text => ({
    zh: `这里没有能在${via}接上的${service}。`,
    en: `I have no ${service} that connect in ${via}.`,
  }),
  noDirect: (from: string, to: string, service: string): Text => ({
    zh: `这里没有${from}直达${to}的${service}，需要换乘。`,
    en: `I have no direct ${service} from ${from} to ${to}, so it takes a change.`,
  }),
  noRoom: (count: number): Text => ({
    zh: `没有每一程都还有${count}个座位的走法。`,
    en: `No journey has ${count} places left on every leg.`,
  }),
  late: (clock: string): Text => ({
    zh: `算上出站和路上的时间，没有能在${clock}前赶到的走法。`,
    en: `With the way from the station or airport, nothing gets you there by ${clock}.`,
  }),
  tooLate: {
    zh: "算上去车站或机场的时间，今天已经没有赶得上的班次。",
    en: "With the way to the station or airport, nothing more can be caught today.",
  },
  notThatDay: {
    zh: "当天的班次已售罄、不开行或接不上。",
    en: "That day's services are sold out, do not run, or do not connect.",
  },
  dayBefore: (clock: string): Text => ({
    zh: `当天出发赶不上${clock}，需要前一天动身。`,
    en: `Nothing on the day gets you there by ${clock}, so these leave the day before.`,
  }),
  noneBy: {
    train: { zh: "没有符合条件、全程坐火车的走法。", en: "No way by train alone fits." },
    flight: { zh: "没有符合条件、全程坐飞机的走法。", en: "No way by air alone fits." },
  },
};

const serviceOf = ({ modes: [mode, other], locale }: Ask): string =>
  WORDS.service[other || !mode ? "any" : mode][locale];

export function noticesFor(journeys: Journey[], ask: Ask): (string | false | undefined)[] {
  const { query, locale } = ask;
  const [best] = journeys;
  const nearest = (end: "from" | "to", stop = ""): string | false => {
    if (!best || journeys.some((journey) => journey[end].km === undefined)) return false;
    const { name, km, roadMinutes: minutes } = best[end];
    return WORDS.nearest(name, serviceOf(ask), stop, km ?? 0, formatDuration(minutes, locale))[locale];
  };
  const currencies = [...new Set(journeys.map(({ total }) => total.currency))];
  const lacking = ask.modes.filter((mode) => !journeys.some(({ legs }) => legs.every(({ kind }) => kind === mode)));
  return [
    best && query.arriveBefore && dayOf(best.start) < query.date && WORDS.dayBefore(query.arriveBefore)[locale],
    nearest("from", best?.legs[0]?.details.from.name),
    nearest("to", best?.legs.at(-1)?.details.to.name),
    ...(query.mode === "both" ? lacking.map((mode) => WORDS.noneBy[mode][locale]) : []),
    mixedNotice(currencies, query.rates, locale),
  ];
}

/** Why there is no journey. Undefined when a stated limit is the reason and the alternative already says so. */
export function whyNone(ask: Ask, network: Network, alternatives: Alternative[], wasLive: boolean): string | undefined {
  const { query, from, to, via, locale } = ask;
  const service = serviceOf(ask);
  const [limit, ...more] = alternatives.find((one) => one.change === "limits")?.args ?? [];
  if (network.start === network.end) {
    const [place, other] = network.end === cityOf(to) ? [from, to] : [to, from];
    const time = formatDuration(roadMinutes(spotAt(from), spotAt(to)), locale);
    const km = Math.round(distanceKm(from, to));
    if (cityOf(from) === cityOf(to)) return WORDS.inTown(from.name[locale], to.name[locale], km, time)[locale];
    return WORDS.byRoad(place.name[locale], service, other.name[locale], km, time)[locale];
  }
  const isNever = more.length === 0 && !alternatives.some(({ change }) => change === "date");
  if (limit === "maxChanges" && query.maxChanges === 0 && isNever)
    return WORDS.noDirect(from.name[locale], to.name[locale], service)[locale];
  if (limit === "count" && query.count) return WORDS.noRoom(query.count)[locale];
  if (limit === "arriveBefore" && query.arriveBefore) return WORDS.late(query.arriveBefore)[locale];
  if (limit === "via" && via && more.length === 0) return WORDS.noHub(via.name[locale], service)[locale];
  if (limit && limit !== "mode") return undefined;
  if (alternatives.some(({ change }) => change === "date"))
    return ask.day === ask.today ? WORDS.tooLate[locale] : WORDS.notThatDay[locale];
  if (wasLive) return undefined;
  if (network.unserved) return WORDS.unserved(network.unserved.name[locale], service)[locale];
  return WORDS.unlinked(from.name[locale], to.name[locale], service)[locale];
}
