// China's railways, through a 12306 MCP server that the operator runs. It only searches.
import pLimit from "p-limit";
import type { Text } from "@/lib/platform/locale";
import { type Day, formatDay } from "@/lib/platform/time";
import { isOnChinaRail, saleOpensOn } from "../../catalogue/rail-sales";
import { cityOf, type Location } from "../../places";
import type { Wire } from "../guard";
import { type McpSession, visitMcp } from "../guard/mcp";
import type { LiveResult, Provider } from "../provider";
import { findChanges } from "./changes";
import { type Station, stationsOf } from "./stations";
import { Train, toTrainListing } from "./trains";

const MAX_STATIONS = 6;
const PAIRS_AT_ONCE = 4;
/** No new pair of stations is asked about once only this share of the deadline is left. */
const TIME_IN_HAND = 0.3;
/** The earliest version of 12306-mcp that works. Earlier ones fail to start, or to find tickets. */
const WORKING_VERSION = "0.3.10";
const COMMAND = `npx -y 12306-mcp@${WORKING_VERSION} --host 127.0.0.1 --port 8306`;
/** Before this version one server object may serve every request, so requests that overlap lose their answers. */
const PARALLEL_VERSION = "0.4.0";

const takesParallel = ({ version }: McpSession): boolean =>
  /^\d/.test(version) && version.localeCompare(PARALLEL_VERSION, "en", { numeric: true }) >= 0;

function visit<T>(wire: Wire, work: (session: McpSession) => Promise<T>): Promise<T> {
  return visitMcp(wire, wire.config.CHINA_RAIL_URL ?? "", (session) => {
    wire.allowParallel(takesParallel(session));
    return work(session);
  });
}

const MAIN_STATIONS: Text = {
  zh: `每个城市只查询了${MAX_STATIONS}个主要车站。`,
  en: `Only each city's ${MAX_STATIONS} main stations were searched.`,
};
const NO_TIME: Text = {
  zh: "12306 回复较慢，有些车站没来得及查询；指定车站可以查到它的全部车次。",
  en: "12306 was too slow for every station to be searched; name a station to see all its trains.",
};

interface Ask {
  from: Location;
  to: Location;
  date: Day;
}

type Pair = [Station, Station];

async function trainsBetween([from, to]: Pair, date: Day, { fit, call }: McpSession, wire: Wire): Promise<Train[]> {
  const args = fit("get-tickets", { date, fromStation: from.station_code, toStation: to.station_code, format: "json" });
  if (!args.format) throw wire.fault("changed");
  const { text, data } = await call("get-tickets", args);
  if (Array.isArray(data)) return wire.rows(Train, data);
  if (text.startsWith("没有查询到")) return [];
  // The server reports its failures as ordinary text.
  throw wire.fault(text.startsWith("Error") ? "broken" : "garbled");
}

const isBetween = (train: Train, [from, to]: Pair): boolean =>
  train.from_station_telecode === from.station_code && train.to_station_telecode === to.station_code;

async function findTrains(ask: Ask, session: McpSession, wire: Wire): Promise<{ trains: Train[]; notice?: Text }> {
  const [origins, ends] = await Promise.all([stationsOf(ask.from, session, wire), stationsOf(ask.to, session, wire)]);
  // The pairs of main stations come first, in case there is no time for all.
  const [first, ...others] = origins
    .slice(0, MAX_STATIONS)
    .flatMap((from, a) =>
      ends.slice(0, MAX_STATIONS).map((to, b) => ({ pair: [from, to] as Pair, rank: Math.max(a, b) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ pair }) => pair);
  if (!first) {
    const { zh, en } = (origins.length > 0 ? ask.to : ask.from).name;
    return { trains: [], notice: { zh: `12306 上没有找到${zh}的车站。`, en: `12306 knows of no station in ${en}.` } };
  }

  // 12306 answers for both whole cities. Some servers pass that on, and others keep only the pair that was asked for.
  const trains = await trainsBetween(first, ask.date, session, wire);
  if (trains.some((train) => !isBetween(train, first))) {
    const isWanted = (place: Location, { station_code }: Station, code: string): boolean =>
      place.kind !== "station" || code === station_code;
    const wanted = trains.filter(
      (train) =>
        isWanted(ask.from, first[0], train.from_station_telecode) &&
        isWanted(ask.to, first[1], train.to_station_telecode),
    );
    return { trains: wanted };
  }
  const limit = pLimit(takesParallel(session) ? PAIRS_AT_ONCE : 1);
  const ifInTime = (pair: Pair): Promise<Train[]> | undefined =>
    wire.timeLeft() > TIME_IN_HAND ? trainsBetween(pair, ask.date, session, wire) : undefined;
  const more = await Promise.all(others.map((pair) => limit(ifInTime, pair)));
  const isCut = Math.max(origins.length, ends.length) > MAX_STATIONS;
  return {
    trains: [trains, ...more].flatMap((some) => some ?? []),
    notice: more.includes(undefined) ? NO_TIME : isCut ? MAIN_STATIONS : undefined,
  };
}

function notOnSale(date: Day, today: Day): Text {
  const opens = saleOpensOn(date);
  return {
    zh: `${formatDay(date, "zh", today)}的火车票还未开售，预计${formatDay(opens, "zh", today)}起售。`,
    en: `Trains on ${formatDay(date, "en", today)} are not on sale yet; sales should open on ${formatDay(opens, "en", today)}.`,
  };
}

export const chinaRail: Provider<"train", Ask> = {
  id: "china-rail",
  kind: "train",
  setting: "CHINA_RAIL_URL",
  toCheck: {
    zh: `CHINA_RAIL_URL 是否以 /mcp 结尾，以及 12306-mcp 是否为 ${WORKING_VERSION} 或更新的版本：${COMMAND}`,
    en: `that CHINA_RAIL_URL ends in /mcp, and that 12306-mcp is ${WORKING_VERSION} or later (${COMMAND})`,
  },
  freshSeconds: 120,
  rate: { requests: 300, seconds: 60 },
  atOnce: 2,
  isSerial: true,
  trial: { from: "北京南", to: "上海虹桥" },

  ask({ from, to, first: date, today }) {
    if (!from || !to || ![from, to].every(isOnChinaRail)) {
      return { declined: { zh: "12306 只提供中国境内的车次。", en: "12306 covers only journeys within China." } };
    }
    return saleOpensOn(date) <= today ? { from, to, date } : { declined: notOnSale(date, today), isEarly: true };
  },

  async search(ask, wire): Promise<LiveResult<"train">> {
    const { trains, notice } = await visit(wire, (session) => findTrains(ask, session, wire));
    const [city, toCity] = [cityOf(ask.from), cityOf(ask.to)];
    const cities = { city: { id: city.id, name: city.name }, toCity: { id: toCity.id, name: toCity.name } };
    return { listings: trains.map((train) => ({ ...toTrainListing(train, ask.date), ...cities })), notice };
  },

  changes: (ask, via, wire) => visit(wire, (session) => findChanges(ask, via, session, wire)),
};
