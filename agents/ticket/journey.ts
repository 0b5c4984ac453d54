// What trains and flights have in common, as a skill's arguments and as a tool's input.

import { z } from "zod";
import {
  type Args,
  type ArgsOf,
  clock,
  day,
  exclusions,
  oneOf,
  optional,
  PARTY_ARGS,
  place,
  price,
  requiredUnless,
} from "@/lib/conversation/coordinator/args";
import { preferred } from "@/lib/conversation/memory/preferences";
import { AppError } from "@/lib/platform/errors";
import { choiceIds } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";
import { Clock, clockOf, Day, dayOf, minutes } from "@/lib/platform/time";
import { ONWARD_MINUTES } from "@/lib/travel/catalogue/connection-times";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { OfferQuery } from "@/lib/travel/catalogue/query";
import { SORTS } from "@/lib/travel/catalogue/sorts";
import {
  Exclude,
  PartyFields,
  PriceFields,
  toParty,
  toPartyFields,
  toPriceFields,
  toPriceLimits,
} from "@/lib/travel/inventory/tool-fields";
import { keyOf, PlaceKey } from "@/lib/travel/places/place";

const { cheapest, earliest, latest, fastest } = SORTS;
const ORDERS = { cheapest, earliest, latest, fastest };

export const journeyArgs = {
  from: preferred("home", requiredUnless("code", place("origin"))),
  to: requiredUnless("code", place("destination")),
  date: day("start", { question: { zh: "哪天出发？", en: "Which day are you leaving?" } }),
  ...PARTY_ARGS,
  departAfter: optional(clock("after")),
  departBefore: optional(clock("before")),
  arriveBefore: optional(clock("arrival")),
  minPrice: optional(price("min")),
  maxPrice: optional(price("max")),
  sort: optional(oneOf(ORDERS, { zh: "排序", en: "Order" })),
  exclude: optional(exclusions()),
};

export const JourneyNumber = z.string().trim().toUpperCase().max(7);

const Stop = PlaceKey.optional().describe(`${PlaceKey.description}. Needed unless a train or flight number is given`);

export const JourneyInput = z.object({
  departure_city: Stop,
  arrival_city: Stop,
  date: Day.describe("The day of departure, as YYYY-MM-DD"),
  ...PartyFields.shape,
  depart_after: Clock.optional().describe("HH:mm, local time"),
  depart_before: Clock.optional().describe("HH:mm, local time"),
  arrive_before: Clock.optional().describe("HH:mm, local time, on the day of departure"),
  ...PriceFields.shape,
  sort: z.enum(choiceIds(ORDERS)).optional(),
  exclude: Exclude.describe("Ids of classes or types to leave out"),
});
type JourneyInput = z.infer<typeof JourneyInput>;

export function toJourneyInput(args: ArgsOf<typeof journeyArgs>): JourneyInput {
  return {
    departure_city: args.from && keyOf(args.from),
    arrival_city: args.to && keyOf(args.to),
    date: args.date,
    ...toPartyFields(args),
    depart_after: args.departAfter,
    depart_before: args.departBefore,
    arrive_before: args.arriveBefore,
    ...toPriceFields(args),
    sort: args.sort,
    exclude: args.exclude,
  };
}

export function toJourneyQuery(input: Partial<JourneyInput>, code?: string): Omit<OfferQuery, "kind"> {
  const absent = (["departure_city", "arrival_city"] as const).filter((name) => input[name] === undefined);
  if (!code && absent.length > 0) throw new AppError("invalid_request", `${absent.join(" and ")} must be given`);
  return {
    code,
    from: input.departure_city,
    to: input.arrival_city,
    date: input.date,
    ...toParty(input),
    departAfter: input.depart_after,
    departBefore: input.depart_before,
    arriveBefore: input.arrive_before,
    ...toPriceLimits(input),
    sort: input.sort,
    exclude: input.exclude,
  };
}

/** A later step starts where and when the journey ends. */
export function carryArrival({ kind, end, details: { to } }: OfferOf<"train" | "flight">): Args {
  // Read as UTC, so that the sum stays on the clock of the place of arrival.
  const ready = new Date(Date.parse(`${end.slice(0, 16)}Z`) + minutes(ONWARD_MINUTES[kind])).toISOString();
  return { date: dayOf(ready), departAfter: clockOf(ready), from: to.city, city: to.city };
}

export const onArrival = {
  args: ["date", "departAfter", "from", "city"],
  words:
    phrases(`到了以后 到了之后 到了后 到了 到达后 到达之后 到达以后 抵达后 到站后 落地后 落地之后 落地以后 下车后 下飞机后 到达当天
    on arrival, upon arrival, after arrival, after arriving, after landing, when i arrive, when we arrive, when i land
    when we land, after i arrive, after we arrive, after i land, after we land, once i arrive, once i land
    when i get there, when we get there, once i get there`),
};
