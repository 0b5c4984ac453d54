// Pages import this file, so it must not bring in the gazetteer.
import { z } from "zod";
import { Money } from "@/lib/platform/money";
import type { Clock, Day } from "@/lib/platform/time";
import { FlightOffer, TrainOffer } from "../catalogue/offer";
import type { OfferQuery } from "../catalogue/query";
import { type Party, quote } from "../catalogue/quote";

export const MAX_CHANGES = 2;

export const Leg = z.discriminatedUnion("kind", [TrainOffer, FlightOffer]);
export type Leg = z.infer<typeof Leg>;
export type Mode = Leg["kind"];

/** The way between the traveller's own starting point or destination and the first or last station or airport. */
const AccessLeg = z.object({
  name: z.string(),
  at: z.string().describe("When to set out, or when one is there"),
  roadMinutes: z.int(),
  stopMinutes: z.int().describe("To board, or to get out"),
  km: z.int().optional().describe("Given when the place has no station or airport of its own"),
});
export type AccessLeg = z.infer<typeof AccessLeg>;

const Change = z.object({
  minutes: z.int().describe("From arrival to departure"),
  roadMinutes: z.int().describe("To another station or airport; 0 at the same one"),
  isOvernight: z.boolean(),
});
export type Change = z.infer<typeof Change>;

/** One way from door to door: a fare on each of up to three trains or flights. */
export const Journey = z.object({
  id: z.string(),
  legs: z.array(Leg).min(1),
  total: Money.describe("For one adult"),
  start: z.string().describe("The first departure"),
  end: z.string().describe("The last arrival"),
  minutes: z.int().describe("Door to door. This, `from` and `to` are estimates"),
  from: AccessLeg,
  to: AccessLeg,
  changes: z.array(Change),
});
export type Journey = z.infer<typeof Journey>;

type Limits = "count" | "children" | "seat" | "trainType" | "exclude" | "departAfter" | "departBefore" | "sort";

/** Places are names or ids: a city, a district, a landmark, a station or an airport. Prices are one adult's total. */
export interface JourneyQuery extends Pick<OfferQuery, Limits | "minPrice" | "maxPrice" | "rates"> {
  from: string;
  to: string;
  date: Day;
  /** A city in which to change. */
  via?: string;
  /** `both` keeps the best journey of each mode, however roundabout, and says which mode has none. */
  mode?: Mode | "both";
  maxChanges?: number;
  /** The class on flights, as `seat` is on trains. */
  cabin?: string;
  /** When to be at the destination itself, on `date`. The journeys that set out latest are then preferred. */
  arriveBefore?: Clock;
  /** The most journeys to give. */
  limit?: number;
}

/** What a party pays for all the legs. */
export function totalFor(
  { legs, total }: Pick<Journey, "legs" | "total">,
  { count = 1, children }: Partial<Party>,
): Money {
  return { ...total, amount: legs.reduce((sum, leg) => sum + quote(leg, { count, children }).total.amount, 0) };
}

/** The one mode of these legs, or undefined if they mix trains and flights. */
export function modeOf(legs: { kind: Mode }[]): Mode | undefined {
  return legs.every(({ kind }) => kind === legs[0]?.kind) ? legs[0]?.kind : undefined;
}

export const isJourneyItem = (item: unknown): item is Journey => "legs" in Object(item) && "changes" in Object(item);

/** The legs of a journey; an empty list for any other item. */
export const legsIn = (item: unknown): Leg[] => (isJourneyItem(item) ? item.legs : []);
