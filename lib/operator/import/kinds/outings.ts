import { CONCERT_TIERS } from "@/lib/travel/catalogue/classes";
import { DAY_MINUTES } from "@/lib/travel/catalogue/period";
import { duration } from "../cells/lengths";
import { whole } from "../cells/numbers";
import { areas } from "../cells/places";
import { time } from "../cells/times";
import { fareClass, list, words } from "../cells/words";
import { defineForm, optional, required } from "./field";
import {
  CITY,
  CODE,
  daysOf,
  FARE,
  fareOf,
  identity,
  keyOf,
  nameReader,
  PER_PERSON,
  RATING,
  SCHEDULE,
  SUMMARY,
} from "./shared";

const ADMISSION = { seat: "general", name: { zh: "门票", en: "Admission" } };
const SHOW_MINUTES = 150;
const TOUR_HOURS = { start: 8 * 60, end: 18 * 60 };

export const concert = defineForm({
  title: { zh: "演出", en: "concerts" },
  fields: {
    artist: required(nameReader, "艺人, Artist, 歌手, 演出者, 表演者, performer, singer"),
    name: optional(nameReader, "名称, Name, 演出名称, 演唱会, 演出, title, show, event"),
    city: CITY,
    venue: optional(nameReader, "场馆, Venue, 场地, 演出场馆, 地点"),
    ...SCHEDULE,
    start: required(time, "开始时间, Start time, 演出时间, 开演时间, 开场时间, 时间, time, starts"),
    duration: optional(duration, "时长, Duration, 演出时长, length"),
    seat: optional(
      fareClass(CONCERT_TIERS),
      "票档, Tier, 票种, 票类型, 票型, 区域, 座位类型, ticket type, class, section",
    ),
    ...FARE,
    genre: optional(words(60), "类型, Genre, 风格, 演出类型"),
    code: CODE,
  },
  build(row) {
    const { artist, venue, genre, city, start } = row;
    const { key, code } = identity(row.code, keyOf(artist, city.id, venue));
    return {
      kind: "concert",
      // A matinee and an evening show are two products.
      key: keyOf(key, start.minute),
      code,
      title: row.name ?? artist,
      details: { artist, venue, genre },
      place: city,
      schedule: { ...daysOf(row, start), startMinute: start.minute, minutes: row.duration ?? SHOW_MINUTES },
      fares: fareOf(row, row.seat ?? ADMISSION),
    };
  },
});

export const tour = defineForm({
  title: { zh: "旅游团", en: "tours" },
  fields: {
    name: required(nameReader, "名称, Name, 线路, 线路名称, 团名, 旅游团, 产品名称, tour, tour name, title"),
    city: CITY,
    visits: optional(areas, "途经, Visits, 目的地, 途经城市, destination, destinations"),
    days: required(whole(1, 60), "天数, Days, 行程天数, duration, length"),
    ...SCHEDULE,
    start: optional(time, "出发时间, Start time, 集合时间, departure time"),
    seat: optional(fareClass(), "套餐, Option, 票种, package, class"),
    ...FARE,
    summary: SUMMARY,
    tags: optional(list, "标签, Tags, 主题, 特色, themes"),
    rating: RATING,
    code: CODE,
  },
  build(row) {
    const { name, city, summary, tags, start } = row;
    const startMinute = start?.minute ?? TOUR_HOURS.start;
    const lastEvening = (row.days - 1) * DAY_MINUTES + TOUR_HOURS.end;
    // One that starts in the evening and takes a day lasts until midnight.
    const end = lastEvening > startMinute ? lastEvening : DAY_MINUTES - 1;
    return {
      kind: "tour",
      ...identity(row.code, keyOf(name, city.id)),
      title: name,
      details: { summary, tags },
      rating: row.rating,
      place: city,
      areas: row.visits,
      schedule: { ...daysOf(row, start), startMinute, minutes: end - startMinute, endMinute: end },
      fares: fareOf(row, row.seat ?? PER_PERSON),
    };
  },
});
