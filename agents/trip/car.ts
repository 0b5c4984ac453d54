import { OFFER_ITEMS } from "@/agents/offers/items";
import {
  clock,
  day,
  exclusions,
  handoverDay,
  limiting,
  number,
  oneOf,
  optional,
  PARTY_ARGS,
  place,
  price,
} from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { phrases } from "@/lib/platform/text/phrases";
import { addDays } from "@/lib/platform/time";
import { CAR_CLASSES } from "@/lib/travel/catalogue/classes";
import { SORTS } from "@/lib/travel/catalogue/sorts";
import { toPartyFields, toPriceFields } from "@/lib/travel/inventory/tool-fields";
import { keyOf } from "@/lib/travel/places/place";
import { queryCarRental } from "./query-car-rental";

export const car = defineSkill({
  id: "car",
  title: { zh: "租车", en: "Car rental" },
  description: "Find rental cars in a city.",
  args: {
    city: place("location", { question: { zh: "在哪个城市取车？", en: "In which city will you pick it up?" } }),
    date: day("start", { label: { zh: "取车", en: "Pick-up" }, question: { zh: "哪天取车？", en: "From which day?" } }),
    endDate: optional(handoverDay({ zh: "还车", en: "Return" })),
    days: optional(number("day")),
    departAfter: optional({ ...clock("after"), label: { zh: "取车时间", en: "Pick-up time" } }),
    carType: optional(limiting("type", oneOf(CAR_CLASSES, { zh: "车型", en: "Class" }))),
    ...PARTY_ARGS,
    // Any car seats four.
    count: { ...PARTY_ARGS.count, mattersFrom: 5 },
    minPrice: optional(price("min", { label: { zh: "每天最低", en: "A day, at least" } })),
    maxPrice: optional(price("max", { label: { zh: "每天最高", en: "A day, at most" } })),
    sort: optional(oneOf({ cheapest: SORTS.cheapest }, { zh: "排序", en: "Order" })),
    exclude: optional(exclusions()),
  },
  cues: {
    zh: phrases("租车 租辆车 租个车 租台车 租一辆车 租辆 租一辆 租台 汽车租赁 自驾 自驾游"),
    en: phrases(`rental car, car rental, rent a car, renting a car, hire a car, car hire, hire car, car to rent
      car for rent, car on rent, rental vehicle, rent a vehicle, car reservation`),
  },
  hints: {
    zh: phrases("租 车 取车 提车"),
    en: phrases("car, van, minivan, vehicle, rent, renting, rented, rental, hire"),
  },
  examples: ["周六在三亚租车三天", "Rent an SUV in Chengdu from Friday to Monday"],
  tools: [queryCarRental],
  call: (args) =>
    callOf(queryCarRental, {
      city: keyOf(args.city),
      start_date: args.date,
      end_date: args.endDate ?? (args.days ? addDays(args.date, args.days) : undefined),
      pickup_time: args.departAfter,
      car_type: args.carType,
      ...toPartyFields(args),
      ...toPriceFields(args),
      sort: args.sort,
      exclude: args.exclude,
    }),
  ...OFFER_ITEMS,
});
