// A finished trip, as plain data. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Day } from "@/lib/platform/time";
import { Children } from "../catalogue/ages";
import { Offer } from "../catalogue/offer";
import { Place } from "../places/place";
import { vendorOf } from "../providers/vendors";
import { DayForecast } from "../weather/forecast";
import { Wishes } from "./wishes";

export const Style = z.enum(["cheapest", "comfortable", "most_to_see"]);
export type Style = z.infer<typeof Style>;

/** What was taken for granted, because the data does not say. */
export const Assumption = z.enum([
  "sight_hours",
  "sight_location",
  "sight_price",
  "show_price",
  "show_length",
  "visit_length",
  "meal_inside",
  "hotel_location",
  "travel_times",
  "no_forecast",
  "no_sights",
  "left_luggage",
  "late_check_in",
  "home_next_day",
  "own_times",
  "gentle_pace",
]);
export type Assumption = z.infer<typeof Assumption>;

/** What the total does not include. */
export const LeftOut = z.enum(["meals", "local_transport", "fuel", "insurance", "visas", "admission", "show_tickets"]);
export type LeftOut = z.infer<typeof LeftOut>;

/** What is hard on small children and the frail. */
export const Hardship = z.enum(["hostel", "hard_sleeper", "hard_seat", "red_eye"]);
export type Hardship = z.infer<typeof Hardship>;

/** Why a journey or a stay is the traveller's to arrange: they said so, or none is on sale. */
export const Own = z.enum(["chosen", "unsold"]);
export type Own = z.infer<typeof Own>;

export const Point = z.object({ latitude: z.number(), longitude: z.number() });
export type Point = z.infer<typeof Point>;

const Instant = z.string().describe("ISO 8601 with the place's own offset");

export const Entry = z.object({
  ref: z.string().describe("Unique in a trip, and the same in any trip: an offer's id or a sight's"),
  kind: z.enum(["train", "flight", "hotel", "car", "insurance", "tour", "concert", "sight", "meal", "transfer"]),
  title: z.string(),
  start: Instant,
  end: Instant,
  cost: Money.describe(
    "For the whole party and period; zero for meals and transfers, which the total leaves out, and where `assumed` says that the price is not known",
  ),
  offerId: z.string().optional().describe("Given only for what can be held here"),
  count: z.int().optional().describe("Seats, rooms, cars or tickets"),
  children: Children.optional().describe("The ages of the children among those seats or tickets; null if unsaid"),
  url: z.string().optional().describe("Where to buy it, when it cannot be held here"),
  source: z.string().optional().describe("`sample` (made-up data), `operator` or a provider's id"),
  offer: Offer.optional(),
  nights: z.int().optional().describe("A hotel stands once, on the day of check-in"),
  address: z.string().optional(),
  phone: z.string().optional(),
  point: Point.optional().describe("WGS-84"),
  mapUrl: z.string().optional().describe("Opens it in a map app"),
  indoor: z.boolean().optional(),
  km: z.number().optional().describe("A transfer's distance in a straight line, when both ends are known"),
  matches: z.array(z.string()).optional().describe("The interests and must-sees that a visit answers"),
  assumed: z.array(Assumption).optional(),
  own: Own.optional().describe("A transfer between cities, or a hotel, that the traveller arranges; not in the total"),
  change: z.boolean().optional().describe("A transfer between two trains or flights of one journey"),
  rough: z.array(Hardship).optional().describe("Hard on this party, and taken because nothing else fits"),
});
export type Entry = z.infer<typeof Entry>;

/** What the total lacks because these entries have no known price. */
export function unpricedIn(entries: Entry[]): LeftOut[] {
  const has = (code: Assumption): boolean => entries.some(({ assumed }) => assumed?.includes(code));
  return [has("sight_price") && ("admission" as const), has("show_price") && ("show_tickets" as const)].filter(
    (code) => code !== false,
  );
}

export const PlaceToEat = z.object({
  name: z.string(),
  near: z.string().describe("The visit that it is `km` from"),
  km: z.number(),
  source: z.string(),
  about: z.string().optional(),
  hours: z.string().optional(),
  price: z.string().optional(),
  url: z.string().optional(),
  mapUrl: z.string().optional(),
});
export type PlaceToEat = z.infer<typeof PlaceToEat>;

export const TripDay = z.object({
  date: Day,
  city: Place.describe("Where most of the day's visits are"),
  forecast: DayForecast.optional(),
  wet: z.boolean().optional(),
  entries: z.array(Entry).describe("What starts on this day, in order"),
  placesToEat: z.array(PlaceToEat).optional(),
});
export type TripDay = z.infer<typeof TripDay>;

export const Vote = z.object({
  agent: z.string(),
  score: z.number().min(0).max(10).nullable().describe("Null when the agent abstained"),
  reason: z.string(),
});
export type Vote = z.infer<typeof Vote>;

export const Itinerary = z.object({
  id: z.string().describe("The same for the same entries at the same prices"),
  style: Style,
  wishes: Wishes,
  total: Money,
  days: z.array(TripDay),
  assumptions: z.array(Assumption),
  leftOut: z.array(LeftOut),
  unmet: z.array(z.string()).describe("Interests that nothing in the trip answers"),
  declined: z.array(z.string()).optional().describe("What the traveller dropped or swapped, so that it stays out"),
  revises: z.string().optional().describe("The id of the trip that it was made from, whose style it keeps"),
  votes: z.array(Vote),
  recommended: z.boolean(),
});
export type Itinerary = z.infer<typeof Itinerary>;

/** The limit that no trip can meet, and the smallest change that would do. */
export const NoTrip = z.object({
  limit: z.enum([
    "budget",
    "transport",
    "seats",
    "hotel",
    "rooms",
    "time",
    "must_see",
    "concert",
    "tour",
    "car",
    "insurance",
    "replacement",
    "cheaper",
    "part_budget",
    "hotel_name",
    "room_type",
  ]),
  subject: z.string().optional().describe("The route, city or must-see at fault"),
  date: Day.optional(),
  change: z.partialRecord(z.keyof(Wishes), z.unknown()).optional().describe("Wishes to replace; null drops one"),
  from: Money.optional().describe("The lowest total after that change, when the offers at hand prove it"),
});
export type NoTrip = z.infer<typeof NoTrip>;

export const entriesOf = (trip: Pick<Itinerary, "days">): Entry[] => trip.days.flatMap((day) => day.entries);

/** Whether an entry can go in the trip's one order. A supplier's offer has an id too, but must be ordered by itself. */
export const isHeldTogether = ({ offerId, source = "" }: Entry): boolean => offerId !== undefined && !vendorOf(source);

/** The mean of the votes that were cast. */
export function scoreOf({ votes }: Itinerary): number | undefined {
  const scores = votes.flatMap(({ score }) => score ?? []);
  return scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : undefined;
}
