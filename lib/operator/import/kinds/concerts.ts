import { CONCERT_TIERS } from "@/lib/travel/catalogue/classes";
import { duration } from "../cells/lengths";
import { time } from "../cells/times";
import { fareClass, words } from "../cells/words";
import { CHILDREN, FARE, pricesOf } from "./fares";
import { defineForm, optional, required } from "./field";
import { daysOf, SCHEDULE } from "./schedule";
import { CITY, CODE, identity, keyOf, nameReader } from "./shared";

const ADMISSION = { seat: "general", name: { zh: "门票", en: "Admission" } };
const SHOW_MINUTES = 150;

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
    ...CHILDREN,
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
      ...pricesOf("concert", row, row.seat ?? ADMISSION),
    };
  },
});
