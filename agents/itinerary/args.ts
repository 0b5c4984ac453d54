import {
  type Arg,
  type ArgsOf,
  basis,
  briefed,
  clock,
  day,
  exclusions,
  limiting,
  musts,
  number,
  oneOf,
  optional,
  PARTY_ARGS,
  place,
  price,
  requiredUnless,
  type Stop,
  stops,
  text,
} from "@/lib/conversation/coordinator/args";
import { preferred } from "@/lib/conversation/memory/preferences";
import type { Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import {
  CARE,
  CARS,
  CHANGES,
  CLASSES,
  COVER,
  ENDS,
  EVENTS,
  MODES,
  OWN_HOTELS,
  OWN_JOURNEYS,
  PACES,
  SEATS,
  STARTS,
  STYLES,
  TOURS,
} from "./choices";

const unlisted = <T>(spec: Arg<T>): Arg<T, false> => ({ ...optional(spec), unlisted: true });
const fleeting = <T>(spec: Arg<T, false>): Arg<T, false> => ({ ...spec, fleeting: true });

const ofWayBack = <T>(spec: Arg<T, false>, label: Text): Arg<T, false> => ({ ...spec, label, leg: "back" });

const forPart = (label: Text): Arg<Money, false> => optional(price("max", { label }, "part"));

const mode = optional(limiting("type", oneOf(MODES, { zh: "交通", en: "By" })));

/** A show can settle where and when, so with an artist neither need be said. */
export const tripArgs = {
  from: preferred("home", requiredUnless("start", place("origin"))),
  /** The first destination, which may carry its days and mode as a later stop does. */
  to: requiredUnless("artist", place("destination") as Arg<Stop, true>),
  onward: optional(stops()),
  start: optional(oneOf(STARTS, { zh: "起点", en: "Start" })),
  end: optional(oneOf(ENDS, { zh: "返程", en: "Return" })),
  backTo: ofWayBack(briefed(undefined, optional(place("destination"))), { zh: "终点", en: "Ending in" }),
  date: requiredUnless("artist", day("start", { question: { zh: "哪天出发？", en: "Which day are you leaving?" } })),
  endDate: optional(day("end", { label: { zh: "返回", en: "Back on" } })),
  days: optional({
    ...number("day"),
    question: { zh: "玩几天？", en: "For how many days?" },
    answers: { zh: ["两天", "三天", "五天"], en: ["2 days", "3 days", "5 days"] },
  }),
  ...PARTY_ARGS,
  rooms: optional(number("room")),
  /** The room types in words: "twin", or 一间大床两间双床. */
  roomType: optional(text("value", { zh: "房型", en: "Room type" })),
  /** One hotel's name, or several with commas between. */
  hotelName: optional(text("value", { zh: "指定酒店", en: "Hotel" })),
  /** What the hotel is to have, with commas between: "pool, breakfast". */
  hotelWith: unlisted(text("value", { zh: "酒店设施", en: "Hotel has" })),
  care: optional(oneOf(CARE, { zh: "同行", en: "With" })),
  budget: preferred("budget", {
    ...optional(price("max", { label: { zh: "总预算", en: "Budget" } })),
    unless: "budgetEach",
    brief: "budget",
  }),
  budgetEach: optional(price("max", { label: { zh: "人均预算", en: "Budget each" } }, "person")),
  nightlyBudget: preferred(
    "nightlyBudget",
    unlisted(price("max", { label: { zh: "每晚最高", en: "A night, at most" } }, "night")),
  ),
  hotelBudget: forPart({ zh: "住宿预算", en: "For hotels" }),
  transportBudget: forPart({ zh: "交通预算", en: "For transport" }),
  sightsBudget: forPart({ zh: "门票预算", en: "For sights" }),
  pace: optional(oneOf(PACES, { zh: "节奏", en: "Pace" })),
  style: optional(oneOf(STYLES, { zh: "偏好", en: "Style" })),
  interests: preferred("interests", briefed("wishes", optional(text("topic", { zh: "兴趣", en: "Interests" })))),
  mustSee: optional(musts()),
  exclude: optional(exclusions()),
  mode,
  backMode: ofWayBack(mode, { zh: "回程交通", en: "Back by" }),
  departAfter: optional(clock("after")),
  departBefore: optional(clock("before")),
  arriveBefore: optional(clock("arrival")),
  backAfter: ofWayBack(optional(clock("after")), { zh: "回程最早", en: "Back, leaving after" }),
  backBefore: ofWayBack(optional(clock("before")), { zh: "回程最晚", en: "Back, leaving by" }),
  backBy: ofWayBack(optional(clock("arrival")), { zh: "最晚到家", en: "Home by" }),
  ownJourneys: optional(oneOf(OWN_JOURNEYS, { zh: "自理", en: "Arranged" })),
  ownHotels: optional(oneOf(OWN_HOTELS, { zh: "住宿", en: "Lodging" })),
  seat: preferred("trainSeat", unlisted(limiting("class", oneOf(SEATS, { zh: "席别", en: "Train class" })))),
  cabin: preferred("cabin", unlisted(limiting("class", oneOf(CLASSES, { zh: "舱位", en: "Cabin" })))),
  stars: preferred("hotelStars", optional(number("star"))),
  event: optional(oneOf(EVENTS, { zh: "活动", en: "Event" })),
  artist: optional(text("name", { zh: "艺人", en: "Artist" })),
  tour: unlisted(oneOf(TOURS, { zh: "跟团", en: "Tour" })),
  car: optional(oneOf(CARS, { zh: "用车", en: "Car" })),
  insurance: optional(oneOf(COVER, { zh: "保险", en: "Insurance" })),
  change: fleeting(optional(oneOf(CHANGES, { zh: "调整", en: "Change" }))),
  /** The city whose hotel alone is to change. */
  changeIn: fleeting(optional(text("value", { zh: "城市", en: "In" }))),
  /** `drop` and `swap` each name an entry of the earlier trip by its ref. */
  drop: fleeting(unlisted(text("value", { zh: "去掉", en: "Drop" }))),
  swap: fleeting(unlisted(text("value", { zh: "换掉", en: "Replace" }))),
  /** Visits by name and the date of each, with "|" between, and the half of the day that they are to have. */
  move: fleeting(unlisted(text("value", { zh: "挪动", en: "Move" }))),
  moveTo: fleeting(unlisted(text("value", { zh: "挪到", en: "Move to" }))),
  moveHalf: fleeting(unlisted(text("value", { zh: "时段", en: "Time of day" }))),
  basis: basis(),
};

export type TripArgs = ArgsOf<typeof tripArgs>;
