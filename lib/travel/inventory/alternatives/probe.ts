import { isAppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type Criteria, toCriteria } from "../../catalogue/criteria";
import type { Offer } from "../../catalogue/offer";
import type { OfferQuery } from "../../catalogue/query";
import { findHits } from "../find";
import { LIMIT_NAMES } from "../limits";
import type { Quoted } from "../live";

const FILTERS: string[] = [...LIMIT_NAMES, "query"];

/** A search that found nothing, and a way to try it with changes. */
export interface Probe {
  runtime: BaseRuntime;
  locale: Locale;
  criteria: Criteria;
  /** What can be booked once these arguments are changed, or left out by `undefined`. */
  offers(changes: Partial<OfferQuery>): Promise<Offer[]>;
  finds(changes: Partial<OfferQuery>): Promise<boolean>;
}

/**
 * Providers are not asked again, so their offers (`live`) count only for changes that merely drop a limit or keyword.
 */
export function createProbe(
  runtime: BaseRuntime,
  query: OfferQuery,
  criteria: Criteria,
  locale: Locale,
  live: Quoted[],
): Probe {
  async function offers(changes: Partial<OfferQuery>): Promise<Offer[]> {
    const isSameSearch = Object.keys(changes).every((name) => FILTERS.includes(name));
    try {
      const hits = await findHits(
        runtime,
        toCriteria({ ...query, ...changes }, criteria.now),
        locale,
        isSameSearch ? live : [],
      );
      return hits.map(({ offer }) => offer).filter(({ available }) => available !== 0);
    } catch (error) {
      // A change can make the search invalid, such as a city where the day is already over.
      if (isAppError(error) && error.code === "invalid_request") return [];
      throw error;
    }
  }
  return { runtime, locale, criteria, offers, finds: async (changes) => (await offers(changes)).length > 0 };
}

/** The first item that `works`. Items are tried one at a time, since the first usually does. */
export async function firstThat<T>(items: T[], works: (item: T) => Promise<boolean>): Promise<T | undefined> {
  for (const item of items) {
    if (await works(item)) return item;
  }
  return undefined;
}

export function without(names: readonly (keyof OfferQuery)[]): Partial<OfferQuery> {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}
