// The cheapest of what runs on one day.
import { weighed } from "@/lib/platform/exchange";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { type Day, minutes } from "@/lib/platform/time";
import type { Criteria } from "../catalogue/criteria";
import { hasLeft } from "../catalogue/period";
import { pricedOn } from "../inventory/demand";
import { brokenLimits } from "../inventory/limits";
import { type Listing, toOffers } from "../inventory/listing";
import { byPrice, type DayFare, type Gap, type Ride, weightOf } from "./calendar";

/** The least time between arriving and starting back. */
const TURN_MINUTES = 120;

/** One fare on one day. Building an offer is slow and a month has a thousand, so `offer` builds it only when needed. */
export interface Candidate {
  /** The price for ranking, converted to a common currency where there is a rate. */
  price: Money;
  criteria: Criteria;
  hasLeft(): boolean;
  offer(): Ride;
}

export function candidatesOf(listing: Listing, criteria: Criteria, date: Day, locale: Locale): Candidate[] {
  return listing.fares.map((fare) => ({
    price: weighed(
      { amount: pricedOn(listing.product, fare, date).price, currency: fare.currency },
      criteria.query.rates,
    ),
    criteria,
    hasLeft: () => hasLeft(listing.product, date, criteria.now),
    offer: () => toOffers({ ...listing, fares: [fare] }, { date }, locale)[0] as Ride,
  }));
}

export function liveCandidate(offer: Ride, criteria: Criteria): Candidate {
  return { price: weighed(offer.price, criteria.query.rates), criteria, hasLeft: () => false, offer: () => offer };
}

/** The offers that can be booked within the limits, the cheapest first. */
function* bookable(candidates: Candidate[]): Generator<Ride, undefined> {
  for (const candidate of candidates.toSorted((a, b) => byPrice(a.price, b.price))) {
    const offer = candidate.hasLeft() ? undefined : candidate.offer();
    if (offer && offer.available !== 0 && brokenLimits(offer, candidate.criteria.query).length === 0) yield offer;
  }
}

export function cheapestOf(candidates: Candidate[]): Ride | undefined {
  return bookable(candidates).next().value;
}

export function cheapestPair(outs: Candidate[], backs: Candidate[]): DayFare | undefined {
  const pair = (out?: Ride, back?: Ride): DayFare[] => {
    if (!out || !back || Date.parse(back.start) - Date.parse(out.end) < minutes(TURN_MINUTES)) return [];
    const isOneCurrency = out.price.currency === back.price.currency;
    const total = { ...out.price, amount: out.price.amount + back.price.amount };
    return [{ ...out, back, total: isOneCurrency ? total : undefined }];
  };
  const [best] = pair(cheapestOf(outs), cheapestOf(backs));
  if (best) return best;
  // A slow train may get in after the cheapest way back has left.
  const returns = [...bookable(backs)];
  const pairs = [...bookable(outs)].flatMap((out) => returns.flatMap((back) => pair(out, back)));
  const rates = outs[0]?.criteria.query.rates;
  return pairs.sort((a, b) => byPrice(weightOf(a, rates), weightOf(b, rates)))[0];
}

/** Why none of these can be booked. */
export function gapOf(candidates: Candidate[]): Gap {
  if (candidates.length === 0) return "none";
  const toLeave = candidates.filter((candidate) => !candidate.hasLeft());
  if (toLeave.length === 0) return "departed";
  const fitting = toLeave.filter(
    ({ offer, criteria }) => brokenLimits(offer(), { ...criteria.query, count: undefined }).length === 0,
  );
  return fitting.length > 0 && fitting.every(({ offer }) => offer().available === 0) ? "sold_out" : "over_limits";
}
