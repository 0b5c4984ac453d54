// The one interface behind which every seller of offers is searched.
import { z } from "zod";
import type { Config } from "@/lib/platform/config";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { Day } from "@/lib/platform/time";
import type { Criteria } from "../catalogue/criteria";
import type { DetailsOf } from "../catalogue/kinds";
import type { Offer, OfferKind } from "../catalogue/offer";
import type { Location } from "../places";
import type { Service, Wire } from "./guard";

export interface LiveFare {
  /** The offer's id. */
  id: string;
  seat: string;
  /** The name of a class that is not one of the kind's standard ones. */
  name?: Text;
  /** For one adult or room, for the whole period. */
  price: Money;
  partyPrice?: Offer["partyPrice"];
  available?: number;
  waitlist?: boolean;
  capacity?: number;
  url?: string;
}

/** One train, flight, show or hotel as a provider has it now, in both languages and for any user. */
export interface LiveListing<Id extends OfferKind = OfferKind> {
  code: string;
  title: Text;
  details: DetailsOf<Id>;
  rating?: number;
  city: { id: string | null; name: Text };
  toCity?: LiveListing["city"];
  /** ISO 8601 with the place's own offset. */
  start: string;
  end: string;
  fares: LiveFare[];
}

export interface LiveResult<Id extends OfferKind = OfferKind> {
  listings: LiveListing<Id>[];
  /** Shows that have a time and place, but no price. */
  shows?: (Omit<LiveListing<"concert">, "fares"> & Pick<LiveFare, "id"> & { url: string })[];
  /** Listings that lack even a time. */
  unpriced?: { title: string; url: string }[];
  notice?: Text;
}

/** Why a provider cannot answer a search at all. It is not a fault. */
export interface Declined {
  declined: Text;
  /** The day is not on sale yet. */
  isEarly?: boolean;
}

export interface Provider<Id extends OfferKind = OfferKind, Ask extends object = object> extends Service {
  kind: Id;
  /** The setting that turns it on. */
  setting: keyof Config;
  /** What `doctor` says to check when it fails, if that is more than the setting. */
  toCheck?: Text;
  /** How long an answer serves everyone who asks the same. */
  freshSeconds: number;
  /** A search that should work on any day, for `doctor`. */
  trial: { from: string; to: string } | { city: string };
  /**
   * Builds the request, as plain JSON that is also the cache's key. Other limits are applied to the answer, so they
   * cost no second call.
   */
  ask(criteria: Criteria, config: Config): Ask | Declined;
  /** For a provider that can list the cheapest of several days at once: the same ask, up to a last day. */
  widen?(ask: Ask, last: Day): Ask;
  search(ask: Ask, wire: Wire): Promise<LiveResult<Id>>;
  /** Its own search for journeys with a change, each as its legs. */
  changes?(ask: Ask, via: Location | undefined, wire: Wire): Promise<LiveListing<Id>[][]>;
}

/** Text from a vendor, cut to one line of a length that a card can show. */
export const Label = z
  .string()
  .overwrite((text) =>
    text
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, 160),
  )
  .min(1);

export const Currency = z.string().regex(/^[A-Z]{3}$/);

/** A field that is simply left out when it is wrong. */
export function maybe<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

/** A vendor's text as both languages, since it comes in only one. */
export function inBoth(words: string): Record<Locale, string> {
  return { zh: words, en: words };
}

/**
 * The age that a provider is told for a child whose age is unsaid. At this age a child pays a child's fare everywhere.
 */
export const USUAL_CHILD_AGE = 8;

/**
 * The currency to ask for prices in: that of the traveller's price limit, so that it can be applied, or else
 * LIVE_CURRENCY.
 */
export function currencyFor({ query }: Criteria, config: Config): string {
  return (query.maxPrice ?? query.minPrice)?.currency ?? config.LIVE_CURRENCY;
}
