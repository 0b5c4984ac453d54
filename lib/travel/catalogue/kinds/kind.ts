import { z } from "zod";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { Choices } from "@/lib/platform/text/choice";
import type { Place } from "../../places/place";
import type { Ages } from "../ages";
import type { OfferKind, OfferOf } from "../offer";

/** An operator's words in one language stand for both. */
export const Bilingual: z.ZodType<Text> = z.object({ zh: z.string(), en: z.string() });

/** What an offer's details are made of, beside the product's own. */
export interface Setting {
  locale: Locale;
  city: Place;
  toCity: Place;
  minutes: number;
  /** The days or nights of a stay, or the calendar days that a departure spans. */
  days: number;
  /** For one day of a stay, on average. */
  rate: Money;
  seatName?: string;
  capacity?: number;
  rating?: number;
}

/** How a kind that is sold by the day counts its days. */
export interface Stay {
  /** Insurance covers its last day; a hotel's or a car's last day is that of leaving. */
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
  /** Who counts as a child, where a product does not say and it is not as usual. */
  ages?: Ages;
  /** Absent for what leaves at a set time and takes the stock of that day. */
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
  /** What keywords search, beside the title. Search by meaning leaves out `more`, which is too long for one vector. */
  words(details: Details): { tags: (Text | undefined)[]; body?: Text; more?: (Text | undefined)[] };
  show(details: Details, setting: Setting): OfferOf<Id>["details"];
}
