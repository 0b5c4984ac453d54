import { z } from "zod";
import type { Locale } from "@/lib/platform/locale";
import { Money } from "@/lib/platform/money";
import type { Offer } from "../catalogue/offer";
import type { UnpricedShow } from "../catalogue/unpriced-show";
import type { DayForecast } from "../weather/forecast";
import { type Itinerary, type NoTrip, Point } from "./itinerary";
import type { Wishes } from "./wishes";

/** A sight in one language, with the wishes that it answers. */
export const SightOption = z.object({
  id: z.string(),
  source: z.string(),
  cityId: z.string(),
  name: z.string(),
  address: z.string().optional(),
  phone: z.string().optional(),
  price: Money.describe("For one person"),
  unpriced: z.literal(true).optional().describe("Its price is not known, and given as 0"),
  guide: z
    .object({
      url: z.string(),
      about: z.string().optional(),
      hours: z.string().optional(),
      price: z.string().optional(),
    })
    .optional()
    .describe("A guide's listing, in its own words. The length of a visit is then a guess"),
  minutes: z.int().describe("The shortest advised visit"),
  longestMinutes: z.int(),
  rating: z.number().optional(),
  fame: z.enum(["landmark", "notable"]).optional().describe("Widely known; or of some note"),
  opens: z.int().optional().describe("Minutes past midnight"),
  closes: z.int().optional(),
  closedOn: z.array(z.int()).optional().describe("Weekdays, 1 for Monday"),
  point: Point.optional(),
  mapUrl: z.string().optional(),
  indoor: z.boolean().optional(),
  interests: z.array(z.string()),
  mustSee: z.array(z.string()),
});
export type SightOption = z.infer<typeof SightOption>;

/** A change to an earlier trip. Whatever it does not name stays put where it can. */
export interface Revision {
  trip: Itinerary;
  /** Refs of entries, such as sights or tours, to remove with nothing put in their place. */
  drop?: string[];
  /** Refs of entries to replace with another of their kind: another hotel, train or sight. */
  swap?: string[];
  /** Refs of offers that have sold out. Another fare of the same train or hotel may replace one. */
  soldOut?: string[];
  cheaper?: boolean;
  /** Must-sees to move to a date, and to its "morning" or "afternoon" if `half` says so. */
  moves?: { name: string; date?: string; half?: string }[];
}

/** All that the solver and the verifier know. It is plain data. */
export interface Problem {
  wishes: Wishes;
  locale: Locale;
  /** Nothing may start before this instant. */
  now: string;
  /** The items of every search, of all kinds and in any order. Repeats and misfits are ignored. */
  offers: Offer[];
  /** Journeys with changes, each as its trains and flights in order. */
  connections?: Offer[][];
  /** Shows with no price. One is taken only where no show has a price, since it would otherwise win as free. */
  shows?: UnpricedShow[];
  sights: SightOption[];
  /** The daily forecasts, by the city's id. */
  forecasts: Record<string, DayForecast[]>;
  revision?: Revision;
}

export const offersIn = ({ offers, connections = [] }: Problem): Offer[] => [...offers, ...connections.flat()];

/** One to three trips (one for a revision) and the least that any trip costs; or why there is none. */
export type Outcome = { trips: Itinerary[]; lowest: Money; noTrip?: undefined } | { trips: []; noTrip: NoTrip };

/** A hard limit that a trip breaks. */
export interface Fault {
  rule: string;
  /** What is wrong, in English, for logs and traces. */
  detail: string;
}
