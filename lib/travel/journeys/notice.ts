// What a reader must know about the journeys found, or why there are none.

import { dayOf } from "@/lib/platform/time";
import { formatDuration } from "../catalogue/describe";
import { cityOf, distanceKm } from "../places";
import { mixedNotice } from "../rates/notice";
import type { Alternative } from "../result";
import { doorAt, roadMinutes } from "./allowances";
import type { Ask } from "./ask";
import type { Journey } from "./journey";
import type { Network } from "./network";

const WORDS = {
  zh: {
    service: { train: "火车", flight: "航班", any: "火车或航班" },
    nearest: (place: string, service: string, stop: string, km: number, time: string) =>
      `这里没有${place}的${service}，最近可用${stop}，两地相距约${km}公里，乘车约${time}，需自行安排。`,
    byRoad: (place: string, service: string, other: string, km: number, time: string) =>
      `这里没有${place}的${service}。它离${other}约${km}公里，乘汽车约${time}。`,
    inTown: (from: string, to: string, km: number, time: string) =>
      `${from}到${to}约${km}公里，在同一座城市，打车或坐地铁估计${time}，具体路线请看地图App。`,
    unserved: (place: string, service: string) => `这里没有${place}及其附近的${service}。`,
    unlinked: (from: string, to: string, service: string) => `这里的${service}换乘两次也无法从${from}到${to}。`,
    noHub: (via: string, service: string) => `这里没有能在${via}接上的${service}。`,
    noDirect: (from: string, to: string, service: string) => `这里没有${from}直达${to}的${service}，需要换乘。`,
    noRoom: (count: number) => `没有每一程都还有${count}个座位的走法。`,
    late: (clock: string) => `算上出站和路上的时间，没有能在${clock}前赶到的走法。`,
    tooLate: "算上去车站或机场的时间，今天已经没有赶得上的班次。",
    notThatDay: "当天的班次已售罄、不开行或接不上。",
    dayBefore: (clock: string) => `当天出发赶不上${clock}，需要前一天动身。`,
    noneBy: { train: "没有符合条件、全程坐火车的走法。", flight: "没有符合条件、全程坐飞机的走法。" },
  },
  en: {
    service: { train: "trains", flight: "flights", any: "trains or flights" },
    nearest: (place: string, service: string, stop: string, km: number, time: string) =>
      `I have no ${service} for ${place} itself. ${stop} is about ${km} km away, some ${time} by road, which is yours to arrange.`,
    byRoad: (place: string, service: string, other: string, km: number, time: string) =>
      `I have no ${service} for ${place}. It is about ${km} km from ${other}, some ${time} by road.`,
    inTown: (from: string, to: string, km: number, time: string) =>
      `${from} and ${to} are about ${km} km apart in one city: an estimated ${time} by taxi or metro. A map app has the way.`,
    unserved: (place: string, service: string) => `I have no ${service} for ${place} or anywhere near it.`,
    unlinked: (from: string, to: string, service: string) =>
      `The ${service} that I have do not join ${from} to ${to}, even with two changes.`,
    noHub: (via: string, service: string) => `I have no ${service} that connect in ${via}.`,
    noDirect: (from: string, to: string, service: string) =>
      `I have no direct ${service} from ${from} to ${to}, so it takes a change.`,
    noRoom: (count: number) => `No journey has ${count} places left on every leg.`,
    late: (clock: string) => `With the way from the station or airport, nothing gets you there by ${clock}.`,
    tooLate: "With the way to the station or airport, nothing more can be caught today.",
    notThatDay: "That day's services are sold out, do not run, or do not connect.",
    dayBefore: (clock: string) => `Nothing on the day gets you there by ${clock}, so these leave the day before.`,
    noneBy: { train: "No way by train alone fits.", flight: "No way by air alone fits." },
  },
};

const serviceOf = ({ modes: [mode, other], locale }: Ask): string =>
  WORDS[locale].service[other || !mode ? "any" : mode];

export function noticesFor(journeys: Journey[], ask: Ask): (string | false | undefined)[] {
  const { query, locale } = ask;
  const words = WORDS[locale];
  const [best] = journeys;
  const nearest = (end: "from" | "to", stop = ""): string | false => {
    if (!best || journeys.some((journey) => journey[end].km === undefined)) return false;
    const { name, km, roadMinutes: minutes } = best[end];
    return words.nearest(name, serviceOf(ask), stop, km ?? 0, formatDuration(minutes, locale));
  };
  const currencies = [...new Set(journeys.map(({ total }) => total.currency))];
  const lacking = ask.modes.filter((mode) => !journeys.some(({ legs }) => legs.every(({ kind }) => kind === mode)));
  return [
    best && query.arriveBefore && dayOf(best.start) < query.date && words.dayBefore(query.arriveBefore),
    nearest("from", best?.legs[0]?.details.from.name),
    nearest("to", best?.legs.at(-1)?.details.to.name),
    ...(query.mode === "both" ? lacking.map((mode) => words.noneBy[mode]) : []),
    mixedNotice(currencies, query.rates, locale),
  ];
}

/** Why there is no journey. Undefined when a stated limit is the reason and the alternative already says so. */
export function whyNone(ask: Ask, network: Network, alternatives: Alternative[], wasLive: boolean): string | undefined {
  const { query, from, to, via, locale } = ask;
  const [words, service] = [WORDS[locale], serviceOf(ask)];
  const [limit, ...more] = alternatives.find((one) => one.change === "limits")?.args ?? [];
  if (network.start === network.end) {
    const [place, other] = network.end === cityOf(to) ? [from, to] : [to, from];
    const time = formatDuration(roadMinutes(doorAt(from), doorAt(to)), locale);
    const km = Math.round(distanceKm(from, to));
    if (cityOf(from) === cityOf(to)) return words.inTown(from.name[locale], to.name[locale], km, time);
    return words.byRoad(place.name[locale], service, other.name[locale], km, time);
  }
  const isNever = more.length === 0 && !alternatives.some(({ change }) => change === "date");
  if (limit === "maxChanges" && query.maxChanges === 0 && isNever)
    return words.noDirect(from.name[locale], to.name[locale], service);
  if (limit === "count" && query.count) return words.noRoom(query.count);
  if (limit === "arriveBefore" && query.arriveBefore) return words.late(query.arriveBefore);
  if (limit === "via" && via && more.length === 0) return words.noHub(via.name[locale], service);
  if (limit && limit !== "mode") return undefined;
  if (alternatives.some(({ change }) => change === "date"))
    return ask.day === ask.today ? words.tooLate : words.notThatDay;
  if (wasLive) return undefined;
  if (network.unserved) return words.unserved(network.unserved.name[locale], service);
  return words.unlinked(from.name[locale], to.name[locale], service);
}
