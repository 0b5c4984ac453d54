import type { Rates } from "@/lib/platform/exchange";
import type { Money } from "@/lib/platform/money";
import type { Clock, Day } from "@/lib/platform/time";
import type { OfferKind } from "./offer";
import type { Sort } from "./sorts";

/** A search of any kind, under the names that skills share. Places are names or ids. */
export interface OfferQuery {
  kind: OfferKind;
  from?: string;
  to?: string;
  city?: string;
  date?: Day;
  /** The last day: check-out, the car's return, the end of cover, or the end of a range of dates to look in. */
  endDate?: Day;
  /** People, the children among them. */
  count?: number;
  /** The children's ages, or null where unsaid. */
  children?: (number | null)[];
  rooms?: number;
  seat?: string;
  code?: string;
  trainType?: string;
  /** The airline's code, with which its flight numbers begin. */
  airline?: string;
  departAfter?: Clock;
  departBefore?: Clock;
  arriveBefore?: Clock;
  /** Price limits for one unit; for hotels and cars, for one night or day. */
  minPrice?: Money;
  maxPrice?: Money;
  /** Exchange rates, for applying limits and order across currencies. The search adds them when it needs them. */
  rates?: Rates;
  /** The length of a tour, or of insurance cover. */
  days?: number;
  stars?: number;
  minRating?: number;
  artist?: string;
  /** Keywords. */
  query?: string;
  /** Allows no substitutes: no cheaper offer that fits the keywords less well, and no alternative searches. */
  exact?: boolean;
  /** Seats, train types or keywords to leave out. */
  exclude?: string[];
  sort?: Sort;
}
