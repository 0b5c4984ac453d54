import { type Day, earlierDay, laterDay } from "@/lib/platform/time";
import { CABINS, TRAIN_SEATS } from "@/lib/travel/catalogue/classes";
import type { Draft } from "@/lib/travel/catalogue/product";
import { date } from "../cells/dates";
import { duration } from "../cells/lengths";
import { whole } from "../cells/numbers";
import { stop } from "../cells/places";
import { time } from "../cells/times";
import { code, fareClass, words } from "../cells/words";
import { refusal } from "../refusal";
import { CHILDREN, FARE, MAX_UNITS, pricesOf, STOCK_NAMES } from "./fares";
import { defineForm, optional, required, type ValuesOf } from "./field";
import { daysOf, SCHEDULE } from "./schedule";
import { keyOf } from "./shared";
import { arrivalOf } from "./travel-time";

const FROM = "出发地, 出发城市, origin, departure city";
const TO = "目的地, 到达地, 到达城市, destination, arrival city";

const JOURNEY = {
  code: required(code, "车次, Train, 车次号, 列车号, train no, train number, train code, number"),
  from: required(
    stop,
    `出发站, From, 始发站, 发站, 起点, 起点站, 上车站, from station, departure station, origin station, ${FROM}`,
  ),
  to: required(
    stop,
    `到达站, To, 终点站, 终到站, 到站, 终点, 下车站, to station, arrival station, destination station, ${TO}`,
  ),
  ...SCHEDULE,
  start: required(
    time,
    "出发时间, Departure time, 发车时间, 开车时间, 起飞时间, 发时, departure, departs, depart, dep, dep time, depart time, start time",
  ),
  end: required(
    time,
    "到达时间, Arrival time, 到站时间, 抵达时间, 降落时间, 到时, arrival, arrives, arrive, arr, arr time, arrive time, end time",
  ),
  endDate: optional(date, "到达日期, Arrival date"),
  duration: optional(duration, "历时, Duration, 时长, 运行时间, 飞行时间, travel time"),
  seat: required(fareClass(TRAIN_SEATS), "席别, Class, 座位类型, 座席, 坐席, 席位, 座位等级, seat type, seat class"),
  ...FARE,
  stock: required(whole(0, MAX_UNITS), `余票, Seats, 座位数, ${STOCK_NAMES}`),
  ...CHILDREN,
};

function journeyOf(kind: "train" | "flight", row: ValuesOf<typeof JOURNEY>, today: Day): Omit<Draft<"train">, "kind"> {
  const { from, to, start } = row;
  if (from.name.zh === to.name.zh) throw refusal({ zh: "与出发地相同", en: "is the same as the origin" }, "to");
  const days = daysOf(row, start);
  if ((row.endDate ?? row.end.day ?? row.end.monthDays) && days.firstDay !== days.lastDay) {
    throw refusal({ zh: "有到达日期，却没有出发日期", en: "has a date, but the departure has none" }, "end");
  }
  const nextDay = earlierDay(laterDay(days.firstDay, today), days.lastDay);
  const [origin, destination] = [from, to].map(({ place, name }) => (name === place.name ? place.id : name));
  return {
    key: keyOf(row.code, origin, destination),
    code: row.code,
    title: { zh: `${from.name.zh} → ${to.name.zh}`, en: `${from.name.en} → ${to.name.en}` },
    details: { from: { name: from.name, code: from.place.code }, to: { name: to.name, code: to.place.code } },
    place: from.place,
    to: to.place,
    schedule: { ...days, startMinute: start.minute, ...arrivalOf(row, nextDay) },
    ...pricesOf(kind, row, row.seat),
  };
}

export const train = defineForm({
  title: { zh: "火车票", en: "trains" },
  fields: JOURNEY,
  build: (row, today) => ({ kind: "train", ...journeyOf("train", row, today) }),
});

export const flight = defineForm({
  title: { zh: "机票", en: "flights" },
  fields: {
    ...JOURNEY,
    code: required(code, "航班号, Flight, 航班, flight no, flight number, flight code, number"),
    from: required(stop, `出发机场, From, 起飞机场, from airport, departure airport, origin airport, ${FROM}`),
    to: required(stop, `到达机场, To, 降落机场, to airport, arrival airport, destination airport, ${TO}`),
    seat: required(fareClass(CABINS), "舱位, Cabin, 舱等, 舱位类型, 舱位等级, class, cabin type, cabin class"),
    airline: optional(words(60), "航空公司, Airline, 航司, carrier"),
    stops: optional(whole(0, 5), "经停次数, Stops, 经停"),
    baggageKg: optional(whole(0, 100), "行李额(kg), Baggage (kg), 行李, 托运行李, luggage"),
  },
  build(row, today) {
    const { airline, stops, baggageKg } = row;
    const journey = journeyOf("flight", row, today);
    return { kind: "flight", ...journey, details: { ...journey.details, airline, stops, baggageKg } };
  },
});
