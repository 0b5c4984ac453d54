// What a watch waits for, and the one look that tells whether it has come.

import { convert } from "@/lib/platform/exchange";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { Offer } from "@/lib/travel/catalogue/offer";
import type { OfferQuery } from "@/lib/travel/catalogue/query";
import type { Found } from "@/lib/travel/result";
import type { Args } from "../coordinator/args";
import type { Brief } from "../coordinator/brief";
import type { Until, WatchKind } from "./watch";

/** What a watch waits for. It is stored as JSON. */
export interface Wish {
  until: Until;
  /** The search to repeat. Its `maxPrice` is the watch's limit. */
  query: OfferQuery & { kind: WatchKind };
  /** The price to fall below, when no limit was named. */
  was?: Money;
  title: Text;
  locale: Locale;
  /** The arguments of the card that comes with the news. `brief` is the trip that the thread then goes on from. */
  args: Args;
  brief: Brief;
}

/** The offers that can be bought, and are known to keep the limit: a search lets through what it has no rate for. */
export function offersFor(
  { query: { maxPrice }, was }: Pick<Wish, "query" | "was">,
  { items, rates }: Found<Offer>,
): Offer[] {
  return items.filter(
    (offer) =>
      offer.available !== 0 &&
      (!maxPrice || convert(maxPrice, offer.price.currency, rates)) &&
      // A change in the exchange rate is no drop in the price.
      (!was || offer.price.currency === was.currency),
  );
}
