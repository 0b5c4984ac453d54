import { z } from "zod";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { Choices } from "@/lib/platform/text/choice";
import type { Place } from "../../places/place";
import type { Ages } from "../ages";
import type { OfferKind, OfferOf } from "../offer";

/** Text in both languages. Where an operator gave only one, it is stored as both. */
export const Bilingual: z.ZodType<Text> = z.object({ zh: z.string(), en: z.string() });

/** What `show` needs to build an offer's details, besides the product's own. */
export interface Setting {
  locale: Locale;
  city: Place;
  toCity: Place;
  minutes: number;
  /** The days or nights of a stay, or the calendar days that a departure spans. */
  days: number;
  /** The average price of one day of a stay. */
  rate: Money;
  seatName?: string;
  capacity?: number;
  rating?: number;
}

/** How a kind that is sold by the day counts its days. */
export interface Stay {
  /** Whether the end date is paid for: true of insurance, but not of a hotel's check-out or a car's return. */
  includesLastDay: boolean;
  allowsSameDay: boolean;
  takesStockDaily: boolean;
  /** True when the traveller chooses the time of day. */
  startsOnRequest: boolean;
  defaultDays: number;
  maxDays: number;
}

/** All that sets one kind of product apart. */
export interface Kind<Id extends OfferKind = OfferKind, Details = unknown> {
  details: z.ZodType<Details>;
  /** The names of its standard fares. */
  classes?: Choices;
  /** The ages of infants and children for this kind, if not DEFAULT_AGES. A product may set its own. */
  ages?: Ages;
  /** Set for a kind that is sold by the day. Any other leaves at a set time, and takes the stock of that one day. */
  stay?: Stay;
  /** A `route` joins two cities, a `site` lies in a place, and a `scope` covers places. */
  reach: "route" | "site" | "scope";
  /** The kind of place that narrows a route. */
  stop?: "station" | "airport";
  /** What makes one better than another, when the traveller does not say. */
  order: "earliest" | "cheapest" | "best_rated";
  /** The most products in one result. */
  cap: number;
  /** True when products that differ only in their dates count as one. */
  showsOneDate?: boolean;
  /** True when keywords only order the results. */
  keywordsOptional?: boolean;
  /**
   * The texts that keywords search, besides the title. Search by meaning leaves out `more`, which is too long to embed.
   */
  words(details: Details): { tags: (Text | undefined)[]; body?: Text; more?: (Text | undefined)[] };
  show(details: Details, setting: Setting): OfferOf<Id>["details"];
}
