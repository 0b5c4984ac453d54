// A calendar of lowest fares. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { type Rates, weighed } from "@/lib/platform/exchange";
import { Money } from "@/lib/platform/money";
import { Day } from "@/lib/platform/time";
import { FlightOffer, TrainOffer } from "../catalogue/offer";
import type { Found } from "../result";

/** Two months. */
export const MAX_CALENDAR_DAYS = 62;
export const USUAL_CALENDAR_DAYS = 30;
export const MAX_NIGHTS = 60;

/** The days of the week that a calendar may keep to. Monday is 1. */
export const WEEKDAYS = {
  weekend: [6, 7],
  weekday: [1, 2, 3, 4, 5],
  mon: [1],
  tue: [2],
  wed: [3],
  thu: [4],
  fri: [5],
  sat: [6],
  sun: [7],
};
export type Weekdays = keyof typeof WEEKDAYS;

export const Ride = z.discriminatedUnion("kind", [TrainOffer, FlightOffer]);
export type Ride = z.infer<typeof Ride>;
export type Mode = Ride["kind"];

/** A day's cheapest offer. On a round trip it is the way out of the cheapest pair. */
export type DayFare = Ride & { back?: Ride; total?: Money };

// The way back is described loosely, since a second full offer schema would bloat every list of tools.
const Pair = {
  back: z.looseObject({ id: z.string() }).optional().describe("With `nights`: the way back, an offer like this one"),
  total: Money.optional().describe("Both ways for one adult, if they are in one currency"),
};
export const DayFare = z.discriminatedUnion("kind", [
  TrainOffer.extend(Pair),
  FlightOffer.extend(Pair),
]) as unknown as z.ZodType<DayFare>;

export const CalendarDay = z.object({
  date: Day,
  holiday: z.string().optional(),
  gap: z
    .enum(["none", "sold_out", "departed", "over_limits", "not_on_sale", "unchecked"])
    .optional()
    .describe("Why the day has no item"),
  partial: z.boolean().optional().describe("It has an item, but a provider was not checked"),
});
export type CalendarDay = z.infer<typeof CalendarDay>;
export type Gap = NonNullable<CalendarDay["gap"]>;

export interface FareCalendar extends Found<DayFare> {
  days: CalendarDay[];
}

/** The price shown for a day: both ways together on a round trip. */
export const costOf = ({ total, price }: DayFare): Money => total ?? price;

/** The price by which days are ranked. A pair in two currencies with no rate is ranked only against pairs like it. */
export function weightOf({ price, back }: DayFare, rates?: Rates): Money {
  const [out, home] = [weighed(price, rates), back && weighed(back.price, rates)];
  if (!home) return out;
  return { amount: out.amount + home.amount, currency: [...new Set([out.currency, home.currency])].join("+") };
}

/** Orders by amount within each currency, and never compares amounts across currencies. */
export const byPrice = (a: Money, b: Money): number =>
  a.currency === b.currency ? a.amount - b.amount : a.currency.localeCompare(b.currency);

type Args = Record<string, unknown>;

/** The search for one day, with the calendar's party and limits. */
export function dayRequest(calendar: Args, date: Day, kind: Mode): { skill: Mode; args: Args } {
  const {
    endDate: _endDate,
    mode: _mode,
    nights: _nights,
    on: _on,
    seat,
    trainType,
    cabin,
    airline,
    ...shared
  } = calendar;
  const own = kind === "train" ? { seat, trainType } : { seat: cabin, airline };
  return { skill: kind, args: { ...shared, ...own, date, sort: "cheapest" } };
}
